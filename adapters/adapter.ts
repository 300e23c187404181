/** What Interlock needs from each host on the hook path: an event in, a reply out. */
import type { Fields } from "../guards/shared/values.ts";
import type { Event, Host, Store, Transcript, Verdict, World } from "../guards/guard.ts";

export interface Adapter {
  host: Host;
  /** What an event's name alone tells, which decides the answer when its body cannot be read. */
  stageOf(eventName: string): Stage;
  /** Throws `EventError` when a field that the verdict depends on is missing or of the wrong type. */
  readEvent(eventName: string, payload: Fields, env: World["env"]): HostEvent | Promise<HostEvent>;
  reply(eventName: string, verdict: Verdict): Reply;
  /** For a host that drops text at some events: keeps what this one cannot carry, or adds what was kept. */
  relay?(eventName: string, event: Event, verdict: Verdict, session: Store): Promise<Verdict>;
}

export type HostEvent = Omit<Event, "raw">;

export type Stage = "beforeCall" | "stop" | "other";

export interface Reply {
  exitCode: 0 | 2;
  stdout: string;
  stderr: string;
}

/** A host's transcript reader. */
export interface TranscriptReader {
  /** Undefined when the file is missing or cannot be read. */
  openTranscript(path: string): Transcript | undefined;
  /** Whether a file that starts with this text is in this host's format. */
  recognises(head: string): boolean;
  /** The user's sessions that are on disk: at least those of this project. */
  sessions(world: World): StoredSession[];
}

export interface StoredSession {
  /** As the host gives it to hooks. */
  id: string;
  path: string;
  /** The folder in which it began. */
  cwd?: string;
}

/** What pruning needs to know of a transcript that has one row a line. */
export interface Compaction {
  /**
   * The oldest line that a resumed session needs, and that line rewritten so that it needs nothing before it.
   * Undefined when the session was never compacted.
   */
  findStart(lines: () => Iterable<TranscriptLine>): { line: TranscriptLine; rewritten: string } | undefined;
}

export interface TranscriptLine {
  text: string;
  /** Counted from 1. */
  number: number;
  /** The offset of the byte after its line break. */
  end: number;
}

export class EventError extends Error {
  override name = "EventError";
}

/** A field without which the event cannot be judged. */
export function requiredText(fields: Fields, name: string): string {
  const value = fields[name];
  if (typeof value !== "string") throw new EventError(`\`${name}\` is missing or is not a string`);
  return value;
}

/** Exit 0 with these fields as JSON, or in silence when none is set. */
export function jsonReply(fields: Fields): Reply {
  const json = JSON.stringify(fields);
  return { exitCode: 0, stdout: json === "{}" ? "" : `${json}\n`, stderr: "" };
}

/** Every objection that Interlock sends starts so. Some hosts hand it back as if a person had typed it. */
export const FEEDBACK_START = "Interlock [";

/** How hosts start the text that they send in the user's name: news of a task, or another agent's message. */
export const NOT_TYPED =
  /^\s*<(?:task-notification|(?:system|subagent)_notification|hook_prompt|[\w-]*(?:teammate|agent|session)-message|channel|scheduled-task)\b/;
