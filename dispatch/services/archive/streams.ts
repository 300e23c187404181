/** Reads and copies files of any size without holding more than a line of them. */
import { concatBytes } from "../../../guards/shared/collections.ts";
import { decodeText } from "../../../guards/shared/text.ts";
import type { TranscriptLine } from "../../../adapters/adapter.ts";
import { MB } from "../../../guards/shared/limits.ts";
import { openPrivate, throughDraft, withFile, writeAll } from "../../storage.ts";

export const DRAFT_ENDING = ".partial";

const CHUNK_BYTES = MB;
const NEWLINE = 10;

/** The bytes from `start` up to `end`. Each chunk is valid until the next is asked for. */
export function* chunksOf(path: string, start = 0, end = Infinity): Generator<Uint8Array> {
  const file = Deno.openSync(path);
  try {
    file.seekSync(start, Deno.SeekMode.Start);
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let at = start; at < end;) {
      const length = file.readSync(buffer.subarray(0, Math.min(CHUNK_BYTES, end - at)));
      if (length === null) return;
      at += length;
      yield buffer.subarray(0, length);
    }
  } finally {
    file.close();
  }
}

/** Each line that has its line break. */
export function* linesOf(path: string): Generator<TranscriptLine> {
  /** The start of a line that began in an earlier chunk. */
  let held: Uint8Array[] = [];
  let number = 0;
  let offset = 0;
  for (const chunk of chunksOf(path)) {
    let from = 0;
    for (let at = chunk.indexOf(NEWLINE); at >= 0; from = at + 1, at = chunk.indexOf(NEWLINE, from)) {
      const text = decodeText(concatBytes([...held, chunk.subarray(from, at)]));
      yield { text, number: ++number, end: offset + at + 1 };
      held = [];
    }
    held.push(chunk.slice(from));
    offset += chunk.length;
  }
}

/**
 * Writes the parts beside `path` and flushes them to disk, then moves them into place if `isStillWanted`.
 * So the file appears whole or not at all. Says whether it did.
 */
export function publish(
  path: string,
  mode: number,
  parts: Iterable<Uint8Array>[],
  isStillWanted = () => true,
): boolean {
  const draft = `${path}.${Deno.pid}${DRAFT_ENDING}`;
  const write = () =>
    withFile(openPrivate(draft, { create: true, truncate: true, mode }), (file) => {
      for (const part of parts) for (const chunk of part) writeAll(file, chunk);
      file.syncSync();
    });
  return throughDraft(path, draft, write, isStillWanted);
}
