/** A session's entries in the order in which they happened. Readers go backwards, so this reads it in parts. */
import type { Entry, Transcript } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { sizeOf } from "../verify/turns.ts";

const PART_BYTES = 2 * MB;
/** Each part costs a scan from the file's end, so a huge file is read in larger parts. */
const MAX_PARTS = 24;

export interface AgentEntry {
  entry: Entry;
  /** The path of a subagent's transcript. */
  subagent?: string;
}

/** The main agent's entries, with its subagents' among them by time. */
export function* sessionEntries(transcript: Transcript): Generator<AgentEntry> {
  const waiting = transcript.subagents(0).map((agent) => ({ agent, start: startOf(agent) }))
    .sort((a, b) => b.start - a.start);
  const open: { source: Iterator<Entry>; next: AgentEntry }[] = [];
  const advance = (source: Iterator<Entry>, subagent?: string) => {
    const { done, value: entry } = source.next();
    if (!done) open.push({ source, next: { entry, subagent } });
    open.sort((a, b) => (a.next.entry.at ?? 0) - (b.next.entry.at ?? 0));
  };

  advance(oldestFirst(transcript));
  while (open.length + waiting.length > 0) {
    if (open.length === 0 || (waiting.at(-1)?.start ?? Infinity) < (open[0].next.entry.at ?? 0)) {
      const { agent } = waiting.pop()!;
      advance(oldestFirst(agent), agent.path);
    } else {
      const { source, next } = open.shift()!;
      yield next;
      advance(source, next.subagent);
    }
  }
}

/** Roughly the bytes that it takes up, with the files that a call wrote or was shown. */
export function weightOf(entry: Entry): number {
  if (entry.kind !== "call") return sizeOf(entry);
  return sizeOf(entry) + JSON.stringify(entry.call.action).length + (entry.result?.original?.length ?? 0);
}

function startOf(transcript: Transcript): number {
  let start = 0;
  for (const { at } of transcript.entries()) start = at ?? start;
  return start;
}

/** Holds one part at a time. What a running session adds meanwhile is left out. */
export function* oldestFirst(
  transcript: Transcript,
  partBytes = Math.max(PART_BYTES, transcript.size / MAX_PARTS),
): Generator<Entry> {
  const counts: number[] = [];
  let part: Entry[] = [];
  let bytes = 0;
  let newest: string | undefined;
  for (const entry of transcript.entries()) {
    newest ??= identityOf(entry);
    if (bytes > partBytes) {
      counts.push(part.splice(0).length);
      bytes = 0;
    }
    part.push(entry);
    bytes += weightOf(entry);
  }

  while (part.length > 0) {
    yield part.pop()!;
    if (part.length > 0 || counts.length === 0) continue;
    const count = counts.pop()!;
    part = readPart(transcript, newest!, counts.reduce((sum, one) => sum + one, 0), count);
  }
}

/** `count` entries, after skipping as many from the one that was the newest. */
function readPart(transcript: Transcript, newest: string, skip: number, count: number): Entry[] {
  const part: Entry[] = [];
  let passed = 0;
  for (const entry of transcript.entries()) {
    if (passed === 0 && identityOf(entry) !== newest) continue;
    if (++passed > skip && part.push(entry) === count) break;
  }
  return part;
}

function identityOf(entry: Entry): string {
  return `${entry.kind} ${entry.at} ${"call" in entry ? entry.call.id : "text" in entry ? entry.text : ""}`;
}
