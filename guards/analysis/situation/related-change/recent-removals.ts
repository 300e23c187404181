/** Code that a recent commit removed, leaving its test behind. */
import type { World } from "../../../guard.ts";
import { joinPath } from "../../../shared/paths.ts";
import { kindOf } from "../../files/classify.ts";
import { pathspecsLike } from "./callers.ts";
import { wordsIn } from "./definitions.ts";

const RECENT_COMMITS = 30;
/** Each name costs a search of the repository. */
const MAX_SEARCHES = 20;

/** Tells whether a recent commit took one of these names out of the source, which now has it nowhere. */
export function removalFinder(world: World): (names: string[], test: string) => Promise<boolean> {
  const removedNames = new Map<string, Set<string>>();
  const isGone = new Map<string, boolean>();

  return async (names, test) => {
    if (names.length === 0) return false;
    const cwd = world.project.locate(test)?.root ?? world.project.root;
    const isSource = (name: string) => kindOf(joinPath(cwd, name), world) === "source";
    const files = pathspecsLike(test);

    if (!removedNames.has(files[0])) {
      const options = [
        "-p",
        "-U0",
        "--format=",
        "--no-prefix",
        "--relative",
        "--no-ext-diff",
        "--no-textconv",
        "--no-color",
      ];
      const recent = await world.git.run(["rev-list", `-${RECENT_COMMITS}`, "HEAD"], { cwd });
      const log = recent &&
        await world.git.run([
          "log",
          "-m",
          "--no-walk",
          "--stdin",
          "--diff-filter=MD",
          ...options,
          "--",
          ...files,
        ], { cwd, stdin: recent });
      removedNames.set(files[0], namesRemovedIn(log ?? "", isSource));
    }
    for (const name of names.filter((name) => removedNames.get(files[0])!.has(name))) {
      if (!isGone.has(name) && isGone.size < MAX_SEARCHES) {
        const found = await world.git.run(["grep", "-lzwFI", "-e", name], { cwd });
        isGone.set(name, !found?.split("\0").some(isSource));
      }
      if (isGone.get(name)) return true;
    }
    return false;
  };
}

function namesRemovedIn(log: string, isSource: (name: string) => boolean): Set<string> {
  const diffs = log.split(/^diff --git /m).filter((diff) =>
    isSource(/^--- (.*?)\t?$/m.exec(diff)?.[1] ?? "")
  );
  return new Set(diffs.flatMap((diff) => diff.match(/^-.*/gm) ?? []).flatMap(wordsIn));
}
