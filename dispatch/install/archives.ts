/** Reads one file, by its base name, out of a release archive. Nothing is unpacked onto the disk. */
import { baseName } from "../../guards/shared/paths.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const TAR_BLOCK = 512;
const ZIP_END = 0x06054b50;
const ZIP_ENTRY = 0x02014b50;

export async function fromTarGz(archive: Bytes, name: string): Promise<Bytes | undefined> {
  const tar = await inflate(archive, "gzip");
  const field = (at: number, length: number) => text(tar, at, length).split("\0")[0];
  for (let at = 0; at + TAR_BLOCK <= tar.length;) {
    const size = parseInt(field(at + 124, 12), 8);
    if (!(size >= 0)) break;
    const start = at + TAR_BLOCK;
    const isFile = ["", "0"].includes(field(at + 156, 1));
    if (isFile && baseName(field(at, 100)) === name) return tar.subarray(start, start + size);
    at = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

export async function fromZip(zip: Bytes, name: string): Promise<Bytes | undefined> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);

  let end = zip.length - 22;
  while (end >= 0 && long(end) !== ZIP_END) end--;
  if (end < 0) return undefined;
  for (let at = long(end + 16); at + 46 <= end && long(at) === ZIP_ENTRY;) {
    const nameLength = short(at + 28);
    if (baseName(text(zip, at + 46, nameLength).replaceAll("\\", "/")) === name) {
      const header = long(at + 42);
      const start = header + 30 + short(header + 26) + short(header + 28);
      const data = zip.subarray(start, start + long(at + 20));
      return short(at + 10) === 0 ? data : await inflate(data, "deflate-raw");
    }
    at += 46 + nameLength + short(at + 30) + short(at + 32);
  }
}

async function inflate(bytes: Bytes, format: "gzip" | "deflate-raw"): Promise<Bytes> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function text(bytes: Bytes, at: number, length: number): string {
  return new TextDecoder().decode(bytes.subarray(at, at + length));
}
