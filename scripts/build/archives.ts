/** Writes .tar.gz and .zip on any platform. They hold no owner and one fixed time, so equal files pack equally. */
import { gzipSync, zipSync } from "fflate/browser";
import { createTar } from "nanotar";

export interface Member {
  /** ASCII with forward slashes, and under 100 characters. */
  name: string;
  bytes: Uint8Array;
  executable?: boolean;
}

export function tarGz(members: Member[]): Uint8Array {
  const files = members.map(({ name, bytes, executable }) => ({
    name,
    data: bytes,
    attrs: { mode: executable ? "755" : "644", uid: 0, gid: 0, mtime: Date.UTC(2000, 0, 1) },
  }));
  return gzipSync(createTar(files), { mtime: 0 });
}

export function zip(members: Member[]): Uint8Array {
  // Zip stores the local time, so this is the same in every time zone.
  const mtime = new Date(2000, 0, 1);
  return zipSync(Object.fromEntries(members.map(({ name, bytes }) => [name, bytes])), { mtime });
}
