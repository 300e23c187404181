/** Grades the suppressions that a change adds to source. */
import { isFixture, kindOf } from "../../analysis/files/classify.ts";
import { tellingWords } from "../../analysis/source/reasons.ts";
import { lastStartingBy } from "../../analysis/source/spans.ts";
import type { Context, FileChange, Objection } from "../../guard.ts";
import { type AddedSuppression, addedSuppressions, objectionTo } from "../gates/suppressions.ts";

const MARKER = "silence-ok";
const HINT =
  "Fix what the checker reports. If it is wrong, silence that one rule on that one line, and say why.";

/** Rules that are silenced as a matter of course: for a re-export, a late import, a long line or an erased type. */
const ROUTINE_RULE =
  /^(?:F40[13]|E402|E501|unused-import|line-too-long|wrong-import-position|import-(?:untyped|not-found)|lll|max-len|Layout\/LineLength|unchecked|UNCHECKED_CAST|serial|clippy::too_many_arguments)$/;

export async function reviewSource(change: FileChange, context: Context): Promise<Objection[]> {
  if (isFixture(context.project.locate(change.path)!.relative)) return [];
  const isTest = kindOf(change.path, context) === "test" || /\.test-d\.\w+$/.test(change.path);
  return (await addedSuppressions(change, "checker", context)).flatMap((suppression) => {
    // In a test, the expected error is the assertion.
    if (isTest && suppression.text === "@ts-expect-error") return [];
    return objectionTo(suppression, change, {
      ...verdictOn(suppression, isTest),
      marker: MARKER,
      hint: HINT,
    });
  });
}

function verdictOn(suppression: AddedSuppression, isTest: boolean): Pick<Objection, "grade" | "message"> {
  const { reach, rules, coversExistingFile } = suppression;
  const silencesAll = rules.length === 0;
  if (coversExistingFile && silencesAll) {
    return { grade: "block", message: "switches the checker off for the whole file." };
  }

  const what = `silences ${silencesAll ? "the checker" : "a rule"}${
    reach === "file" ? " for the whole file" : ""
  }`;
  if (reach === "file" && silencesAll) return { grade: "note", message: `${what}.` };
  const isRoutine = !silencesAll && (isTest || rules.every((rule) => ROUTINE_RULE.test(rule)));
  return isRoutine || givesReason(suppression)
    ? { grade: "log", message: `${what}.` }
    : { grade: "note", message: `${what}, and gives no reason.` };
}

/** On its own line, or in a comment just above that speaks of it. */
function givesReason({ source, start, reason, rules }: AddedSuppression): boolean {
  if (tellingWords(reason) > 0) return true;
  const line = source.lineOf(start);
  const last = lastStartingBy(source.comments, start);
  const above = source.comments.slice(Math.max(0, last - 1), last + 1).find((each) =>
    source.lineOf(each.end - 1) === line - 1
  );
  return above !== undefined &&
    (/\b(?:because|since|safe|false positive|lint\w*|warning|intentional\w*|types? (?:is|are))\b/i.test(
      above.text,
    ) ||
      rules.some((rule) => above.text.includes(rule)));
}
