import type { World } from "../../guards/guard.ts";
import { isInside, resolvePath } from "../../guards/shared/paths.ts";
import { listSome, plural, quote } from "../../guards/shared/text.ts";
import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { loadConfig } from "../config/load.ts";
import { DEFAULT_RESCUE } from "../config/resolve.ts";
import { carryOut, planRestore, type RestoreStep } from "../rescue/restore.ts";
import { listCopies, removeAbandonedDrafts, removeCopy, type RescueCopy } from "../rescue/store.ts";
import { table } from "../table.ts";
import { createWorld } from "../world/world.ts";

export default defineCommand({
  summary: "List rescue copies, or put one back.",
  operands: "[ID [PATH…]]",
  details: `
Before a call destroys the only copy of a file, Interlock keeps a rescue copy. With no ID this lists them, newest first.
With an ID it puts that copy back, or only the paths that you name. A file that it would replace is first kept in a new
rescue copy, so a restore can be undone.`,
  flags: {
    "dry-run": { doc: "Show what would happen, and change nothing." },
    to: { value: "FOLDER", doc: "Put the files under this folder, not where they were." },
    purge: { doc: "Delete this rescue copy or, with no ID, all of them." },
    json: { doc: "Print JSON." },
  },
  async run(flags, [id, ...paths], terminal) {
    const world = createWorld(terminal);
    const copies = listCopies(world).filter((copy) => id === undefined || copy.id === id);
    if (id !== undefined && copies.length === 0) {
      throw new Error(`There is no rescue copy ${quote(id)}. \`interlock restore\` lists them.`);
    }
    if (flags.purge) {
      if (paths.length > 0) throw new Error("--purge deletes whole copies, so it takes no paths.");
      return purge(copies, flags, world, terminal);
    }
    if (id === undefined) {
      if (flags.to !== undefined) throw new Error("--to needs the ID of a rescue copy.");
      terminal.print(flags.json ? jsonReport({ copies: copies.map(overview) }) : listing(copies, world));
      return 0;
    }

    const [copy] = copies;
    const full = (path: string) => resolvePath(world.cwd, path, world.home);
    const only = paths.map((path) =>
      [full(path), resolvePath(copy.root, path)].find((one) =>
        copy.entries.some((entry) => isInside(one, entry.path))
      ) ?? full(path)
    );
    const steps = await planRestore(copy, { only, to: flags.to && full(flags.to) }, world);
    // swallow-ok: the file that is being restored may be the broken configuration itself
    const limits = (await loadConfig(world).catch(() => undefined))?.rescue ?? DEFAULT_RESCUE;
    const kept = flags["dry-run"] ? undefined : await carryOut(copy, steps, limits, world);
    const files = steps.map(({ entry: { kind }, path, action }) => ({ path, kind, action }));
    terminal.print(
      flags.json
        ? jsonReport({ id, dryRun: flags["dry-run"], files, kept: kept?.id ?? null })
        : outcome(steps, flags["dry-run"], kept, world),
    );
    return 0;
  },
});

function purge(
  copies: RescueCopy[],
  flags: { json: boolean; "dry-run": boolean },
  world: World,
  terminal: Terminal,
): number {
  const dryRun = flags["dry-run"];
  const what = `${copies.length} rescue ${copies.length === 1 ? "copy" : "copies"}`;
  if (!dryRun && copies.length > 1 && terminal.confirm(`Delete ${what} for good?`) === false) return 1;
  if (!dryRun) {
    copies.forEach(({ id }) => removeCopy(id, world));
    removeAbandonedDrafts(world);
  }
  const purged = copies.map(({ id }) => id);
  terminal.print(
    flags.json ? jsonReport({ dryRun, purged }) : `${dryRun ? "Would delete" : "Deleted"} ${what}.`,
  );
  return 0;
}

function overview({ id, time, session, root, paths, entries }: RescueCopy) {
  const files = entries.filter(({ kind }) => kind !== "folder").length;
  const bytes = entries.reduce((sum, entry) => sum + (entry.kind === "file" ? entry.size : 0), 0);
  return { id, time, session, root, paths, files, bytes };
}

function listing(copies: RescueCopy[], { project }: World): string {
  if (copies.length === 0) return "There are no rescue copies.";
  const rows = copies.map(overview).map(({ id, time, files, paths }) => [
    id,
    `${time.slice(0, 16).replace("T", " ")} UTC`,
    plural(files, "file"),
    listSome(paths.map((path) => quote(project.show(path))), 3),
  ]);
  return `${table(rows)}\n\nTo put one back: interlock restore ID`;
}

function outcome(
  steps: RestoreStep[],
  dryRun: boolean,
  kept: RescueCopy | undefined,
  { project }: World,
): string {
  const changes = steps.filter(({ action }) => action !== "unchanged");
  if (changes.length === 0) return "Everything is as the rescue copy has it.";
  const verbs = dryRun ? ["Would restore", "Would replace"] : ["Restored", "Replaced"];
  return [
    ...changes.map(({ path, action }) =>
      `${verbs[Number(action === "replace")]} ${quote(project.show(path), 400)}`
    ),
    ...kept ? [`\`interlock restore ${kept.id}\` brings back what was replaced.`] : [],
  ].join("\n");
}
