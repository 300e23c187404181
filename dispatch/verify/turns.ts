/** Every finished turn of a transcript, each with the record as it stood when that turn ended. */
import type { Entry, Transcript } from "../../guards/guard.ts";

export interface Turn {
  message: string;
  /** Unix milliseconds. */
  at?: number;
  /** Where the agent was at work, if any call says. */
  cwd?: string;
  /** Valid until the next turn is asked for. */
  record: Transcript;
}

/** Newest first. The file is read once, and only the part that a check looks back over is held. */
export function* turnsOf(transcript: Transcript): Generator<Turn> {
  const source = transcript.entries()[Symbol.iterator]();
  const held: Entry[] = [];
  const entryAt = (index: number): Entry | undefined => {
    for (let next; index >= held.length && !(next = source.next()).done;) held.push(next.value);
    return held[index];
  };
  function* entries({ maxBytes = Infinity } = {}): Generator<Entry> {
    for (let index = 0, bytes = 0, entry; (entry = entryAt(index)); index++) {
      if ((bytes += sizeOf(entry)) > maxBytes) return yield { kind: "cut" };
      yield entry;
    }
  }

  // A turn's final message is one that no call follows. A turn that was interrupted has none.
  for (let atEnd = true, entry; (entry = entryAt(0)); held.shift()) {
    const message = atEnd ? finalText(entry) : undefined;
    if (entry.kind !== "context" && entry.kind !== "compaction") atEnd = entry.kind === "prompt";
    if (message === undefined) continue;
    const { at } = entry;
    const subagents = (since: number) => transcript.subagents(since).map((agent) => until(at, agent));
    yield {
      message,
      at,
      cwd: folderOf(entries({ maxBytes: 1 << 20 })),
      record: { ...transcript, entries, subagents },
    };
  }
}

function finalText(entry: Entry): string | undefined {
  if (entry.kind === "message") return entry.text;
  return entry.kind === "call" && entry.call.action.kind === "report" ? entry.call.action.text : undefined;
}

/** Roughly its size in the file. */
export function sizeOf(entry: Entry): number {
  const text = entry.kind === "call" ? entry.result?.output : "text" in entry ? entry.text : "";
  return 1000 + (text?.length ?? 0);
}

/** An agent moves into subfolders, so the shortest path is the nearest to its project's root. */
function folderOf(entries: Iterable<Entry>): string | undefined {
  return [...entries].flatMap((entry) => entry.kind === "call" ? entry.cwd ?? [] : []).sort((a, b) =>
    a.length - b.length
  )[0];
}

function until(time: number | undefined, transcript: Transcript): Transcript {
  return {
    ...transcript,
    *entries(scan): Generator<Entry> {
      for (const entry of transcript.entries(scan)) if ((entry.at ?? 0) <= (time ?? Infinity)) yield entry;
    },
  };
}
