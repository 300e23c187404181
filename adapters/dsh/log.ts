/** The rows of a dsh session log: JSON Lines, by default compressed as one zstd frame for each batch of rows. */
import { decompress } from "fzstd";
import { LIMITS } from "../../guards/shared/limits.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { concatBytes } from "../../guards/shared/collections.ts";
import { asFields, attempt, type Fields, isFields, parseJson } from "../../guards/shared/values.ts";
import { bytesAt, readableSize, rowsFromEnd } from "../jsonl.ts";

const FRAME_START = [0x28, 0xb5, 0x2f, 0xfd];
const NEWLINE = 10;

/** Pieces of a streamed reply, which a later row repeats whole. They are most of a log. */
const CHUNK = /^\{"type":"[\w/-]*chunks?"/;

/** Newest first, then "cut" if `maxBytes` of text ended the scan. */
export function rowsOf(path: string, maxBytes = Infinity): Iterable<Fields | "cut"> {
  return startsFrame(bytesAt(path, 0, FRAME_START.length), 0)
    ? compressedRows(path, maxBytes)
    : rowsFromEnd(path, { maxBytes, skipHead: (head) => CHUNK.test(head) });
}

/** The first row, which describes the session. */
export function headerOf(path: string): Fields {
  const bytes = bytesAt(path, 0, 64 * 1024);
  const second = bytes.findIndex((_, at) => at > 0 && startsFrame(bytes, at));
  const frame = bytes.subarray(0, second < 0 ? undefined : second);
  const text = attempt(() => decodeText(startsFrame(bytes, 0) ? decompress(frame) : bytes)) ?? "";
  return asFields(parseJson(text.split("\n", 1)[0]));
}

function* compressedRows(path: string, maxBytes: number): Generator<Fields | "cut"> {
  const size = readableSize(path) ?? 0;
  const floor = Math.max(0, size - Math.min(maxBytes, LIMITS.fileBytes));
  /** The end of a line that began in an earlier frame. */
  let rest: Uint8Array = new Uint8Array();
  let spent = 0;
  for (const frame of framesFromEnd(bytesAt(path, floor, size - floor))) {
    if (spent > maxBytes) return yield "cut";
    spent += frame.length;
    const bytes = concatBytes([frame, rest]);
    const firstBreak = bytes.indexOf(NEWLINE);
    rest = firstBreak < 0 ? bytes : bytes.subarray(0, firstBreak);
    yield* parsedFromEnd(bytes.subarray(rest.length));
  }
  if (floor > 0) yield "cut";
  else yield* parsedFromEnd(rest);
}

function* parsedFromEnd(bytes: Uint8Array): Generator<Fields> {
  for (const line of decodeText(bytes).split("\n").reverse()) {
    const row = line === "" || CHUNK.test(line) ? undefined : parseJson(line);
    if (isFields(row)) yield row;
  }
}

/**
 * Frames are found by their first four bytes. The piece up to the next such place fails to decode when the frame
 * is torn, or when those bytes occur inside it by chance, so the piece up to the place after that is tried too.
 */
function* framesFromEnd(bytes: Uint8Array): Generator<Uint8Array> {
  let next = bytes.length;
  let afterNext = bytes.length;
  for (let at = bytes.length - FRAME_START.length; at >= 0; at--) {
    if (!startsFrame(bytes, at)) continue;
    const decodeUpTo = (end: number) => attempt(() => decompress(bytes.subarray(at, end)));
    const frame = decodeUpTo(next) ?? (afterNext > next ? decodeUpTo(afterNext) : undefined);
    if (frame) yield frame;
    [next, afterNext] = [at, frame ? at : next];
  }
}

function startsFrame(bytes: Uint8Array, at: number): boolean {
  return bytes[at] === FRAME_START[0] && FRAME_START.every((byte, step) => bytes[at + step] === byte);
}
