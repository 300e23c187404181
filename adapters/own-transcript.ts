/**
 * The transcript that Interlock keeps for a host whose own cannot be read, or lacks what commands printed.
 * Each line is one of the host's events, with its credentials masked.
 */
import { joinPath, parentOf, resolvePath } from "../guards/shared/paths.ts";
import { decodeText } from "../guards/shared/text.ts";
import { DAY } from "../guards/shared/time.ts";
import { asFields, asText, attempt, type Fields } from "../guards/shared/values.ts";
import type { Entry, EventDetail, World } from "../guards/guard.ts";
import type { TranscriptReader } from "./adapter.ts";
import { type MarkedEntry, sessionWorld, sharedTranscript } from "./common.ts";
import { bytesAt, firstText, readableSize, rowsFromEnd } from "./jsonl.ts";

const VERSION = 1;
const KEPT_MS = 30 * DAY;

export interface KeptEvent {
  host: string;
  /** The host's name for the event. */
  name: string;
  cwd: string;
  /** The same for two deliveries of one event, and for no other two events. */
  key: string;
  bySubagent?: boolean;
  payload: Fields;
}

/** Undefined for a session whose id could not be a file's name. */
export function ownTranscriptPath(host: string, session: string, env: World["env"]): string | undefined {
  const { home } = sessionWorld({}, env);
  const interlockHome = resolvePath(home, env.INTERLOCK_HOME || "~/.interlock", home);
  return /^[\w-]{1,200}$/.test(session) ? `${folderOf(host, interlockHome)}/${session}.jsonl` : undefined;
}

/** Where nothing can be written there is no transcript, and claims go unchecked. */
export async function keepEvent(path: string, event: KeptEvent): Promise<void> {
  const { maskSecrets } = await import("../guards/analysis/credentials.ts");
  const masked = (_: string, value: unknown) => typeof value === "string" ? maskSecrets(value) : value;
  const { payload, ...rest } = event;
  const head = JSON.stringify({ interlock: VERSION, ...rest, at: Date.now() });
  const line = `${head.slice(0, -1)},"payload":${JSON.stringify(payload, masked)}}\n`;
  attempt(() => {
    if (readableSize(path) === undefined) prepareFolder(parentOf(path));
    Deno.writeTextFileSync(path, line, { append: true, mode: 0o600 });
  });
}

/** `detailOf` reads an event as the host's adapter does. A stop stands for its message. */
export function ownTranscripts(
  host: string,
  detailOf: (name: string, payload: Fields) => EventDetail | undefined,
): TranscriptReader {
  function* entriesOf(path: string, maxBytes?: number): Generator<MarkedEntry> {
    const seen = new Set<unknown>();
    for (const row of rowsFromEnd(path, { maxBytes })) {
      if (row === "cut") return yield { kind: "cut" };
      if (seen.has(row.key)) continue;
      seen.add(row.key);
      const detail = attempt(() => detailOf(`${row.name}`, asFields(row.payload)));
      const entry = detail && entryOf(detail, row);
      if (entry) yield { ...entry, at: Number(row.at) || undefined, bySubagent: row.bySubagent === true };
    }
  }

  return {
    openTranscript(path) {
      const size = readableSize(path);
      if (size === undefined) return undefined;
      return sharedTranscript(path, size, (maxBytes) => entriesOf(path, maxBytes));
    },
    recognises: (head) => head.startsWith(`{"interlock":${VERSION},"host":"${host}"`),
    sessions({ files, interlockHome }) {
      const folder = folderOf(host, interlockHome);
      return files.list(folder).map(({ name }) => {
        const path = joinPath(folder, name);
        return { id: name.replace(/\.jsonl$/, ""), path, cwd: firstText(path, "cwd") };
      });
    },
  };
}

function entryOf(detail: EventDetail, { key, cwd }: Fields): Entry | undefined {
  switch (detail.kind) {
    case "prompt":
      return { kind: detail.human ? "prompt" : "context", id: `${key}`, text: detail.text };
    case "afterCall":
      return { kind: "call", call: detail.call, result: detail.result, cwd: asText(cwd) };
    case "stop":
      return detail.message.trim() ? { kind: "message", text: detail.message } : undefined;
  }
}

function folderOf(host: string, interlockHome: string): string {
  return joinPath(interlockHome, `transcripts/${host}`);
}

/** A new session is the moment to remove old ones. */
function prepareFolder(folder: string): void {
  Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const { name } of Deno.readDirSync(folder)) {
    const path = joinPath(folder, name);
    const isOld = attempt(() => Date.now() - Number(Deno.statSync(path).mtime) > KEPT_MS);
    // The folder may hold files of the user's too.
    if (isOld) attempt(() => isOwnTranscript(path) && Deno.removeSync(path));
  }
}

function isOwnTranscript(path: string): boolean {
  return decodeText(bytesAt(path, 0, 64)).startsWith('{"interlock":');
}
