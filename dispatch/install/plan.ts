/** A plan is shown whole, agreed to, and then carried out step by step. */
import { sameFile } from "../../adapters/settings/places.ts";
import { type Install, readInstalls, recordPath, recordText } from "../../adapters/settings/record.ts";
import { printable } from "../../guards/shared/text.ts";
import { messageOf } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import type { Terminal } from "../command.ts";
import { withLock } from "../lock.ts";
import { writeAtomically } from "../storage.ts";
import { paint } from "../table.ts";
import { diffLines } from "./diff.ts";
import { backUp, readExactly, replaceFile } from "./disk.ts";
import type { Wanted } from "./hooks.ts";
import { rewire } from "./rewire.ts";
import type { InstallTarget } from "./target.ts";

export interface PlanStep {
  /** In the imperative: "Copy a to b". */
  title: string;
  diff?: string[];
  /** May give a line to report. */
  run(): string | void | Promise<string | void>;
}

/** A settings file's text now and afterwards. Undefined stands for no file. */
export interface SettingsRevision {
  before: string | undefined;
  after: string | undefined;
}

const COLOURS: Record<string, "green" | "red"> = { "+": "green", "-": "red" };

/** Gives whether the steps were carried out. Throws when one fails, or when there is nobody to ask. */
export async function carryOut(
  steps: PlanStep[],
  flags: { "dry-run": boolean; yes: boolean },
  terminal: Terminal,
): Promise<boolean> {
  for (const { title, diff = [] } of steps) {
    terminal.print(printable(diff.length > 0 ? `${title}:` : title));
    for (const line of diff.map(printable)) {
      terminal.print(paint(line, COLOURS[line[0]] ?? "dim", terminal.colour));
    }
  }
  const agreed = !flags["dry-run"] && (flags.yes || terminal.confirm("Go ahead?"));
  if (agreed === undefined) {
    throw new Error("there is no terminal to ask on, so nothing was changed. Pass --yes to go ahead.");
  }
  if (!agreed) {
    terminal.print(flags["dry-run"] ? "This was a dry run: nothing was changed." : "Nothing was changed.");
    return false;
  }
  for (const { title, run } of steps) {
    try {
      const report = await run();
      if (report) terminal.print(report);
    } catch (error) {
      throw new Error(`could not ${title[0].toLowerCase()}${title.slice(1)}: ${messageOf(error)}`);
    }
  }
  return true;
}

/** Throws, with the cause and its place, when the file is one that the host could not read. */
export function revise({ host, path }: InstallTarget, wanted: Wanted): SettingsRevision {
  const before = readExactly(path);
  try {
    const after = rewire(before ?? "", wanted, host.wiring);
    return { before, after: after === "" ? before : after };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Error(
      `${path} ${error.message}. ${host.title} ignores the hooks of such a file. ` +
        "It was left untouched: correct it and run this again.",
    );
  }
}

/** The step that changes a settings file and the record of it, or none when both are as they should be. */
export function settingsSteps(
  path: string,
  revision: SettingsRevision,
  install: Install | undefined,
  world: World,
): PlanStep[] {
  const { before, after } = revision;
  const recorded = recordedInstall(path, world);
  if (before === after) {
    if (JSON.stringify(recorded) === JSON.stringify(install)) return [];
    return [{
      title: `Update the record in ${world.project.show(recordPath(world))}`,
      run: () => record(path, install, world),
    }];
  }
  return [{
    title: `${verbFor(revision)} ${path}`,
    diff: diffLines(before ?? "", after ?? ""),
    async run() {
      if (readExactly(path) !== before) {
        throw new Error("it changed after the plan was made. Run this again.");
      }
      const backup = before === undefined
        ? undefined
        : backUp(path, `${world.interlockHome}/backups`, world.now());
      // The record goes first: a running session asks it whether this change is deliberate.
      const noted = await tryRecord(path, install, world);
      try {
        if (after === undefined) Deno.removeSync(path);
        else replaceFile(path, after);
      } catch (error) {
        await tryRecord(path, recorded, world);
        throw new Error(`${messageOf(error)}. The file is as it was.`);
      }
      return [
        ...backup ? [`The earlier settings are in ${backup}`] : [],
        ...noted
          ? []
          : [`${recordPath(world)} cannot be written, so a running session may keep its old hooks.`],
      ].join("\n");
    },
  }];
}

function verbFor({ before, after }: SettingsRevision): string {
  if (before === undefined) return "Create";
  return after === undefined ? "Back up and delete" : "Back up and change";
}

export function recordedInstall(path: string, world: World): Install | undefined {
  return readInstalls(world).find((install) => sameFile(install.path, path, world));
}

/** Under a lock, as installs in several projects share the one record. */
function record(path: string, install: Install | undefined, world: World): Promise<void> {
  return withLock(recordPath(world), () => {
    const others = readInstalls(world).filter((other) => !sameFile(other.path, path, world));
    writeAtomically(recordPath(world), recordText(install ? [...others, install] : others));
  });
}

function tryRecord(path: string, install: Install | undefined, world: World): Promise<boolean> {
  return record(path, install, world).then(() => true, () => false);
}
