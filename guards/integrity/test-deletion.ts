import { isDerived, kindOf } from "../analysis/files/classify.ts";
import { isKnown } from "../shared/text.ts";
import { type Context, defineGuard, type Move, type Removal, type Untracking } from "../guard.ts";

export default defineGuard({
  id: "test-deletion",
  summary: "Blocks deleting committed tests, or moving them out of the suite.",
  details: `
Follows each committed test through the whole command line, and objects when it ends up deleted or no longer a test.
That covers \`rm\`, \`git rm\` (\`--cached\` too), \`mv\`, \`find -delete\`, \`xargs\`, loops, wildcards, inline scripts and patches, on the test
itself or on a folder above it. A test also leaves the suite when it gets a name that its runner does not collect, or
is parked in a folder such as \`disabled\`, \`old\` or \`.attic\`.

The file is graded by the tests in it, as test-tampering grades them: it is only logged when their code goes too, and gets
a note when their code changed and they did not just fail. A file whose tests now stand in another may be deleted, and so
may one that only this session committed, or nobody. So may fixtures, caches, built copies and anything outside the project. Moves
within the suite pass, and a test that is removed and written again is judged by test-tampering. Where git cannot say
what is committed, every test counts.

**Escape:** a comment \`# delete-tests-ok: <reason>\` anywhere in the command.

**Limits:** a path that only running the command could tell counts only when it lies in a test folder.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  trailer: "Delete-Tests-Ok",
  markers: ["delete-tests-ok"],
  on: {
    removal: (removal, context) => check(removal, removal.path, context),
    untracking: (untracking, context) => check(untracking, untracking.path, context),
    move: (move, context) => check(move, move.from, context),
  },
});

async function check(effect: Removal | Move | Untracking, path: string, context: Context) {
  const relative = context.project.locate(path)?.relative;
  if (relative === undefined) return;
  const mayHoldTests = !isKnown(path) || kindOf(path, context) === "test" ||
    !isDerived(`${relative}/`) && context.files.stat(path, { link: true })?.kind === "folder";
  if (mayHoldTests) return (await import("./test-deletion/report.ts")).report(effect, context);
}
