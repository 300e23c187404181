/** `find`. Inside the project it is run against the planned disk; elsewhere, what it finds is left unknown. */
import { baseName, joinPath, parentOf } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { unroll } from "../loops.ts";
import { removePath } from "../files.ts";
import { deeper, movedTo, pathOf, type Program, type ProgramRun, unknown } from "../state.ts";
import { computed, concatenate, joinLines, SILENT, type Stream, UNKNOWN_STREAM } from "../streams.ts";
import { walk } from "../words/walk.ts";
import { Expression, type FindAction, type FindCandidate } from "./find-expression.ts";
import { isReadOnly } from "./read-only.ts";

export const programs: Record<string, Program> = {
  async other(outer) {
    const args = outer.args.slice(Math.max(outer.args.findIndex((arg) => !/^-[HLPEXdsx]$/.test(arg)), 0));
    const split = args.findIndex((arg) => /^-.|^[(!]$/.test(arg));
    const starts = split === 0 || args.length === 0 ? ["."] : args.slice(0, split < 0 ? undefined : split);
    const expression = new Expression(split < 0 ? [] : args.slice(split), outer, outer.args[0] === "-E");
    const { actions } = expression;
    const emptying = new Map<string, string>();
    const run = { ...outer, emptying };

    // A search that only feeds `grep` or the like is not worth a walk through the whole project.
    const harmless = actions.every(({ words, name }) => /^(?:exec|ok)/.test(name) && isReadOnly(words));
    for (const start of starts) {
      if (removesAll(expression)) {
        removePath({ ...run, emptying: new Map([[start, pathOf(run, start)]]) }, start, true);
        continue;
      }
      const counts = actions.map(({ files }) => files.length);
      if (harmless || !search(run, start, expression)) guess(start, expression);
      for (const [index, { files }] of expression.selective ? [] : actions.entries()) {
        for (const word of files.slice(counts[index])) emptying.set(word, pathOf(run, start));
      }
    }
    const outputs: Stream[] = [];
    for (const action of actions) outputs.push(await perform(run, action));
    return concatenate(outputs);
  },
};

function removesAll({ selective, maxDepth, actions: [{ name, words }, ...others] }: Expression): boolean {
  const removes = name === "delete" || /^rm -\w{0,5}[rR]\w{0,5} \{\}$/.test(words.join(" "));
  return removes && !selective && maxDepth === Infinity && others.length === 0;
}

/** Runs the test on each file under `start`. Returns false if `start` is unknown or outside the project. */
function search(run: ProgramRun, start: string, { test, minDepth, maxDepth }: Expression): boolean {
  const { disk, world: { project } } = run.analysis;
  const root = disk.real(pathOf(run, start));
  if (!isKnown(root) || !project.locate(root)) return false;

  let last: FindCandidate = { word: start, kind: disk.kind(root) ?? "folder" };
  if (minDepth === 0) test(last);
  if (last.pruned || maxDepth === 0) return true;
  for (
    const { relative, kind, depth } of walk(disk, root, (folder) => !last.pruned && folder.depth < maxDepth)
  ) {
    last = { word: joinPath(start, relative), kind };
    if (depth >= minDepth) test(last);
  }
  return true;
}

/** For a folder that is not searched: gives each action one placeholder path, such as `/var/log/*.gz`. */
function guess(start: string, { actions, name = "" }: Expression): void {
  for (const { files } of actions) files.push(joinPath(start, unknown(`*${name.replace(/^\*/, "")}`)));
}

async function perform(run: ProgramRun, { name, words, batched, files }: FindAction): Promise<Stream> {
  if (name.startsWith("print") && /^(?:%p\\[n0])?$/.test(words.join())) {
    return computed(() => joinLines(files));
  }
  if (name === "delete") {
    for (const word of files) removePath(run, word, false);
    return SILENT;
  }
  if (!/^(?:exec|ok)/.test(name) || words.length === 0) return UNKNOWN_STREAM;
  const inner = deeper(run, "find");
  if (batched) {
    return files.length === 0 ? SILENT : await run.invoke([...words.slice(0, -1), ...files], inner);
  }
  return await unroll(files, run, (file = unknown("{}")) => {
    const inFolder = name.endsWith("dir") && file.includes("/");
    const filled = words.map((word) => word.replaceAll("{}", () => inFolder ? `./${baseName(file)}` : file));
    return run.invoke(filled, inFolder ? movedTo(inner, parentOf(file)) : inner);
  });
}
