/** Notes wait in the session's state, and reach the user as one short summary when the turn ends. */
import { FEEDBACK_START } from "../../adapters/adapter.ts";
import type { Project } from "../../guards/guard.ts";
import { clip, listSome, quote } from "../../guards/shared/text.ts";
import { callsThatRan, keyOf } from "../consent/pardons.ts";
import type { Decision } from "./disposition.ts";
import type { Run } from "./run.ts";
import { placed } from "./verdict.ts";

const NOTES = "turn-notes";
const MAX_LINES = 5;
const MAX_LINE_CHARS = 400;
const MAX_NOTES = 500;

export interface TurnNote {
  /** The same for one finding at its call and in the turn's review. */
  key: string;
  guard: string;
  text: string;
  file?: string;
  /** It is no objection, but news such as a rescue copy or an unreviewed file, and so is listed first. */
  news: boolean;
  /** The call that it is about, and whether that was put to the user. It is dropped if the call never ran. */
  call?: string;
  asked?: boolean;
}

export function notesOf(decisions: Decision[], project: Project): TurnNote[] {
  return decisions.filter(({ disposition }) => disposition === "note").map((decision) => {
    const { guard, finding } = decision;
    return {
      key: JSON.stringify(keyOf(decision)),
      guard,
      text: withExcuse(placed(finding, project), decision, MAX_LINE_CHARS),
      file: finding.path && quote(project.show(finding.path), 200),
      news: finding.kind !== "objection" && !finding.foundBy,
    };
  });
}

/** The text, and then why its finding was let through. A long text gives way to that reason. */
export function withExcuse(text: string, decision: Decision, maxChars = Infinity): string {
  const excuse = excuseFor(decision);
  if (!excuse) return text;
  return `${clip(text, maxChars - excuse.length - 2).replace(/(?<![.!?…]"?)$/, ".")}${excuse}`;
}

export function excuseFor({ excuse, finding }: Decision): string {
  const marker = finding.kind === "objection" && finding.marker?.found;
  if (excuse === "marker" && marker) return ` The agent marked it "${marker.name}: ${quote(marker.reason)}".`;
  if (excuse === "approval") return " You approved it.";
  return excuse === "prompt" ? " You asked for it." : "";
}

/** Keeps notes for the turn's end. Gives back those that could not be kept, which must be shown now. */
export async function holdNotes(notes: TurnNote[], { session }: Run): Promise<TurnNote[]> {
  if (notes.length === 0) return [];
  const saved = await session.update<TurnNote[]>(
    NOTES,
    [],
    (held) => [...held, ...notes].slice(-MAX_NOTES),
  );
  return saved ? [] : notes;
}

/** All the notes that are waiting, which are then forgotten. */
export async function takeNotes(run: Run): Promise<TurnNote[]> {
  const held = run.session.read<TurnNote[]>(NOTES, []);
  if (held.length === 0) return [];
  await run.session.update<TurnNote[]>(NOTES, [], (now) => now.slice(held.length));
  const ran = await callsThatRan(held, run);
  return held.filter(({ call = "", asked }) => ran.get(call) ?? !asked);
}

/** One line a note. When there are too many, the last line names the files of the rest. */
export function summarise(notes: TurnNote[]): string {
  const all = unique(notes).sort((a, b) => Number(b.news) - Number(a.news));
  const shown = all.length > MAX_LINES ? all.slice(0, MAX_LINES - 1) : all;
  const lines = shown.map(({ guard, text }) => `${FEEDBACK_START}${guard}] ${quote(text, MAX_LINE_CHARS)}`);
  const rest = all.slice(shown.length);
  if (rest.length > 0) {
    const places = listSome([...new Set(rest.map(({ file, guard }) => file ?? guard))]);
    lines.push(`Interlock: \`interlock report\` lists ${rest.length} more: ${clip(places, MAX_LINE_CHARS)}`);
  }
  return lines.join("\n");
}

function unique(notes: TurnNote[]): TurnNote[] {
  const seen = new Set<string>();
  return notes.filter(({ key }) => !seen.has(key) && seen.add(key));
}
