/** The local log: JSON Lines under the Interlock home, never transmitted and safe to delete. */
import { MB } from "../guards/shared/limits.ts";
import { joinPath } from "../guards/shared/paths.ts";
import { clip } from "../guards/shared/text.ts";
import { attempt, type Fields } from "../guards/shared/values.ts";
import type { World } from "../guards/guard.ts";
import { createExclusively, openPrivate, withFile, writeAll } from "./storage.ts";

const MAX_LINE_BYTES = 4096;
const MAX_SUBJECT_CHARS = 300;
/** With less room than this for each of its texts, a payload is dropped. */
const MIN_ROOM = 16;
const ROTATE_BYTES = 5 * MB;
const ROTATED_FILES = 3;
const CLAIM_MS = 60 * 60 * 1000;

/** These lines hold no outside text, which spares most runs the credential tables. */
const COUNTS_ONLY = ["hook", "claims"];

/**
 * Dispatch writes these types, and guards add their own through `context.log`:
 * - `hook`: one run. Payload `event`, `host`, `ms`.
 * - `verdict`: what one guard said. Payload `message`, `findings`.
 * - `escape`: a marker answered an objection. `skip`: a skip did. Payload `message`.
 * - `consent`: the user approved an objection, or asked for the act. `rescue`: a rescue copy was kept.
 * - `session`: once a session. Payload `root`, `transcript`.
 * - `error`: an internal failure. Payload `error` (its class), `message`.
 */
export interface LogEntry {
  type: string;
  guard?: string;
  verdict?: "block" | "ask" | "warn" | "allow";
  /** The file concerned. */
  subject?: string;
  payload: Fields;
}

/** What the lines of one run share. */
export interface LogSource {
  session: string;
  role: "coding" | "integrator";
  /** A fingerprint of the configuration in force. */
  config: string;
}

export interface LogLine extends LogSource {
  version: 1;
  time: string;
  type: string;
  guard: string | null;
  verdict: NonNullable<LogEntry["verdict"]> | null;
  subject: string | null;
  payload: Fields;
  truncated: boolean;
}

/** The current file, then the rotated ones from newest to oldest. */
export function logFiles({ interlockHome }: Pick<World, "interlockHome">): string[] {
  return Array.from(
    { length: ROTATED_FILES + 1 },
    (_, age) => joinPath(interlockHome, `log/interlock${age ? `.${age}` : ""}.jsonl`),
  );
}

/** Never fails: a log that cannot be written changes no verdict. */
export async function writeLog(world: World, source: LogSource, entries: LogEntry[]): Promise<void> {
  const mask = entries.every(({ type }) => COUNTS_ONLY.includes(type))
    ? (text: string) => text
    : (await import("../guards/analysis/credentials.ts")).maskSecrets;
  attempt(() => {
    const time = utcTime(world.now());
    const text = entries.map(({ type, guard = null, verdict = null, subject = null, payload }) =>
      serialise(
        { version: 1, time, type, guard, verdict, ...source, subject, payload, truncated: false },
        mask,
      )
    ).join("");
    const size = withFile(openPrivate(logFiles(world)[0], { append: true, create: true }), (file) => {
      writeAll(file, text);
      return file.seekSync(0, Deno.SeekMode.Current);
    });
    if (size > ROTATE_BYTES) rotate(world);
  });
}

/** Cuts the payload's texts ever shorter until the line fits, masking each before it is cut. */
function serialise(line: LogLine, mask: (text: string) => string): string {
  for (let room = MAX_LINE_BYTES;; room /= 2) {
    const shorten = (_: string, value: unknown) => {
      if (typeof value === "string") return clip(mask(value.slice(0, 2 * MAX_LINE_BYTES)), room);
      return Array.isArray(value) ? value.slice(0, room / 4) : value;
    };
    const json = JSON.stringify({
      ...line,
      subject: line.subject && clip(mask(line.subject), MAX_SUBJECT_CHARS),
      payload: room < MIN_ROOM ? {} : JSON.parse(JSON.stringify(line.payload, shorten)),
      truncated: room < MAX_LINE_BYTES,
    });
    if (room < MIN_ROOM || new TextEncoder().encode(json).length < MAX_LINE_BYTES) return `${json}\n`;
  }
}

/** Of several processes that find the file full, one rotates it. A claim left by a killed one lapses with the hour. */
function rotate(world: World): void {
  const paths = logFiles(world);
  const claim = `${paths[0]}.${Math.floor(world.now() / CLAIM_MS)}.rotating`;
  if (!createExclusively(claim)) return;
  if ((world.files.stat(paths[0])?.size ?? 0) > ROTATE_BYTES) {
    for (let age = ROTATED_FILES; age > 0; age--) attempt(() => Deno.renameSync(paths[age - 1], paths[age]));
  }
  Deno.removeSync(claim);
}

/** As `toISOString` gives it, without the time-zone data that its first call loads. */
function utcTime(ms: number): string {
  const date = new Date(ms);
  const two = (part: number) => `${part}`.padStart(2, "0");
  const day = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()].map(two).join("-");
  const time = [date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()].map(two).join(":");
  const fraction = String(date.getUTCMilliseconds()).padStart(3, "0");
  return `${day}T${time}.${fraction}Z`;
}
