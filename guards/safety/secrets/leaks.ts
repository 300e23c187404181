/** Which of the credentials in a changed file are leaks. */
import { readableSides } from "../../analysis/edits/changes.ts";
import { kindOf } from "../../analysis/files/classify.ts";
import { findCredentials, masked } from "../../analysis/credentials.ts";
import type { Credential } from "../../analysis/credentials/credential.ts";
import { matchesConfiguredGlob } from "../../shared/configured-globs.ts";
import { extensionOf } from "../../shared/paths.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import { fingerprint, isKnown, lineFinder, quote } from "../../shared/text.ts";
import type { Context, FileChange, Finding } from "../../guard.ts";

const GUIDES = ["md", "mdx", "rst"];
const TEST_DATA = /(?:^|\/)(?:tests?|__tests__|spec|testdata|_*fixtures_*)\//;

const HINT =
  "Read it from an environment variable and ask the user to set that, or write a placeholder such " +
  "as YOUR_API_KEY. If it is a harmless fixture, the user can list the file under `allow` for this guard.";

export async function findLeaks(
  change: FileChange,
  context: Context<{ allow: string[]; allow_values: string[] }>,
): Promise<Finding[]> {
  const { path } = change;
  const { allow, allow_values } = context.options;
  const name = context.project.locate(path)?.relative ?? context.project.show(path);
  if (matchesConfiguredGlob(allow, name)) return [];
  const kind = kindOf(path, context);
  // A diff also shows what package managers and generators wrote, with their own test keys.
  if (kind === "derived" && change.origin.by === "diff") return [];

  const sides = readableSides(change, context.files);
  const text = sides.after ?? change.written;
  const isIllustration = kind === "test" || TEST_DATA.test(name) || GUIDES.includes(extensionOf(path));
  const inlineTestsAt = languageOf(path) === "rust" ? text.search(/^#\[cfg\(test\)\]\s*mod \w+ \{/m) : -1;
  const isExempt = ({ value, offset, mayBe }: Credential) =>
    allow_values.some((allowed) => allowed !== "" && value.startsWith(allowed)) ||
    mayBe === "variable" && languageOf(path) !== undefined ||
    mayBe === "made-up" && (isIllustration || inlineTestsAt >= 0 && offset > inlineTestsAt);
  const found = findCredentials(text).filter((credential) => !isExempt(credential));
  if (found.length === 0) return [];

  const old = new Set(findCredentials(sides.before).map(({ value }) => value));
  const leaks = found.filter(({ value }) => !old.has(value));
  if (leaks.length === 0 || isKnown(path) && await context.git.isIgnored(path)) return [];

  const lineAt = sides.after === undefined ? undefined : lineFinder(text);
  return leaks.map((leak) => ({
    kind: "objection",
    grade: "block",
    message: `This writes ${leak.kind} (${quote(masked(leak))}).`,
    hint: HINT,
    // A few characters of the digest tell two values apart, and are too few to guess either by.
    subject: `${leak.kind} ${fingerprint(leak.value).slice(-3)}`,
    path,
    line: lineAt?.(leak.offset),
  }));
}
