/** Which committed tests a change of patterns leaves out. */
import type { Context } from "../../guard.ts";
import { hasTestName, kindOf } from "../../analysis/classify.ts";
import { matchesGlob } from "../../analysis/globs.ts";
import { relativeTo } from "../../analysis/paths.ts";
import { languageOf } from "../../analysis/source/languages.ts";

/** Committed tests that still exist under a folder, relative to it. Undefined when git cannot say. */
export async function testsUnder(folder: string, context: Context): Promise<string[] | undefined> {
  const committed = await context.git.committedUnder(folder);
  return committed?.filter((path) =>
    !/\/(?:fixtures?|__fixtures__|testdata|helpers?|support|utils)\/|\/(?:conftest|__init__|setup\w*|helpers?|utils?)\.\w+$/
      .test(path.slice(folder.length)) &&
    kindOf(path, context) === "test" && context.files.stat(path)
  ).map((path) => relativeTo(folder, path) ?? path);
}

/**
 * Runners take globs, regular expressions, test ids and class names, often in the same option. All are read
 * as a glob, which keeps a pattern from a file out of the regular expression engine.
 */
export function selects(pattern: string, test: string): boolean {
  // As a glob, which is how it is used, this is only the hidden files.
  if (pattern === ".*") return false;
  // No real pattern has so many wildcards, and matching one could take minutes.
  if ((pattern.match(/\*+/g)?.length ?? 0) > 6) return true;
  const path = pattern.slice(0, 300).replace(/::.*|^<rootDir>\/?|^\.\/|(?<=^|\/)\.\.\.$/g, "")
    .replace(/\\(.)/g, "$1").replace(
      /\.[*+](?!$)|^\.\*|\.\*\$$/g,
      (wild) => pattern.includes("**") ? wild : "*",
    )
    .replace(/[?*+@]?\(([^()]*)\)\??|\[(\w+)\]/g, (whole, group?: string, letters?: string) => {
      const choices = group?.split("|") ?? [...letters ?? ""];
      return `{${choices.join(",")}${/^[?*]|\?$/.test(whole) ? "," : ""}}`;
    }).replace(/x\?/g, "{x,}").replace(/^\^|\$$|\.class$/g, "");
  if (/^[./]*$/.test(path)) return true;
  return path.split("|").some((choice) => {
    const bare = choice.replace(/^\/+|\/+$/g, "");
    const className = /^[\w*]+(?:\.[\w*]+)*\.[A-Z*][\w*]*/.exec(bare)?.[0].replaceAll(".", "/");
    const forms = [bare, `${bare}.*`, ...className ? [`${className}.*`] : []];
    if (bare.includes(".")) forms.push(`*${bare}`, `*${bare}.*`);
    return matchesGlob(forms.map((form) => `**/${form}`), test);
  });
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
