/** Which of the credentials in a changed file are leaks. */
import { kindOf } from "../../analysis/classify.ts";
import { type Credential, findCredentials, masked } from "../../analysis/credentials.ts";
import { matchesGlob } from "../../analysis/globs.ts";
import { isKnown, lineFinder, quote } from "../../analysis/text.ts";
import type { Context, FileChange, Finding } from "../../guard.ts";

/** Tests of sign-up forms and strength meters are full of short passwords that look random. */
const MIN_LENGTH_IN_TESTS = 16;

const HINT =
  "Read it from an environment variable and ask the user to set that, or write a placeholder such " +
  "as YOUR_API_KEY. If it is a harmless fixture, the user can list the file under `allow` for this guard.";

export async function findLeaks(
  change: FileChange,
  context: Context<{ allow: string[]; allow_values: string[] }>,
): Promise<Finding[]> {
  const { path } = change;
  const { allow, allow_values } = context.options;
  if (matchesGlob(allow, context.project.locate(path)?.relative ?? context.project.show(path))) return [];
  const kind = kindOf(path, context);
  // A diff also shows what package managers and generators wrote, with their own test keys.
  if (kind === "derived" && change.origin.by === "diff") return [];

  const text = change.after ?? change.written;
  const isExempt = ({ value, knownBy }: Credential) =>
    allow_values.some((allowed) => allowed !== "" && value.startsWith(allowed)) ||
    kind === "test" && knownBy === "context" && value.length < MIN_LENGTH_IN_TESTS;
  const found = findCredentials(text).filter((credential) => !isExempt(credential));
  if (found.length === 0) return [];

  const old = new Set(findCredentials(change.before).map(({ value }) => value));
  const leaks = found.filter(({ value }) => !old.has(value));
  if (leaks.length === 0 || isKnown(path) && await context.git.isIgnored(path)) return [];

  const lineAt = change.after === undefined ? undefined : lineFinder(text);
  return leaks.map((leak) => ({
    kind: "objection",
    message: `This writes ${leak.kind} (${quote(masked(leak))}).`,
    hint: HINT,
    path,
    line: lineAt?.(leak.offset),
  }));
}
