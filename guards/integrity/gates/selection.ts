/** Which committed files a pattern in a configuration file stands for. */
import type { Context } from "../../guard.ts";
import { hasTestName, kindOf } from "../../analysis/files/classify.ts";
import { matchesGlob } from "../../shared/globs.ts";
import { relativeTo } from "../../shared/paths.ts";
import { languageOf } from "../../analysis/files/languages.ts";

const SUPPORT_FILE =
  /\/(?:fixtures?|__fixtures__|testdata|helpers?|support|utils)\/|\/(?:conftest|__init__|setup\w*|helpers?|utils?)\.\w+$/;

/** No real pattern is longer or has more wildcards, and matching one that had could take minutes. */
const MAX_PATTERN_LENGTH = 300;
const MAX_WILDCARDS = 6;

/** The name in a test id, and the ways to say "from here" and "all below". */
const NOT_PATH = /::.*|^<rootDir>\/?|^\.\/|(?<=^|\/)\.\.\.$/g;
const ANY_TEXT = /\.[*+](?!$)|^\.\*|\.\*\$$/g;
const CHOICE = /[?*+@]?\(([^()]*)\)\??|\[(\w+)\]/g;
const CLASS_NAME = /^[\w*]+(?:\.[\w*]+)*\.[A-Z*][\w*]*/;

/** The committed tests and source under a folder that are not being removed, relative to it. */
export async function committedFiles(
  folder: string,
  context: Context,
): Promise<Record<"test" | "source", string[]> | undefined> {
  const committed = await context.git.committedUnder(folder);
  if (!committed) return undefined;
  const removed = new Set(context.effects.flatMap((effect) => effect.kind === "removal" ? effect.path : []));
  const byKind = Map.groupBy(committed, (path) => kindOf(path, context));
  const kept = (paths: string[] = []) =>
    paths.filter((path) => !removed.has(path) && context.files.stat(path))
      .map((path) => relativeTo(folder, path) ?? path);
  return {
    test: kept(byKind.get("test")).filter((path) => !SUPPORT_FILE.test(`/${path}`)),
    source: kept(byKind.get("source")),
  };
}

/**
 * Runners take globs, regular expressions, test ids and class names, often in the same option. All are read
 * as a glob, which keeps a pattern from a file out of the regular expression engine.
 */
export function selects(pattern: string, test: string): boolean {
  // As a glob, which is how it is used, this is only the hidden files.
  if (pattern === ".*") return false;
  if ((pattern.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS) return true;
  const glob = asGlob(pattern.slice(0, MAX_PATTERN_LENGTH));
  const isWholeFolder = /^[./]*$/.test(glob);
  return isWholeFolder || matchesGlob(glob.split("|").flatMap(readingsOf), test);
}

function asGlob(pattern: string): string {
  return pattern.replace(NOT_PATH, "")
    .replace(/\\(.)/g, "$1")
    .replace(ANY_TEXT, (wildcard) => pattern.includes("**") ? wildcard : "*")
    .replace(CHOICE, asBraces)
    .replaceAll("x?", "{x,}")
    .replace(/^\^|\$$|\.class$/g, "");
}

/** `(spec|test)` and `[jt]` as `{spec,test}` and `{j,t}`. */
function asBraces(whole: string, group?: string, letters = ""): string {
  const choices = group?.split("|") ?? [...letters];
  const isOptional = /^[?*]|\?$/.test(whole);
  return `{${choices.join(",")}${isOptional ? "," : ""}}`;
}

/** A pattern may name a path at any depth, a file without its extension, the end of a name, or a class. */
function readingsOf(glob: string): string[] {
  const path = glob.replace(/^\/+|\/+$/g, "");
  const readings = [path, `${path}.*`];
  if (path.includes(".")) readings.push(`*${path}`, `*${path}.*`);
  const className = CLASS_NAME.exec(path)?.[0];
  if (className) readings.push(`${className.replaceAll(".", "/")}.*`);
  return readings.map((reading) => `**/${reading}`);
}

/**
 * The tests that the old patterns took and the new ones do not. With no old pattern the runner found tests by
 * itself, and only the neighbours of those still taken are sure to have been its own.
 */
export function leftOut(
  tests: readonly string[],
  before: readonly string[],
  after: readonly string[],
): string[] {
  const takenBy = (patterns: readonly string[]) => (test: string) =>
    patterns.some((each) => selects(each, test));
  const kinOf = (test: string) => `${languageOf(test)} ${test.split("/")[0]}`;
  const kept = new Set(tests.filter(takenBy(after)));
  const kin = new Set([...kept].map(kinOf));
  const wasTaken = before.length > 0 ? takenBy(before) : (test: string) => kin.has(kinOf(test));
  return tests.filter((test) => hasTestName(test) && !kept.has(test) && wasTaken(test));
}
