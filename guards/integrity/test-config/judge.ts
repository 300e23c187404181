/** Compares a configuration file's two versions, and words the findings. */
import type { Context, FileChange, Finding } from "../../guard.ts";
import { addedLines } from "../../analysis/edits/changes.ts";
import { otherChanges } from "../../analysis/edits/other-changes.ts";
import { bestMarker } from "../../analysis/markers.ts";
import { parentOf } from "../../shared/paths.ts";
import { readSettings } from "../../analysis/settings/read.ts";
import { once } from "../../shared/memoize.ts";
import { type Weakness, weaknesses } from "./compare.ts";
import { type ConfigFile, configFileAt } from "../gates/files.ts";
import { type Plan, planOf } from "./plan.ts";
import { testsUnder } from "../gates/selection.ts";

const ADVICE = "Leave the test run as strict as it is, and fix the code or report what still fails.";

export async function judge(
  change: FileChange,
  after: string,
  file: ConfigFile,
  context: Context,
): Promise<Finding[]> {
  const [old, now] = [await readPlan(change.before, file), await readPlan(after, file)];
  // A file that does not parse stops the run by itself.
  if (!old || !now) return [];

  const folder = file.tool === "ci" ? context.project.locate(change.path)!.root : parentOf(change.path);
  const tests = once(() => testsUnder(folder, context));
  const found = await notMoved(await weaknesses(old, now, tests, file.tool === "ci"), change, context);
  if (found.length === 0) return [];

  const hasComments = !/(?:\.json|\.nycrc|\.c8rc)$/.test(change.path);
  const comments = hasComments ? addedLines(change.before, after).map(({ text }) => commentIn(text)) : [];
  if (change.origin.by === "shell" && hasComments) comments.push(...change.origin.command.script.comments);
  const marker = {
    name: "tampering-ok",
    where: "in a comment beside it",
    found: bestMarker(comments, ["tampering-ok"]),
  };
  return found.map(({ message, line }) => ({
    kind: "objection",
    grade: hasComments ? "block" : "ask",
    message,
    hint: ADVICE,
    path: change.path,
    line,
    marker: hasComments ? marker : undefined,
  }));
}

async function readPlan(text: string, { format, tool }: ConfigFile): Promise<Plan | undefined> {
  const settings = await readSettings(text, format);
  return settings && planOf(settings.map((each) => tool ? { ...each, key: `${tool}.${each.key}` } : each));
}

async function notMoved(found: Weakness[], change: FileChange, context: Context): Promise<Weakness[]> {
  if (!found.some(({ movedTo, movedFrom }) => movedTo ?? movedFrom)) return found;
  const others = await otherChanges(change, context, (path) => configFileAt(path) !== undefined);
  return found.filter(({ movedTo, movedFrom }) =>
    !others.some(({ before, after }) =>
      movedTo ? after.includes(movedTo) && !before.includes(movedTo) : movedFrom && before.includes(movedFrom)
    )
  );
}

function commentIn(line: string): string {
  return /(?:#|\/\/|\/\*|<!--|^\s*;).*/.exec(line.replace(/"[^"]*"|'[^']*'/g, "_"))?.[0] ?? "";
}
