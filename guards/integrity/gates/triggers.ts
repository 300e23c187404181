/** Cheap tests that spare an ordinary edit or removal the rest of test-config and silenced-checks. */
import { hasGeneratedHeader, isDerived, isFixture, kindOf } from "../../analysis/files/classify.ts";
import { changedSpan, sourceTexts } from "../../analysis/source/texts.ts";
import type { Context, FileChange, Move, Removal } from "../../guard.ts";
import { baseName } from "../../shared/paths.ts";
import { configFileAt } from "./files.ts";

export function changesSettings({ path }: FileChange, { project }: Context): boolean {
  const relative = project.locate(path)?.relative;
  return relative !== undefined && configFileAt(relative) !== undefined && !isDerived(relative);
}

/** From the project's root. Empty for a path outside it. */
function leavingPath(effect: Removal | Move, project: Context["project"]): string {
  return project.locate(effect.kind === "move" ? effect.from : effect.path)?.relative ?? "";
}

export function mayRemoveCi(effect: Removal | Move, { project }: Context): boolean {
  const relative = leavingPath(effect, project);
  return /^\.(?:github(?:\/workflows)?|circleci|buildkite)$/.test(relative) ||
    configFileAt(relative)?.tool === "ci";
}

/** Files that hold one checker's settings, and nothing else. */
const CHECKER_SETTINGS =
  /lint|ruff|mypy|flake8|pyright|biome|golangci|rubocop|phpstan|psalm|detekt|pre-commit/;

export function removesCheckerSettings(effect: Removal | Move, { project }: Context): boolean {
  const relative = leavingPath(effect, project);
  const name = baseName(relative);
  return CHECKER_SETTINGS.test(name) && !/ignore|todo/.test(name) && configFileAt(name) !== undefined &&
    !isDerived(relative) && !isFixture(relative);
}

/** Whether the changed lines of a person's source or test hold one of these words, in any case. */
export function changedSourceHas(words: string[], change: FileChange, context: Context): boolean {
  const kind = kindOf(change.path, context);
  const texts = kind === "derived" || kind === "outside" ? undefined : sourceTexts(change);
  if (!texts) return false;
  const { before, after = before + change.written } = texts;
  const { start, end } = changedSpan(before, after);
  const changed = after.slice(start, end).toLowerCase();
  return words.some((word) => changed.includes(word)) && !hasGeneratedHeader(change.existed ? before : after);
}
