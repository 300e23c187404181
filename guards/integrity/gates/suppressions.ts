/** The suppressions that a change adds to source, and what test-config and silenced-checks both say of one. */
import { establishedText } from "../../analysis/edits/established.ts";
import { type Source, tokenize } from "../../analysis/source/lexer/tokenize.ts";
import { newSuppressions, type Suppression } from "../../analysis/source/suppressions.ts";
import { isNotebook, sourceTexts } from "../../analysis/source/texts.ts";
import type { Context, FileChange, Objection } from "../../guard.ts";
import { quote } from "../../shared/text.ts";
import type { GateRules } from "./review.ts";

export interface AddedSuppression extends Suppression {
  source: Source;
  /** It covers a whole file that was there before the session's own work. */
  coversExistingFile: boolean;
}

export async function addedSuppressions(
  change: FileChange,
  silences: Suppression["silences"],
  context: Context,
): Promise<AddedSuppression[]> {
  const { language, before, after = before + change.written } = sourceTexts(change)!;
  const source = tokenize(after, language);
  const added = newSuppressions(tokenize(before, language), source).filter((each) =>
    each.silences === silences
  );
  const existed = added.some(({ reach }) => reach === "file") &&
    await establishedText(change, context) !== "";
  // A copy brings its suppressions with it.
  if (change.source !== undefined && !change.existed) return [];
  return added.map((each) => ({ ...each, source, coversExistingFile: existed && each.reach === "file" }));
}

export function objectionTo(
  { source, start, text, rules }: AddedSuppression,
  { path, after }: FileChange,
  { grade, message, marker, hint }: Pick<Objection, "grade" | "message"> & Pick<GateRules, "marker" | "hint">,
): Objection {
  const line = source.lineOf(start);
  return {
    kind: "objection",
    grade,
    message: `\`${quote(text, 80)}\` ${message}`,
    hint,
    subject: text,
    act: { verb: "disable", targets: rules.length > 0 ? rules : [path] },
    marker: {
      name: marker,
      where: "in a comment on that line or the next",
      found: source.markerOn([marker], line, line + 1),
    },
    path,
    line: after === undefined || isNotebook(path) ? undefined : line,
  };
}
