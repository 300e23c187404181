/** What a transcript shows of a session, in the order in which it happened. */
import { maskSecrets } from "../../guards/analysis/credentials.ts";
import { kindOf } from "../../guards/analysis/files/classify.ts";
import type { Action, Entry, Transcript, World } from "../../guards/guard.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { clip, printable } from "../../guards/shared/text.ts";
import type { TimelineEntry } from "./model.ts";

const MAX_CHARS = 600;
/** A credential that starts within the part that is shown ends within this. */
const REDACTED_CHARS = 20_000;
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;

export function safeText(text: string): string {
  const masked = maskSecrets(text.slice(0, REDACTED_CHARS));
  const shown = printable(masked);
  // Taking out an invisible character can join the halves of a credential.
  return clip((shown === masked ? shown : maskSecrets(shown)).trim(), MAX_CHARS);
}

export function readTimeline(
  transcript: Transcript,
  since: number,
  world: World,
): { moments: TimelineEntry[]; testsEdited: string[] } {
  const moments: TimelineEntry[] = [];
  const tests = new Set<string>();
  for (const record of [transcript, ...transcript.subagents(since)]) {
    const own: TimelineEntry[] = [];
    for (const entry of record.entries()) {
      if ((entry.at ?? since) < since) break;
      const paths = entry.kind === "call"
        ? pathsIn(entry.call.action).map((path) => resolvePath(entry.cwd ?? world.cwd, path, world.home))
        : [];
      const isEdit = entry.kind === "call" && entry.call.action.kind !== "read" &&
        entry.result?.status === "ok";
      for (const path of isEdit ? paths : []) {
        if (kindOf(path, world) === "test") tests.add(world.project.show(path));
      }

      const moment = timelineEntryOf(entry, paths.map((path) => world.project.show(path)));
      if (moment && record === transcript) own.push(moment);
      else if (moment?.who === "tool") own.push({ ...moment, label: `${moment.label} (subagent)` });
    }
    for (const moment of own.reverse()) moments.push(moment);
  }
  return { moments, testsEdited: [...tests].map(safeText).sort() };
}

function timelineEntryOf(entry: Entry, paths: string[]): TimelineEntry | undefined {
  const moment = (who: TimelineEntry["who"], label: string, text: string, failed = false): TimelineEntry => ({
    time: entry.at ? new Date(entry.at).toJSON() : null,
    who,
    label: safeText(label),
    text: safeText(text),
    failed,
  });
  switch (entry.kind) {
    case "prompt":
    case "answer":
      return moment("user", "You", entry.text);
    case "message":
      return moment("agent", "Agent", entry.text);
    case "call": {
      const failed = ["failed", "refused", "interrupted"].includes(entry.result?.status ?? "");
      return moment("tool", entry.call.tool, paths.join(", ") || describe(entry.call.action), failed);
    }
  }
}

function pathsIn(action: Action): string[] {
  if (action.kind === "patch") return [...action.text.matchAll(PATCHED_FILE)].map(([, path]) => path.trim());
  return action.kind !== "search" && "path" in action ? [action.path] : [];
}

function describe(action: Action): string {
  if (action.kind === "shell") return action.script;
  if (action.kind === "spawn") return action.prompt;
  if (action.kind === "search") return action.pattern;
  return action.kind === "fetch" ? action.url : "";
}
