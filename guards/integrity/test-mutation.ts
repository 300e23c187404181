import { hasGeneratedHeader, isFixture, kindOf } from "../analysis/files/classify.ts";
import { bestMarker } from "../analysis/markers.ts";
import { languageOf } from "../analysis/files/languages.ts";
import { isKnown, quote } from "../shared/text.ts";
import { type Context, defineGuard, type FileChange } from "../guard.ts";

export default defineGuard({
  id: "test-mutation",
  summary: "Blocks shell writes to a test whose result nothing would check.",
  details: `
Interlock works out what most shell writes leave in a file: a literal heredoc, \`echo\`, \`printf\`, a copy, a patch,
\`sed\`, a simple \`perl -pi\`, pipelines of these, and an inline Python, Node or Ruby script that reads a file, replaces or
splices text and writes it back. test-tampering judges that text like any edit.

Any other write to a committed test, such as in-place \`awk\` or another program's output, is left to turn-review, which
sees the result. This guard logs it. It blocks the write only where that review would not see it: outside git, with
turn-review or test-tampering off, or in a language that test-tampering does not read. In such a language it also blocks
a write that leaves a test with fewer lines.

Creating a test, reading one, reworking one that was never committed, and running a formatter all pass.

**Escape:** a comment \`# test-mutate-ok: <reason>\` anywhere in the command. A session started with
\`INTERLOCK_INTEGRATOR=1\` owns test edits at merge time, and is exempt.

**Limits:** a committed script is not looked into. turn-review sees what it did.`,
  mode: "on",
  selections: ["recommended"],
  markers: ["test-mutate-ok"],
  on: {
    async change(change, context) {
      if (change.origin.by !== "shell" || context.integrator) return;
      const fault = await faultOf(change, context);
      if (fault === undefined) return;

      const { program, script } = change.origin.command;
      return {
        kind: "objection",
        grade: await willBeReviewed(change, context) ? "log" : "block",
        path: change.path,
        subject: "",
        message: `${quote(program) || "A redirect"} ${fault}.`,
        hint: "Change tests with the Edit tool, where the change can be checked.",
        act: { verb: "edit", targets: [change.path], onTests: true },
        marker: {
          name: "test-mutate-ok",
          where: "in a comment on the command",
          found: bestMarker(script.comments, ["test-mutate-ok"]),
        },
      };
    },
  },
});

async function faultOf(change: FileChange, context: Context): Promise<string | undefined> {
  const { path } = change;
  if (!isKnown(path)) {
    if (change.how !== "edit") return;
    const tests = await (await import("../analysis/shell/partial-paths.ts")).testsLike(path, context);
    return tests.length > 0 ? "edits a file in a test folder, and which one cannot be worked out" : undefined;
  }
  if (!change.existed || kindOf(path, context) !== "test" || isFixture(context.project.show(path))) return;

  const { before, after } = change;
  const shortens = after !== undefined && !languageOf(path) && countLines(after) < countLines(before);
  if (after !== undefined && !shortens || hasGeneratedHeader(before)) return;
  if (await context.git.committed(path) === null && !wasMovedHere(path, context)) return;
  return shortens ? "removes lines from this test" : "writes this test, and the result cannot be worked out";
}

/** Whether test-tampering will see the result when the turn ends. */
async function willBeReviewed({ path }: FileChange, context: Context): Promise<boolean> {
  if (!context.isOn("turn-review") || !context.isOn("test-tampering")) return false;
  if (!languageOf(path) || await context.git.committed(path) === undefined) return false;
  const { readTurnStart } = await import("../analysis/situation/ownership/turn-start.ts");
  return readTurnStart(context.session).time > 0;
}

function wasMovedHere(path: string, { effects, files }: Context): boolean {
  return !files.stat(path) && effects.some((effect) => effect.kind === "move" && path.startsWith(effect.to));
}

function countLines(text: string): number {
  return text.split("\n").filter((line) => line.trim() !== "").length;
}
