/** Takes this platform's binary from a release, at a URL or in a folder, and checks it against SHA256SUMS. */
import { fromFileUrl } from "@std/path";
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { MINUTE } from "../../guards/shared/time.ts";
import { messageOf } from "../../guards/shared/values.ts";
import { fromTarGz, fromZip } from "./archives.ts";

const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;
const DOWNLOAD_MS = 10 * MINUTE;

export function archiveName(target: string): string {
  return `interlock-${target}${target.includes("windows") ? ".zip" : ".tar.gz"}`;
}

export async function fetchRelease(
  from: string,
  cwd: string,
  target = Deno.build.target,
): Promise<Uint8Array> {
  const name = archiveName(target);
  const sums = decodeText(await load(from, "SHA256SUMS", cwd)).split("\n").map((line) =>
    line.trim().split(/\s+\*?/)
  );
  const [expected] = sums.find(([, file]) => file === name || file === `./${name}`) ?? [];
  if (!expected) throw new Error(`SHA256SUMS lists no ${name}: this release has no binary for this platform`);

  const archive = await load(from, name, cwd);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", archive));
  const actual = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (actual !== expected.toLowerCase()) {
    throw new Error(`${name} does not match its checksum in SHA256SUMS: it is damaged or was altered`);
  }
  const binary = name.endsWith(".zip")
    ? fromZip(archive, "interlock.exe")
    : await fromTarGz(archive, "interlock");
  if (!binary) throw new Error(`${name} holds no interlock binary`);
  return binary;
}

async function load(from: string, name: string, cwd: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    if (/^https?:\/\//i.test(from)) return await download(new URL(joinPath(from, name)));
    return Deno.readFileSync(
      joinPath(resolvePath(cwd, from.startsWith("file:") ? fromFileUrl(from) : from), name),
    );
  } catch (error) {
    throw new Error(`cannot get ${name} from ${from}: ${messageOf(error)}`);
  }
}

async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname)) {
    throw new Error("over plain http the checksums could be altered along with the binary; use https");
  }
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return bytes;
}
