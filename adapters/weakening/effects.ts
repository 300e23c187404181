/** Works out which of a call's effects reach a host's settings or start its client, and judges those. */
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import type { Effect, FileChange, Move, Removal, Weakening, World } from "../../guards/guard.ts";
import { type SettingsFile, settingsFinder } from "./files.ts";

const UNKNOWN_RESULT =
  "rewrites hook settings with a result that cannot be checked beforehand (use an editing tool)";
/** A mode for `chmod` that keeps the owner from reading. */
const UNREADABLE = /^0?[0-3][0-7]{2}$|^0$|^(?:[go]*[ua][go]*)?(?:-[wx]*r[wx]*|=[wx]*)$/;

/** A settings file, and its text on either side of an effect. `after` is undefined when it cannot be known. */
interface Rewrite {
  file: SettingsFile;
  before: string;
  after: string | undefined;
}

export async function judgeEffects(
  suspects: Effect[],
  all: readonly Effect[],
  world: World,
): Promise<Weakening[]> {
  const found: Weakening[] = [];
  const rewritesOf = rewriter(all, world);
  for (const effect of suspects) {
    world.checkDeadline();
    if (effect.kind === "command" && effect.program === "chmod") {
      for (const arg of effect.args.some((mode) => UNREADABLE.test(mode)) ? effect.args : []) {
        const [file] = await settingsFinder(world).at(resolvePath(effect.cwd, arg, world.home));
        if (file) found.push({ kind: "weakening", path: file.path, how: "makes hook settings unreadable" });
      }
    } else if (effect.kind === "command") {
      const how = await (await import("./launch.ts")).judgeLaunch(effect, world);
      if (how) found.push({ kind: "weakening", how });
    } else if (effect.kind === "change" || effect.kind === "removal" || effect.kind === "move") {
      for (const { file, before, after } of await rewritesOf(effect)) {
        const { compareSettings } = await import("./compare.ts");
        const ways = after === undefined
          ? [UNKNOWN_RESULT]
          : await compareSettings(file, before, after, world);
        found.push(...ways.map((how): Weakening => ({ kind: "weakening", path: file.path, how })));
      }
    }
  }
  return [...new Map(found.map((one) => [`${one.path}:${one.how}`, one])).values()];
}

function rewriter(
  all: readonly Effect[],
  world: World,
): (effect: FileChange | Removal | Move) => Promise<Rewrite[]> {
  const finder = settingsFinder(world);
  const changes = all.filter((effect) => effect.kind === "change");
  const onDisk = (path: string) => world.files.read(path) ?? "";

  async function removed(path: string): Promise<Rewrite[]> {
    return (await finder.at(path)).map((file) => ({ file, before: onDisk(file.path), after: "" }));
  }

  /** What a move puts in a settings file's place, unless a change effect already tells. */
  async function arriving({ from, to }: Move): Promise<Rewrite[]> {
    const files = (await finder.at(to)).filter(({ path }) =>
      !changes.some((change) => change.spelled === path)
    );
    return files.flatMap((file) => {
      const source = file.within ? joinPath(from, file.within) : from;
      const written = changes.findLast((change) => change.path === source);
      const after = written ? written.after : world.files.read(source);
      return file.within && !written && after === undefined
        ? []
        : [{ file, before: onDisk(file.path), after }];
    });
  }

  return async (effect) => {
    if (effect.kind === "move") return [...await removed(effect.from), ...await arriving(effect)];
    if (effect.kind === "removal") {
      return [...await removed(effect.path), ...effect.emptying ? await removed(effect.emptying) : []];
    }
    const [file] = [...await finder.at(effect.spelled), ...await finder.at(effect.path)];
    return file && !file.within ? [{ file, before: effect.before, after: effect.after }] : [];
  };
}
