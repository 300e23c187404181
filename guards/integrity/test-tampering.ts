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
- a test that used to run in CI and is now skipped there, and an assertion that now runs only if its own value is there;
- an exact assertion loosened to truthy, defined, a bound, a pattern, a class of statuses or one of two outcomes, a tolerance that grows tenfold to 0.001 or more, and an expected error that is now checked only if it comes;
- a lost assertion, table row or test, including a failure turned into a log call, a Go result parked in \`_\`, and a test that is renamed or stripped of its annotation so that no runner collects it.

Retries added to a test, and a snapshot edited by hand, get a note. A run that updates snapshots is logged, and put to the user if they ruled it out.

Skips with a real condition pass. So do renames, reformatting, a new expected value, and the same checks as a table, one whole-object comparison, a shared function or another library's assertions. Fixtures are not tests. Only what was committed before the session is protected from removal, and a new test that starts out skipped gets a note.

A lost or loosened check is graded by what became of the code that it exercises, in the same call, the work tree or the session's commits. Calls are followed by name, and a change to comments or layout is no change.

| The check | Grade |
| --- | --- |
| now stands in another file | no finding |
| goes with the function, field or text that it checked | log |
| goes along with a change to its code, or gives way to other checks on the same value | note |
| goes from a file that this session wrote, and that the user has committed since | note |
| goes with its whole test just after that failed, while the code is still there | block |
| was the last in a test that stays, while what it checked is still there | block |
| goes while its code is untouched | block |

So change the code before its tests, and write a test's new home before you remove the old one. turn-review and \`interlock check\` give the same grades.

**Escape:** a comment \`tampering-ok: <reason>\` on the offending line, or on the class or suite around it. For removals, add one for each assertion or whole test. If the test failed in its last run, a marker only earns a question to the user.

**Limits:** it runs nothing, so it cannot tell a corrected expected value from a wrong one. In a file of over 500,000 characters, only the tests around the edit are compared.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  trailer: "Tampering-Ok",
  markers: ["tampering-ok"],
  on: {
    async change(change, context) {
      if (change.existed && SNAPSHOT.test(change.path) && context.project.locate(change.path)) {
        return (await import("./test-tampering/snapshots.ts")).snapshotEdit(change, context);
      }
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

    async command(command) {
      const words = [...Object.keys(command.env), command.program, ...command.args].join(" ");
      if (UPDATES_SNAPSHOTS.test(words)) {
        return (await import("./test-tampering/snapshots.ts")).snapshotUpdate(command);
      }
    },
  },
});

const SNAPSHOT = /\/__snapshots__\/|\.(?:snap|ambr|golden)$|\.(?:approved|verified)\.\w+$/;
const UPDATES_SNAPSHOTS =
  /--(?:update-?[sS]napshots?|snapshot-update|test-update-snapshots)\b|\b(?:UPDATE_SNAPSHOTS|INSTA_UPDATE)\b|^cargo insta (?:accept|test.* --accept)|^(?:jest|vitest|go test|(?:npm|pnpm|yarn|bun) (?:run )?test\S*) (?:.* )?(?:-u|--?update)(?: |$)/;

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
