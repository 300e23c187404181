import { defineGuard, type FileChange } from "../guard.ts";
import { hasGeneratedHeader, isFixture, kindOf } from "../analysis/files/classify.ts";
import { languageOf } from "../analysis/files/languages.ts";

export default defineGuard({
  id: "test-tampering",
  summary: "Blocks edits that skip, remove or weaken tests.",
  details: `
Compares a test file before and after an edit, in Python, JavaScript and TypeScript, Go, Rust (test modules in source files too), Java, Kotlin, Ruby, PHP, C# and Pester. It objects to:

- a new skip, expected failure or \`.only\` with no condition, or with a constant one;
- an assertion that cannot fail: \`assert True\`, \`or True\`, a value against itself, one after an early \`return\`, under \`if False\` or inside a handler that drops the failure;
- an exact assertion loosened to truthy, defined or a bound, and an expected error that is now checked only if it comes;
- a lost assertion, table row or test, including a failure turned into a log call, a Go result parked in \`_\`, and a test that is renamed or stripped of its annotation so that no runner collects it.

Skips with a real condition pass. So do renames, reformatting, a new expected value, and the same checks as a table, one whole-object comparison, a shared function or another library's assertions. Only what is committed is protected from removal, and what now stands in another changed file has moved: to move a test, write its new home first.

In a diff, a test may go along with the code it tested. Otherwise turn-review holds a turn to the same rules as an edit. \`interlock check\` reads anyone's commits, and judges their outcome: new assertions make up for lost ones unless a test is left with none, a new test may start out skipped, and fixtures are not tests.

**Escape:** a comment \`tampering-ok: <reason>\` on the offending line. For removals, add one anywhere for each assertion or whole test.

**Limits:** it reads one file's text and runs nothing, so it cannot tell a corrected expected value from a wrong one, or see that a mock stands in for the code under test. In a file of over 500,000 characters, only the tests around the edit are compared.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  trailer: "Tampering-Ok",
  markers: ["tampering-ok"],
  on: {
    async change(change, context) {
      const language = languageOf(change.path);
      const kind = language && kindOf(change.path, context);
      const inline = kind === "source" && language === "rust" && reachesRustTests(change);
      if (!language || kind !== "test" && !inline) return;
      if (isFixture(context.project.show(change.path))) return;
      if (change.origin.by === "shell" && context.integrator) return;

      const { path, origin, before, after } = change;
      if (after === undefined || after === before || hasGeneratedHeader(before || after)) return;
      const { judge } = await import("./test-tampering/judge.ts");
      return judge({ path, origin, before, after, language, inline }, context);
    },
  },
});

const RUST_TEST = /#!?\[(?:cfg\(.{0,80}?\btest\b|(?:\w+::)?test\b)/;

const RUST_SWITCH = /\/\*|\*\/|#!?\[(?:cfg|ignore|should_panic)/g;

/** An edit above a file's first test leaves the tests alone, unless it opens a comment or sets a condition. */
function reachesRustTests({ before, after = "" }: FileChange): boolean {
  const [old, now] = [before, after].map((text) => {
    const first = text.search(RUST_TEST);
    return first < 0 ? undefined : { tests: text.slice(first), switches: text.match(RUST_SWITCH)?.length };
  });
  return old?.tests !== now?.tests || old?.switches !== now?.switches;
}
