/** Writes .tar.gz and .zip on any platform. They hold no owner and one fixed time, so equal files pack equally. */
import { Buffer } from "node:buffer";
import { crc32, deflateRawSync, gzipSync } from "node:zlib";

export interface Member {
  /** ASCII with forward slashes, and under 100 characters. */
  name: string;
  bytes: Uint8Array;
  executable?: boolean;
}

const TAR_BLOCK = 512;

/** 1 January 2000, as each format spells it. */
const TAR_TIME = 946_684_800;
const ZIP_TIME = (20 << 9 | 1 << 5 | 1) << 16;

export function tarGz(members: Member[]): Uint8Array {
  const blocks = members.flatMap((member) => [
    tarHeader(member),
    member.bytes,
    Buffer.alloc(-member.bytes.length & (TAR_BLOCK - 1)),
  ]);
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK)]));
}

function tarHeader({ name, bytes, executable }: Member): Buffer {
  const header = Buffer.alloc(TAR_BLOCK);
  const octal = (value: number, at: number, width: number) =>
    header.write(`${value.toString(8).padStart(width - 1, "0")}\0`, at);
  header.write(name, 0);
  octal(executable ? 0o755 : 0o644, 100, 8);
  octal(0, 108, 8); // user
  octal(0, 116, 8); // group
  octal(bytes.length, 124, 12);
  octal(TAR_TIME, 136, 12);
  header.write("0", 156); // a plain file
  header.write("ustar\x0000", 257);
  // The checksum counts its own field as spaces.
  header.fill(" ", 148, 156);
  octal(header.reduce((sum, byte) => sum + byte), 148, 7);
  return header;
}

export function zip(members: Member[]): Uint8Array {
  const [files, directory]: Buffer[][] = [[], []];
  let offset = 0;
  for (const { name, bytes } of members) {
    const packed = deflateRawSync(bytes);
    // What both of a file's headers say: needs version 2.0, no flags, deflated, when, its sizes, no extra field.
    const facts = Buffer.concat([
      shorts(20, 0, 8),
      longs(ZIP_TIME, crc32(bytes), packed.length, bytes.length),
      shorts(name.length, 0),
    ]);
    const file = Buffer.concat([longs(0x04034b50), facts, Buffer.from(name), packed]);
    files.push(file);
    directory.push(
      longs(0x02014b50),
      shorts(20),
      facts,
      shorts(0, 0, 0),
      longs(0, offset),
      Buffer.from(name),
    );
    offset += file.length;
  }
  const listing = Buffer.concat(directory);
  const count = members.length;
  const end = [longs(0x06054b50), shorts(0, 0, count, count), longs(listing.length, offset), shorts(0)];
  return Buffer.concat([...files, listing, ...end]);
}

// Zip is little-endian, as is every machine that Deno runs on.
const shorts = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
const longs = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer);
