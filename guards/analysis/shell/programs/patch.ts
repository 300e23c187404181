/** Programs that apply a patch. */
import { readArguments } from "../../../shared/getopt.ts";
import { analysePatch } from "../../edits/patch.ts";
import { isKnown } from "../../../shared/text.ts";
import { addedText, applyDiff, readDiff } from "../editing/unified-diff.ts";
import { openFile, removePath, writeFile } from "../files.ts";
import { movedTo, pathOf, type Program, type ProgramRun } from "../state.ts";
import { computed, knownText, settle, SILENT, UNKNOWN_STREAM } from "../streams.ts";
import { movePath } from "./copy.ts";

export const programs: Record<string, Program> = {
  async patch(run) {
    const { operands, has, value } = readArguments(run.args, {
      valued: "p i d o r F B z strip input directory output reject-file fuzz",
    });
    if (has("dry-run", "C", "check", "o", "output")) return UNKNOWN_STREAM;
    const inner = movedTo(run, value("d", "directory") ?? ".");
    const patch = await settle(openFile(inner, value("i", "input") ?? operands[1] ?? "-"));
    const strip = Number(value("p", "strip") ?? Infinity);
    const applied = applyPatch(
      inner,
      patch.read(),
      has("R", "reverse"),
      (path) => operands[0] ?? stripped(path, strip),
    );
    if (!applied && operands.length > 0) writeFile(inner, operands[0], "edit", UNKNOWN_STREAM);
    return UNKNOWN_STREAM;
  },

  /** `apply_patch`. */
  async other(run) {
    const { world, effects, disk } = run.analysis;
    const text = run.args[0] ?? (await settle(run.stdin)).read();
    for (const effect of analysePatch(text, run.scope.cwd, { by: "shell", command: run.command }, world)) {
      effects.push(effect);
      if (effect.kind === "change") disk.plan(effect.path, { kind: "file", change: effect });
      if (effect.kind === "removal") disk.plan(effect.path, { kind: "gone" });
    }
    return UNKNOWN_STREAM;
  },
};

export async function gitApply(run: ProgramRun, args: string[]): Promise<void> {
  const { operands, has, value } = readArguments(args, {
    valued: "p C directory exclude include whitespace",
  });
  if (has("cached") || has("check", "stat", "numstat", "summary") && !has("apply")) return;
  const inner = movedTo(run, value("directory") ?? ".");
  for (const word of operands.length > 0 ? operands : ["-"]) {
    const patch = await settle(openFile(run, word));
    applyPatch(inner, patch.read(), has("R", "reverse"), (path) => stripped(path, Number(value("p") ?? 1)));
  }
}

/** Records the changes of a unified diff. Returns false if the text is not one. */
function applyPatch(
  run: ProgramRun,
  text: string,
  reverse: boolean,
  wordFor: (path: string) => string,
): boolean {
  const diffs = readDiff(text, reverse);
  for (const diff of diffs) {
    const [from, to] = [diff.from, diff.to].map((path) => path === undefined ? undefined : wordFor(path));
    if (to === undefined) {
      removePath(run, from ?? "", false);
      continue;
    }
    // Outside git, two names usually mean an original and its copy, of which the one that exists is patched.
    const exists = (word: string) => run.analysis.disk.kind(pathOf(run, word)) !== undefined;
    const renames = from !== undefined && !exists(to) && run.command.program === "git";
    if (renames) movePath(run, from, pathOf(run, to));
    const target = from !== undefined && !exists(to) && exists(from) ? from : to;
    if (diff.hunks.length === 0) continue;

    const old = from === undefined ? SILENT : openFile(run, target);
    const result = () =>
      isKnown(text) && knownText(old) !== undefined ? applyDiff(old.read(), diff) : undefined;
    writeFile(run, target, from === undefined ? "overwrite" : "edit", computed(result, addedText(diff)));
  }
  return diffs.length > 0;
}

function stripped(path: string, count: number): string {
  const segments = path.split("/");
  return segments.slice(Math.min(count, segments.length - 1)).join("/");
}
