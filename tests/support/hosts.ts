/** Captured events and transcripts of each host. */
import { HOSTS } from "../../adapters/hosts.ts";
import { ROOT } from "./run.ts";

export const FIXTURES = `${ROOT}tests/fixtures`;

export function captured(name) {
  return Deno.readTextFileSync(`${FIXTURES}/${name}`).trim().split("\n").map((line) => JSON.parse(line));
}

export function jsonLines(rows) {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

export async function readEvent(host, payload, env = {}) {
  return await (await HOSTS[host].adapter()).default.readEvent(payload.hook_event_name, payload, env);
}

/** Oldest first. */
export async function entriesOf(host, path, scan = {}) {
  return [...(await HOSTS[host].transcripts()).openTranscript(path).entries(scan)].reverse();
}

/** A happening or a transcript entry in a few words: its kind, what it is about, and how it ended. */
export function brief({ kind, call, result, text, message }) {
  const { action } = call ?? {};
  const subject = action ? [action.kind, action.script?.split("\n")[0] ?? action.path] : [text ?? message];
  return [kind, ...subject, result?.status].filter(Boolean).join(" ");
}
