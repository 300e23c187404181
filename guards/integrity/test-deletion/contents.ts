/** What goes with a test file. */
import type { CodeChange, Context } from "../../guard.ts";
import { isFixture } from "../../analysis/files/classify.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import { explainLosses } from "../../analysis/situation/related-change/lost-checks.ts";
import { wholeFileCode } from "../../analysis/situation/related-change/test-code.ts";
import { lossesIn } from "../../analysis/tests/diff/losses.ts";
import { revisionOf } from "../../analysis/tests/diff/revision.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { isKnown } from "../../shared/text.ts";
import { attempt } from "../../shared/values.ts";
import { leastChange } from "../lost-tests/grade.ts";
import type { DeletedTest } from "./losses.ts";

interface Contents {
  tests: string[];
  /** The least that happened to the code of any of them. */
  code: CodeChange;
}

/** Undefined when the project loses no test: the file is a fixture or the session's own, or its tests have moved. */
export async function lostWith({ path, to }: DeletedTest, context: Context): Promise<Contents | undefined> {
  if (!isKnown(path)) return { tests: [], code: "untouched" };
  if (isFixture(context.project.show(path))) return undefined;
  const related = await context.situation.relatedChange();
  const [before, language] = [attempt(() => context.files.read(path)) ?? "", languageOf(path)];
  const revision = language && revisionOf(readSuite(before, language), readSuite("", language));
  const losses = revision && to === undefined ? lossesIn(revision) : [];

  if (language && revision && losses.length > 0) {
    const lost =
      (await explainLosses({ revision, losses }, { path, before, language, inline: false }, context)).losses;
    const code = leastChange(lost);
    return code && { code, tests: [...new Set(lost.map(({ unit }) => unit.name))] };
  }
  if (await related.baseline(path) === null) return undefined;
  const code = await related.ofCode(wholeFileCode(path, before));
  // To park tests is to switch them off, which no change to their code explains.
  return {
    code: to !== undefined && code === "changed" ? "untouched" : code,
    tests: revision?.before.tests.map(({ name }) => name) ?? [],
  };
}
