/** The row that compaction leaves in Claude Code's transcripts. */
import { asFields, parseJson } from "../../guards/analysis/values.ts";

/** Rows are chained by `parentUuid`, so a summary whose past is gone must have none. */
export function summaryAsFirstRow(line: string): string | undefined {
  if (!line.includes('"isCompactSummary"')) return undefined;
  const row = asFields(parseJson(line));
  if (row.isCompactSummary !== true || row.isSidechain === true) return undefined;
  return JSON.stringify({ ...row, parentUuid: null });
}
