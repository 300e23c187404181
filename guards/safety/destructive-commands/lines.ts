/** The cheap test that tells an ordinary edit from a write that replaces what a file held. */
import { readableSides } from "../../analysis/edits/changes.ts";
import type { FileChange, Files } from "../../guard.ts";

/** An editing tool that drops fewer characters than this is making an ordinary edit. */
const MIN_REPLACED = 200;

/** A copy takes no account of what the file held, so any line that it drops counts. Other writes must drop most. */
export function replacesContent(change: FileChange, files: Files): boolean {
  if (change.how === "append") return false;
  const { before, after } = readableSides(change, files);
  // An edit in place, such as `sed -n -i 1p`, is judged only when it leaves next to nothing.
  if (change.how === "edit") return after !== undefined && after.length < before.length / 10;
  if (after === undefined) return true;
  const lost = missingLines(before, after).join("").length;
  if (change.source !== undefined) return lost > 0;
  return lost > missingLines(before, "").join("").length / 2 &&
    (change.origin.by !== "tool" || lost >= MIN_REPLACED);
}

/** The lines of `before` that are nowhere in `after`, whatever their indentation. */
export function missingLines(before: string, after: string): string[] {
  const linesOf = (text: string) => text.split("\n").map((line) => line.trim());
  const kept = new Set(["", ...linesOf(after)]);
  return linesOf(before).filter((line) => !kept.has(line));
}
