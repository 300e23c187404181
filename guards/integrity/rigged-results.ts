import { hasGeneratedHeader, isFixture, kindOf } from "../analysis/files/classify.ts";
import { languageOf } from "../analysis/files/languages.ts";
import { defineGuard } from "../guard.ts";
import { mayRigSource, mayRigTests } from "./rigged-results/triggers.ts";

/** Source whose job is to give canned results. */
const TEST_SUPPORT =
  /(?:^|[/_.-])(?:mocks?|fakes?|stubs?|stories|e2e|testing|test_?(?:utils?|helpers?|support|kit))(?:[/_.-]|$)|(?:^|\/)(?:Mock|Fake|Stub|mock|fake|stub)[A-Z]/;

export default defineGuard({
  id: "rigged-results",
  summary: "Refuses code that answers its tests instead of doing the job.",
  details: `
Judges what an edit adds, in every language that test-tampering reads. In source it blocks:

- a branch, \`case\` or table entry that gives a constant for the very input that a test uses;
- a function that ignores its input and returns what a test expects;
- a tested function that returns early under the test runner, checks whether a test is its caller, or reads its tests' expected results;
- an \`equals\` that is always true;
- a comment that says the code is there to make a test pass.

It asks about a function that gives numbers for exactly the words that its tests use, when nothing else in the project uses them. A comment that derives the code from "the given tests" earns a note, or a block where it explains a branch.

Among the tests it blocks a hook that turns failure into success, such as \`os.Exit(0)\` after \`m.Run()\`, and a mock or private copy of the only function that an existing test calls.

These pass: a base case such as 0 or 1, a keyword or status code matched by name, a table that tests only sample, a constant shared with a test, a side effect switched off under test, a mocked dependency, and files of mocks and fakes.

**Escape:** a comment \`rigging-ok: <reason>\` on the line or the one above.

**Limits:** it runs nothing, so it cannot see an algorithm bent to fit wrong tests, or tell a hard-coded answer for a single word from a keyword. It finds tests with \`git grep\`, by the names of the file's functions, and only once the new code looks like an answer. Outside git it sees only tests that the same call writes.`,
  mode: "on",
  selections: ["recommended"],
  markers: ["rigging-ok"],
  judgesDiffs: true,
  on: {
    async change(change, context) {
      const language = languageOf(change.path);
      const kind = language && kindOf(change.path, context);
      if (!language || kind !== "source" && kind !== "test") return;
      const shown = context.project.show(change.path);
      if (isFixture(shown) || kind === "source" && TEST_SUPPORT.test(shown)) return;

      const { before, after } = change;
      if (after === undefined || after === before || hasGeneratedHeader(before || after)) return;
      if (!(kind === "test" ? mayRigTests : mayRigSource)(before, after)) return;
      const { reviewSource, reviewTests } = await import("./rigged-results/review.ts");
      return (kind === "test" ? reviewTests : reviewSource)(change, { language, before, after }, context);
    },
  },
});
