/** Where the part of a Claude Code transcript begins that a resumed session still needs. */
import { asFields, asText, type Fields, parseJson } from "../../guards/shared/values.ts";
import type { Compaction, TranscriptLine } from "../adapter.ts";

/**
 * That is the last summary, unless compaction kept the latest messages as they were. The summary does not
 * cover those, and their rows stand before it, so the part then begins with them.
 */
export const findStart: Compaction["findStart"] = (lines) => {
  const { summary, keptFrom } = lastCompaction(lines());
  if (!summary) return undefined;
  const line = keptFrom && findRow(lines(), keptFrom, summary.number) || summary;
  // Rows are chained by `parentUuid`, so one whose past is gone must have none.
  return { line, rewritten: JSON.stringify({ ...rowOf(line), parentUuid: null }) };
};

function lastCompaction(lines: Iterable<TranscriptLine>): { summary?: TranscriptLine; keptFrom?: string } {
  let last = {};
  let keptFrom: string | undefined;
  for (const line of lines) {
    const row = /"isCompactSummary"|"compact_boundary"/.test(line.text) ? rowOf(line) : {};
    if (row.isSidechain === true) continue;
    if (row.subtype === "compact_boundary") {
      keptFrom = asText(asFields(asFields(row.compactMetadata).preservedSegment).headUuid);
    }
    if (row.isCompactSummary === true) last = { summary: line, keptFrom };
  }
  return last;
}

function findRow(lines: Iterable<TranscriptLine>, uuid: string, before: number): TranscriptLine | undefined {
  for (const line of lines) {
    if (line.number >= before) break;
    if (line.text.includes(uuid) && rowOf(line).uuid === uuid) return line;
  }
}

function rowOf({ text }: TranscriptLine): Fields {
  return asFields(parseJson(text));
}
