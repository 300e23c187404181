/** Objects to each new credential in a changed file. */
import { masked } from "../../analysis/credentials.ts";
import {
  type Allowances,
  findLeaks,
  findLeaksInAnyFile,
  subjectOf,
} from "../../analysis/credentials/leaks.ts";
import { readableSides } from "../../analysis/edits/changes.ts";
import { isKnown, lineFinder, quote } from "../../shared/text.ts";
import type { Context, FileChange, Finding } from "../../guard.ts";

const HINT =
  "Read it from an environment variable and ask the user to set that, or write a placeholder such " +
  "as YOUR_API_KEY. If it is a harmless fixture, the user can list the file under `allow` for this guard.";

export async function judgeWrite(change: FileChange, context: Context<Allowances>): Promise<Finding[]> {
  const { path } = change;
  const { before, after } = readableSides(change, context.files);
  const text = after ?? change.written;
  const find = change.origin.by === "diff" ? findLeaksInAnyFile : findLeaks;
  const leaks = find({ path, text, before }, context.options, context);
  if (leaks.length === 0 || isKnown(path) && await context.git.isIgnored(path)) return [];

  const lineAt = after === undefined ? undefined : lineFinder(text);
  return leaks.map((leak) => ({
    kind: "objection",
    grade: "block",
    message: `This writes ${leak.kind} (${quote(masked(leak))}).`,
    hint: HINT,
    subject: subjectOf(leak),
    path,
    line: lineAt?.(leak.offset),
  }));
}
