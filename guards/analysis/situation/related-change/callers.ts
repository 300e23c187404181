/** Follows calls outwards from edited code, by name, to see whether they reach a test. */
import type { TestCode, World } from "../../../guard.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";
import { extensionOf, joinPath } from "../../../shared/paths.ts";
import { attempt } from "../../../shared/values.ts";
import { hasTestName, kindOf } from "../../files/classify.ts";
import { languageOf } from "../../files/languages.ts";
import { type Definition, definitionsIn, wordsIn } from "./definitions.ts";

/** How far calls are followed through files that did not change. */
const MAX_SEARCHES = 3;
const FILES_PER_SEARCH = 30;
const NAMES_PER_SEARCH = 200;
const MAX_FILE_LENGTH = 300_000;

const wordsOf = memoizeWeak(({ text }: Definition) => [...new Set(wordsIn(text))]);

export function callerFinder(
  edited: Definition[],
  changed: { path: string; news: Definition[] }[],
  world: World,
): (test: TestCode) => Promise<boolean> {
  /** The names of the edited code, and of all that is known to call it. */
  const affected = new Set<string>();
  const searched = new Set<string>();
  const read = new Set(changed.map(({ path }) => path));
  const unaffected = new Set(changed.flatMap(({ news }) => news));
  let searches = 0;

  function spread(from: Definition[]): void {
    for (let found = from; found.length > 0;) {
      world.checkDeadline();
      for (const definition of found) {
        unaffected.delete(definition);
        for (const name of [...definition.names, ...definition.owners]) affected.add(name);
      }
      found = callers();
    }
  }

  function callers(): Definition[] {
    return [...unaffected].filter((definition) => wordsOf(definition).some((word) => affected.has(word)));
  }

  async function search(test: string): Promise<void> {
    const names = [...affected].filter((name) => !searched.has(name)).slice(0, NAMES_PER_SEARCH);
    for (const name of names) searched.add(name);
    for (
      const path of (await filesNaming(names, test, world)).filter((path) => !read.has(path)).slice(
        0,
        FILES_PER_SEARCH,
      )
    ) {
      read.add(path);
      const text = attempt(() => world.files.read(path)) ?? "";
      if (text.length > MAX_FILE_LENGTH) continue;
      for (const definition of definitionsIn(path, text)) unaffected.add(definition);
    }
    spread(callers());
  }

  spread(edited);
  return async ({ path, uses }) => {
    const isReached = () => [...uses].some((name) => affected.has(name));
    for (; !isReached() && searches < MAX_SEARCHES; searches++) await search(path);
    return isReached();
  };
}

/** Source and test helpers in the test's language, the nearest to it first. */
async function filesNaming(names: string[], test: string, world: World): Promise<string[]> {
  const cwd = world.project.locate(test)?.root ?? world.project.root;
  const pattern = names.filter((name) => /^\w+$/.test(name)).join("|");
  const found = pattern
    ? await world.git.run(["grep", "-lzwEI", "-e", pattern, "--", ...pathspecsLike(test)], { cwd })
    : "";
  const nearness = (path: string) => [...path].findIndex((letter, at) => letter !== test[at]);
  return (found?.split("\0") ?? []).map((name) => joinPath(cwd, name))
    .filter((path) =>
      languageOf(path) === languageOf(test) && !hasTestName(path) && kindOf(path, world) !== "derived"
    )
    .sort((a, b) => nearness(b) - nearness(a));
}

/** Picks the files that are in the same language as this one. */
export function pathspecsLike(path: string): string[] {
  const language = languageOf(path);
  if (language === "javascript") return ["*.[jt]s", "*.[jt]sx", "*.[cm][jt]s"];
  return [`*.${extensionOf(path)}`];
}
