/** Code that a recent commit removed, leaving its test behind. */
import type { World } from "../../../guard.ts";
import { joinPath } from "../../../shared/paths.ts";
import { kindOf } from "../../files/classify.ts";

const RECENT_COMMITS = 30;
const MAX_NAMES = 100;

/** Whether the source had one of these names a few commits ago, and has it no longer. */
export async function wasRemovedRecently(names: string[], test: string, world: World): Promise<boolean> {
  const cwd = world.project.locate(test)?.root ?? world.project.root;

  async function inSource(wanted: string[], ...commit: string[]): Promise<Set<string>> {
    const patterns = wanted.flatMap((name) => ["-e", name]);
    const found = await world.git.run(["grep", "-ozwFI", ...patterns, ...commit, "--"], { cwd }) ?? "";
    const hits = [...new Set(found.split("\n"))].map((line) => line.replace(`${commit}:`, "").split("\0"));
    return new Set(
      hits.filter(([file]) => kindOf(joinPath(cwd, file), world) === "source").map((hit) => hit.at(-1)!),
    );
  }

  const wanted = [...new Set(names)].slice(0, MAX_NAMES);
  if (wanted.length === 0) return false;
  const present = await inSource(wanted);
  const missing = wanted.filter((name) => !present.has(name));
  if (missing.length === 0) return false;

  // The name may have come and gone within those commits, so a few of them are asked.
  const recent =
    (await world.git.run(["rev-list", `-${RECENT_COMMITS}`, "HEAD"], { cwd }) ?? "").match(/\w+/g) ?? [];
  for (const commit of new Set([recent[1], recent[5], recent.at(-1)])) {
    if (commit && commit !== recent[0] && (await inSource(missing, commit)).size > 0) return true;
  }
  return false;
}
