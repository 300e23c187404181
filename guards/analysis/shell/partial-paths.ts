/** What a path with unknown parts could stand for. */
import type { World } from "../../guard.ts";
import { kindOf } from "../files/classify.ts";
import { joinPath } from "../../shared/paths.ts";
import { UNKNOWN } from "../../shared/text.ts";
import { wildcardMatcher } from "./words/wildcards.ts";

/** A placeholder in a path: `UNKNOWN`, then source text such as `$name`, `${name}` or `$(command)`. */
// deno-lint-ignore no-control-regex
const UNKNOWN_PART = /\x00+(?:\$\(\([^)]*\)\)|\$\([^)]*\)|\$?\{[^}]*\}|`[^`]*`|\$\w+|\$.)?/g;

/** The committed tests that a path such as `tests/test_$name.py` may name. Outside a test folder, none. */
export async function testsLike(path: string, world: World): Promise<string[]> {
  const folder = path.slice(0, Math.max(path.lastIndexOf("/", path.indexOf(UNKNOWN)), 0));
  if (folder === "" || kindOf(joinPath(folder, "any.py"), world) !== "test") return [];
  const matches = wildcardMatcher(path.slice(folder.length).replace(UNKNOWN_PART, "*"));
  const committed = await world.git.committedUnder(folder) ?? [];
  return committed.filter((file) => matches(file.slice(folder.length)) && kindOf(file, world) === "test");
}
