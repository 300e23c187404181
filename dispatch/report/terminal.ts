/** A report for the terminal. */
import { quote } from "../../guards/shared/text.ts";
import { paint, table } from "../table.ts";
import type { SessionReport } from "./model.ts";
import { clock, outlineOf, type Tone } from "./outline.ts";

const MAX_ENTRIES = 40;
const COLOURS = { bad: "red", caution: "yellow", good: "green", plain: "dim" } as const;

export function terminalReport(report: SessionReport, colour: boolean): string {
  const { title, facts, headline, sections } = outlineOf(report);
  const toned = (text: string, tone: Tone) => paint(text, COLOURS[tone], colour);
  const section = (title: string, rows: string[][]) =>
    `${paint(title, "bold", colour)}\n${table(rows.map((row) => ["", ...row]))}`;

  const shown = report.timeline.slice(-MAX_ENTRIES);
  const timeline = shown.map(({ time, who, label, text, failed }) => [
    toned(clock(time), "plain"),
    failed
      ? toned(quote(label, 24), "bad")
      : who === "interlock"
      ? toned(label, "caution")
      : quote(label, 24),
    quote(text, 100),
  ]);
  const part = shown.length < report.timeline.length
    ? ` (the last ${shown.length} of ${report.timeline.length}; --html and --json have all)`
    : "";
  return [
    `${paint(quote(title, 200), "bold", colour)}\n${facts}`,
    toned(headline.text, headline.tone),
    ...sections.map(({ title, rows }) =>
      section(
        title,
        rows.flatMap(({ label, tone, text, detail }) => [
          [toned(label, tone), quote(text, 400)],
          ...detail ? [["", toned(quote(detail, 400), "plain")]] : [],
        ]),
      )
    ),
    ...timeline.length > 0 ? [section(`Timeline${part}`, timeline)] : [],
  ].join("\n\n");
}
