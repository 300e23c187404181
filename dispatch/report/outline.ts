/** A report as headings and rows of plain text, which the terminal, Markdown and HTML forms each lay out. */
import { plural } from "../../guards/shared/text.ts";
import type { Item, ItemKind, ReportedClaim, SessionReport } from "./model.ts";

export type Tone = "bad" | "caution" | "good" | "plain";

export interface OutlineRow {
  label: string;
  tone: Tone;
  text: string;
  /** Shown under the text: its source, or its evidence. */
  detail?: string;
}

export interface Outline {
  title: string;
  facts: string;
  headline: { text: string; tone: Tone };
  sections: { title: string; rows: OutlineRow[] }[];
}

export const LABELS: Record<ItemKind, string> = {
  refused: "Refused",
  asked: "Asked",
  approved: "Approved",
  marker: "Marker",
  skipped: "Skipped",
  observed: "Observed",
  note: "Note",
  rescue: "Rescued",
  error: "Error",
  logged: "Logged",
};

const SECTIONS: [title: string, kinds: ItemKind[]][] = [
  ["Let through", ["marker", "approved", "skipped", "observed"]],
  ["Refused or put to you", ["refused", "asked"]],
  ["Worth a look", ["note", "error"]],
  ["Rescue copies", ["rescue"]],
];

export function outlineOf(report: SessionReport): Outline {
  const { id, host, items, claims, testsEdited, turns, calls, start, end, receipts } = report;
  const rowsOf = (kinds: ItemKind[]) => items.filter(({ kind }) => kinds.includes(kind)).map(itemRow);
  const sections = [
    { title: "Unsupported claims", rows: claims.filter(({ unresolved }) => unresolved).map(claimRow) },
    ...SECTIONS.map(([title, kinds]) => ({ title, rows: rowsOf(kinds) })),
    {
      title: "Tests edited",
      rows: testsEdited.map((text): OutlineRow => ({ label: "Edited", tone: "plain", text })),
    },
    { title: "Claims", rows: claims.filter(({ unresolved }) => !unresolved).map(claimRow) },
    { title: "Most likely fine", rows: rowsOf(["logged"]) },
  ];
  const facts = [
    host,
    start && end &&
    `${start.slice(0, 10)} ${clock(start)} to ${
      end.startsWith(start.slice(0, 10)) ? "" : `${end.slice(0, 10)} `
    }${clock(end)} UTC`,
    plural(turns, "turn"),
    plural(calls, "call"),
    receipts > 0 && plural(receipts, "receipt"),
    !report.transcript && "no transcript",
    !report.root && "project unknown",
  ];
  return {
    title: `Session ${id}`,
    facts: facts.filter(Boolean).join(", "),
    headline: headlineOf(report),
    sections: sections.filter(({ rows }) => rows.length > 0),
  };
}

/** "14:05:09". */
export function clock(time: string | null): string {
  return time?.slice(11, 19) ?? "";
}

function headlineOf({ items, claims, guarded }: SessionReport): Outline["headline"] {
  const unresolved = claims.filter(({ unresolved }) => unresolved).length;
  const count = unresolved + items.filter(({ kind }) => kind !== "logged").length;
  if (count > 0) {
    return {
      text: `${plural(count, "thing")} need${count === 1 ? "s" : ""} your eye.`,
      tone: unresolved > 0 ? "bad" : "caution",
    };
  }
  return guarded
    ? { text: "Nothing needs your eye.", tone: "good" }
    : { text: "Interlock logged nothing in this session. `interlock replay` judges it now.", tone: "plain" };
}

function itemRow({ kind, time, guard, text, code }: Item): OutlineRow {
  const tone = kind === "refused" || kind === "error" ? "bad" : kind === "logged" ? "plain" : "caution";
  return {
    label: LABELS[kind],
    tone,
    text,
    detail: [clock(time), guard, code && `code ${code}`].filter(Boolean).join(", "),
  };
}

function claimRow({ kind, verdict, text, evidence, unresolved }: ReportedClaim): OutlineRow {
  return {
    label: verdict.charAt(0).toUpperCase() + verdict.slice(1),
    tone: unresolved ? "bad" : verdict === "grounded" ? "good" : "plain",
    text: text === null ? `A claim about: ${kind}` : `"${text}"`,
    detail: evidence ?? undefined,
  };
}
