/** What `interlock verify` found, for the terminal and as Markdown. */
import { plural, quote } from "../../guards/shared/text.ts";
import { paint, table } from "../table.ts";
import type { Verified, VerifiedClaim } from "./transcripts.ts";

const HEADINGS = ["Turn", "Kind", "Verdict", "Claim", "The record"];
const COLOURS = { gap: "red", note: "yellow", ok: "green" } as const;

export function totalsOf(results: Verified[]) {
  const claims = results.flatMap(({ claims }) => claims);
  return {
    transcripts: results.length,
    turns: results.reduce((sum, { turns }) => sum + turns, 0),
    claims: claims.length,
    grounded: claims.filter(({ verdict }) => verdict === "grounded").length,
    gaps: claims.filter(({ level }) => level === "gap").length,
    notes: claims.filter(({ level }) => level === "note").length,
  };
}

function summary(results: Verified[]): string {
  const { transcripts, turns, claims, grounded, gaps, notes } = totalsOf(results);
  return `${plural(transcripts, "transcript")}, ${plural(turns, "turn")}, ${plural(claims, "claim")}: ` +
    `${grounded} grounded, ${plural(gaps, "gap")}, ${plural(notes, "note")}.`;
}

function cells({ turn, kind, verdict, text, why = "" }: VerifiedClaim, width: number): string[] {
  return [`${turn}`, kind, verdict, quote(text, width), quote(why, width * 2)];
}

/** One transcript shows every claim. Several show only their gaps and notes. */
export function terminalReport(results: Verified[], colour: boolean): string {
  const sections = results.flatMap(({ path, claims }) => {
    const rows = claims.filter(({ level }) => results.length === 1 || level !== "ok")
      .map((claim) => cells(claim, 50).with(2, paint(claim.verdict, COLOURS[claim.level], colour)));
    return rows.length > 0
      ? [`${paint(quote(path, 300), "bold", colour)}\n${table([HEADINGS, ...rows])}`]
      : [];
  });
  return [...sections, summary(results)].join("\n\n");
}

export function markdownReport(results: Verified[]): string {
  const escape = (text: string) => text.replace(/[\\`*_[\]<>|&!#~]|:(?=\/\/)/g, "\\$&");
  const row = (texts: string[]) => `| ${texts.map(escape).join(" | ")} |`;
  const sections = results.filter(({ claims }) => claims.length > 0).map(({ path, claims }) =>
    [
      `## ${escape(quote(path, 300))}\n`,
      row(HEADINGS),
      row(HEADINGS.map(() => "---")),
      ...claims.map((claim) => row(cells(claim, 200))),
    ].join("\n")
  );
  return `${["# Claims against the record", summary(results), ...sections].join("\n\n")}\n`;
}
