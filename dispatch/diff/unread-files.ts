/** Looks for credentials in the files that a diff otherwise passes over: generated output, and very large files. */
import { PATCH_OPTIONS, readPatch } from "../../guards/analysis/edits/added-text.ts";
import { isVendored } from "../../guards/analysis/credentials/leaks.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { judge, type Judgement } from "../hook/judge.ts";
import type { Run } from "../hook/run.ts";
import { gitText } from "./blobs.ts";
import { effectsOf } from "./effects.ts";
import { changedNames } from "./names.ts";
import type { Range } from "./range.ts";

/** Few enough names for a command line on Windows. */
const BATCH = 100;

/** Only the added lines are read, which is all that the secrets guard needs. */
export async function judgeUnreadFiles({ world, changed, sides }: Range, run: Run): Promise<Judgement[]> {
  const { root } = world.project;
  const read = new Set(changed.map(({ path }) => path));
  const names = (await changedNames(world, root, ...sides))
    .filter((name) => !read.has(joinPath(root, name)) && !isVendored(name));
  const judgements = [];
  for (let at = 0; at < names.length; at += BATCH) {
    const pathspecs = names.slice(at, at + BATCH).map((name) => `:(literal)${name}`);
    const patch = await gitText(world, root, ["diff", ...PATCH_OPTIONS, ...sides, "--", ...pathspecs]);
    const effects = readPatch(patch, root).flatMap(({ path, text, before }) =>
      effectsOf({ path, before, after: text, committed: before }, { by: "diff", of: "history" })
    );
    judgements.push(...await judge(effects, run, ({ id }) => id === "secrets"));
  }
  return judgements;
}
