/** Reads a JSON Lines file from its end. Memory is bounded by one block and one row, whatever the file's size. */
import { LIMITS } from "../guards/shared/limits.ts";
import { decodeText } from "../guards/shared/text.ts";
import { asText, attempt, type Fields, isFields, parseJson } from "../guards/shared/values.ts";

export interface RowScan {
  /** How far back to read. */
  maxBytes?: number;
  /** Passes over a row by its first 256 bytes, without decoding the rest. */
  skipHead?(head: string): boolean;
  /** Passes over a row by its text, without parsing it. */
  skipText?(text: string): boolean;
}

const BLOCK_BYTES = 256 * 1024;
const HEAD_BYTES = 256;
const NEWLINE = 10;

/** The size of a regular file that can be read, else undefined. */
export function readableSize(path: string): number | undefined {
  return attempt(() => {
    const info = Deno.statSync(path);
    if (!info.isFile) return undefined;
    Deno.openSync(path).close();
    return info.size;
  });
}

/** Up to `count` bytes of a file. Empty when it cannot be read. */
export function bytesAt(path: string, position: number, count: number): Uint8Array {
  const file = attempt(() => Deno.openSync(path));
  try {
    return file && attempt(() => sourceOf(file).read(position, new Uint8Array(count))) || new Uint8Array();
  } finally {
    file?.close();
  }
}

/** The first string under this key near the start of a file, whose first row may be too long to parse. */
export function firstText(path: string, key: string, maxBytes = 4096): string | undefined {
  const field = new RegExp(`"${key}": ?("(?:[^"\\\\]|\\\\.)*")`);
  return asText(parseJson(field.exec(decodeText(bytesAt(path, 0, maxBytes)))?.[1] ?? ""));
}

/**
 * The rows that are JSON objects, newest first, then "cut" if `maxBytes` ended the scan. A torn line, such as one
 * that the host is still writing, is passed over, and so is one beyond the limit on file size.
 */
export function* rowsFromEnd(path: string, scan: RowScan = {}): Generator<Fields | "cut"> {
  const file = attempt(() => Deno.openSync(path));
  if (!file) return;
  try {
    const { size, read } = sourceOf(file);
    const floor = Math.max(0, size - (scan.maxBytes ?? size));
    for (const line of linesFromEnd(read, size, floor)) {
      if (line.length < 2 || line.length > LIMITS.fileBytes) continue;
      if (scan.skipHead?.(decodeText(line.bytes(Math.min(HEAD_BYTES, line.length))))) continue;
      const text = decodeText(line.bytes(line.length));
      const row = scan.skipText?.(text) ? undefined : parseJson(text);
      if (isFields(row)) yield row;
    }
    if (floor > 0) yield "cut";
  } finally {
    file.close();
  }
}

/** Fills the buffer from a position, and gives it back. */
type Read = (position: number, into: Uint8Array) => Uint8Array;

function sourceOf(file: Deno.FsFile): { size: number; read: Read } {
  const read: Read = (position, into) => {
    file.seekSync(position, Deno.SeekMode.Start);
    let filled = 0;
    while (filled < into.length) {
      const count = file.readSync(into.subarray(filled));
      if (!count) break;
      filled += count;
    }
    return into.subarray(0, filled);
  };
  const { size } = file.statSync();
  const [first, second] = read(0, new Uint8Array(2));
  if (Math.min(first, second) < 0xfe || size < 2 || size > LIMITS.fileBytes) return { size, read };

  // No host writes UTF-16, but a copy made with Windows PowerShell is.
  const utf8 = new TextEncoder().encode(decodeText(read(0, new Uint8Array(size))));
  return { size: utf8.length, read: (position, into) => utf8.subarray(position, position + into.length) };
}

interface Line {
  length: number;
  /** Its first bytes. Valid until the next line is asked for. */
  bytes(count: number): Uint8Array;
}

/** A line that spans blocks is only measured on the way back, and read again if it is wanted. */
function* linesFromEnd(read: Read, size: number, floor: number): Generator<Line> {
  const buffer = new Uint8Array(Math.min(BLOCK_BYTES, size));
  let lineEnd = size;
  for (let blockEnd = size; blockEnd > floor; blockEnd -= BLOCK_BYTES) {
    const blockStart = Math.max(floor, blockEnd - BLOCK_BYTES);
    const block = read(blockStart, buffer.subarray(0, blockEnd - blockStart));
    for (let from = block.length; from >= 0;) {
      const newline = from > 0 ? block.lastIndexOf(NEWLINE, from - 1) : -1;
      if (newline < 0 && blockStart > 0) break;
      const offset = newline + 1;
      yield {
        length: lineEnd - blockStart - offset,
        bytes: (count) =>
          offset + count <= block.length
            ? block.subarray(offset, offset + count)
            : read(blockStart + offset, new Uint8Array(count)),
      };
      lineEnd = blockStart + newline;
      from = newline;
    }
  }
}
