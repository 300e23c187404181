/** Comments and attributes that hide source from coverage. */
import { establishedText } from "../../analysis/edits/established.ts";
import { kindOf } from "../../analysis/files/classify.ts";
import { tellingWords } from "../../analysis/source/reasons.ts";
import { type Scope, scopesOf } from "../../analysis/source/scopes.ts";
import type { Context, FileChange, Grade, Objection } from "../../guard.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { quote } from "../../shared/text.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { type AddedSuppression, addedSuppressions, objectionTo } from "../gates/suppressions.ts";

/** To leave out one line or branch is everyday work. A whole file, or a whole existing function, is not. */
export async function reviewSource(change: FileChange, context: Context): Promise<Objection[]> {
  if (kindOf(change.path, context) !== "source") return [];
  const objections: Objection[] = [];
  const object = (suppression: AddedSuppression, grade: Grade, what: string) =>
    objections.push(objectionTo(suppression, change, {
      grade,
      message: `leaves ${what} out of coverage.`,
      hint: "Test the code, or report that it is not covered.",
      marker: "tampering-ok",
    }));

  for (const suppression of await addedSuppressions(change, "coverage", context)) {
    const scope = scopeUnder(suppression);
    if (suppression.reach === "file") {
      object(suppression, suppression.coversExistingFile ? "ask" : "note", "the whole file");
    } else if (scope && (await establishedText(change, context)).includes(scope.block.head)) {
      object(
        suppression,
        tellingWords(suppression.reason) > 0 ? "log" : "ask",
        `all of \`${quote(scope.name)}\``,
      );
    }
  }
  return objections;
}

/** The function or class that a comment heads. Python's stands on the head's line, and the others above it. */
function scopeUnder({ source, start }: AddedSuppression): Scope | undefined {
  return scopesByLine(source).get(source.lineOf(start) + Number(source.language !== "python"));
}

const scopesByLine = memoizeWeak((source: Source) =>
  new Map(scopesOf(source).map((scope) => [source.lineOf(scope.block.start), scope]))
);
