/** Which of the credentials in a file must stay out of git. */
import type { World } from "../../guard.ts";
import { matchesConfiguredGlob } from "../../shared/configured-globs.ts";
import { extensionOf } from "../../shared/paths.ts";
import { fingerprint } from "../../shared/text.ts";
import { findCredentials } from "../credentials.ts";
import { kindOf } from "../files/classify.ts";
import { languageOf } from "../files/languages.ts";
import type { Credential } from "./credential.ts";

/** The options of the secrets guard. */
export interface Allowances {
  allow?: string[];
  allow_values?: string[];
}

const GUIDES = ["md", "mdx", "rst"];
const TEST_DATA = /(?:^|\/)(?:tests?|__tests__|spec|testdata|_*fixtures_*)\//;
/** Other people's code, which comes with its own test keys. */
const VENDORED = /(?:^|\/)(?:node_modules|vendor|third_party|site-packages|\.?venv|\.yarn)\//;

/** The credentials in `text` that `before` lacks, but for those that are allowed or made up. */
export function findLeaks(
  { path, text, before = "" }: { path: string; text: string; before?: string },
  { allow = [], allow_values = [] }: Allowances,
  world: Pick<World, "project" | "settings">,
): Credential[] {
  const name = world.project.locate(path)?.relative ?? world.project.show(path);
  if (matchesConfiguredGlob(allow, name)) return [];
  const isIllustration = kindOf(path, world) === "test" || TEST_DATA.test(name) ||
    GUIDES.includes(extensionOf(path));
  const inlineTestsAt = languageOf(path) === "rust" ? text.search(/^#\[cfg\(test\)\]\s*mod \w+ \{/m) : -1;
  const isExempt = ({ value, offset, mayBe }: Credential) =>
    allow_values.some((allowed) => allowed !== "" && value.startsWith(allowed)) ||
    mayBe === "variable" && languageOf(path) !== undefined ||
    mayBe === "made-up" && (isIllustration || inlineTestsAt >= 0 && offset > inlineTestsAt);
  const found = findCredentials(text).filter((credential) => !isExempt(credential));
  if (found.length === 0) return [];
  const old = new Set(findCredentials(before).map(({ value }) => value));
  return found.filter(({ value }) => !old.has(value));
}

/**
 * As `findLeaks`, for a file that a tool may have written. In generated output, where minified names look random,
 * only a provider's own format counts.
 */
export function findLeaksInAnyFile(...[file, allowances, world]: Parameters<typeof findLeaks>): Credential[] {
  if (kindOf(file.path, world) !== "derived") return findLeaks(file, allowances, world);
  if (isVendored(world.project.show(file.path))) return [];
  return findLeaks(file, allowances, world).filter(({ prefix }) => prefix > 0);
}

export function isVendored(relative: string): boolean {
  return VENDORED.test(relative);
}

/** A finding's subject. A few characters of the digest tell two values apart, and are too few to guess either by. */
export function subjectOf({ kind, value }: Credential): string {
  return `${kind} ${fingerprint(value).slice(-3)}`;
}
