/** Finds the copies that the agent has made of a file, as it does before an experiment. */
import type { Command, Effect, Recoverability, SituationInput } from "../../../guard.ts";
import { readArguments } from "../../../shared/getopt.ts";
import { once } from "../../../shared/memoize.ts";
import { ancestors, baseName, joinPath, resolvePath } from "../../../shared/paths.ts";
import { readInput } from "../../files/size.ts";
import { earlierEffects } from "../earlier-calls.ts";

/** A file or folder, where it went, and the position of the effect that put it there. */
interface Copy {
  from: string;
  to: string;
  at: number;
}

export function backupFinder(input: SituationInput): Recoverability["backupsOf"] {
  const { effects, files } = input;
  const positions = once(() => new Map(effects.map((effect, at) => [effect, at])));
  const inThisLine = once(() => indexCopies(effects));
  const inEarlierCalls = once(async () => indexCopies(await earlierEffects(/\b(?:cp|Copy-Item)\s/i, input)));

  return async (path, before) => {
    const planned = copiesOf(path, inThisLine()).filter(({ at }) => at < (positions().get(before) ?? 0));
    // An earlier copy counts only while it is still the same as the file.
    const made = copiesOf(path, await inEarlierCalls())
      .filter(({ to }) => files.stat(to) && readInput(to, files) === (readInput(path, files) ?? null));
    return [...planned, ...made].map(({ to }) => to).filter((to) => to !== path);
  };
}

function copiesOf(path: string, index: Map<string, Copy[]>): Copy[] {
  return [...ancestors(path)].flatMap((holder) => index.get(holder) ?? [])
    .map((copy) => ({ ...copy, to: copy.to + path.slice(copy.from.length) }));
}

function indexCopies(effects: readonly Effect[]): Map<string, Copy[]> {
  const copies = effects.flatMap((effect, at): Copy[] => {
    if (effect.kind === "move") return [{ from: effect.from, to: effect.to, at }];
    if (effect.kind === "change" && effect.source) return [{ from: effect.source, to: effect.path, at }];
    return effect.kind === "command" && effect.program === "cp" ? copiedFolders(effect, at) : [];
  });
  return Map.groupBy(copies, ({ from }) => from);
}

/** The shell's analysis does not list the files of a folder that is copied to a temporary place. */
function copiedFolders({ args, cwd }: Command, at: number): Copy[] {
  const { operands, has } = readArguments(args);
  const paths = has("r", "R", "a", "recursive", "archive")
    ? operands.map((word) => resolvePath(cwd, word))
    : [];
  const target = paths.pop()!;
  return paths.flatMap((from) => [target, joinPath(target, baseName(from))].map((to) => ({ from, to, at })));
}
