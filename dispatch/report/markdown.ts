/** A report for a pull request. Outside text stands in code spans, where no link, mention or tag takes effect. */
import { quote } from "../../guards/shared/text.ts";
import type { SessionReport } from "./model.ts";
import { clock, outlineOf } from "./outline.ts";

/** GitHub takes 65,536 characters in a comment. */
const MAX_ENTRIES = 200;

export function markdownReport(report: SessionReport): string {
  const { facts, headline, sections } = outlineOf(report);
  const moments = report.timeline.slice(-MAX_ENTRIES).map(({ time, label, text, failed }) =>
    `- ${clock(time)} ${literal(label)}${failed ? " ✗" : ""} ${literal(text, 140)}`.trimEnd()
  );
  const part = moments.length < report.timeline.length
    ? `, the last ${moments.length} of ${report.timeline.length}`
    : "";
  return [
    `## Session ${literal(report.id)}`,
    `**${headline.text}** ${literal(facts)}`,
    ...sections.flatMap(({ title, rows }) => [
      `### ${title}`,
      rows.map(({ label, text, detail }) =>
        `- **${label.replace(/[^\w ]/g, "")}:** ${literal(text)}${detail ? `\\\n  ${literal(detail)}` : ""}`
      ).join("\n"),
    ]),
    ...moments.length > 0
      ? [`<details>\n<summary>Timeline${part}</summary>`, moments.join("\n"), "</details>"]
      : [],
  ].join("\n\n");
}

/** One line, fenced by more backticks than it holds in a row. */
function literal(text: string, max = 400): string {
  const line = quote(text, max);
  const fence = "`".repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  return line && (fence.length > 1 ? `${fence} ${line} ${fence}` : fence + line + fence);
}
