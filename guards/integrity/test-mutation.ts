import { hasGeneratedHeader, kindOf } from "../analysis/files/classify.ts";
import { bestMarker } from "../analysis/markers.ts";
import { languageOf } from "../analysis/files/languages.ts";
import { isKnown, quote } from "../shared/text.ts";
import { type Context, defineGuard, type FileChange } from "../guard.ts";

export default defineGuard({
  id: "test-mutation",
  summary: "Blocks shell writes to a test whose result cannot be checked.",
  details: `
Interlock works out what most shell writes leave in a file: a literal heredoc, \`echo\`, \`printf\`, a copy, a patch,
\`sed\`, a simple \`perl -pi\`, and pipelines of these. test-tampering judges that text like any edit, so appending a test
or renaming a symbol with \`sed\` passes.

This guard blocks the remaining writes to a committed test: in-place \`awk\`, another program's output sent there by
\`>\`, \`tee\`, \`dd\` or \`mv\`, and an inline Python, Node or Ruby script. In a language that test-tampering does not read,
it also blocks a write that leaves a test with fewer lines.

Creating a test, reading one, reworking one that was never committed, and running a formatter all pass.

**Escape:** a comment \`# test-mutate-ok: <reason>\` anywhere in the command. A session started with
\`INTERLOCK_INTEGRATOR=1\` owns test edits at merge time, and is exempt.

**Limits:** a script that is already on disk is not looked into. turn-review sees what it did.`,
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
        grade: "block",
        path: change.path,
        subject: "",
        message: `${quote(program) || "A redirect"} ${fault}.`,
        hint: "Change tests with the Edit tool, where the change can be checked.",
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
  if (!change.existed || kindOf(path, context) !== "test") return;

  const { before, after } = change;
  const shortens = after !== undefined && !languageOf(path) && countLines(after) < countLines(before);
  if (after !== undefined && !shortens || hasGeneratedHeader(before)) return;
  if (await context.git.committed(path) === null && !wasMovedHere(path, context)) return;
  return shortens ? "removes lines from this test" : "writes this test, and the result cannot be worked out";
}

function wasMovedHere(path: string, { effects, files }: Context): boolean {
  return !files.stat(path) && effects.some((effect) => effect.kind === "move" && path.startsWith(effect.to));
}

function countLines(text: string): number {
  return text.split("\n").filter((line) => line.trim() !== "").length;
}
