/** Plans the change to one settings file, and to the installer's record of it. */
import { readDocument } from "../../adapters/settings/document.ts";
import type { Install } from "../../adapters/settings/record.ts";
import type { World } from "../../guards/guard.ts";
import type { Wanted } from "./hooks.ts";
import { type PlanStep, recordedInstall, revise, settingsSteps } from "./plan.ts";
import { isBlank, managedEntries } from "./rewire.ts";
import type { InstallTarget } from "./target.ts";

/** Also gives the install as it will be recorded. */
export function planEntries(
  target: InstallTarget,
  wanted: Wanted,
  projects: Install["projects"],
  world: World,
): { steps: PlanStep[]; install: Install } {
  const { host, scope, path } = target;
  const revision = revise(target, wanted);
  const entries = managedEntries(readDocument(revision.after ?? "", host.wiring).values);
  const created = recordedInstall(path, world)?.created ?? revision.before === undefined;
  const install = { host: host.name, scope, path, created, projects, entries };
  return { steps: settingsSteps(path, revision, install, world), install };
}

/** Also gives the text that is left. A file that the installer made goes once nothing else is in it. */
export function planRemoval(target: InstallTarget, world: World): { steps: PlanStep[]; left: string } {
  const { host: { wiring }, path } = target;
  const { before, after } = revise(target, {});
  const isOurs = recordedInstall(path, world)?.created &&
    world.files.stat(path, { link: true })?.kind === "file";
  const left = wiring.program || isOurs && isBlank(after ?? "", wiring) ? undefined : after;
  return { steps: settingsSteps(path, { before, after: left }, undefined, world), left: left ?? "" };
}
