/** Plans an uninstall. */
import { readDocument } from "../../adapters/settings/document.ts";
import { findEntries, isForSubfolders } from "../../adapters/settings/entries.ts";
import { loadHosts, sameFile } from "../../adapters/settings/places.ts";
import { readInstalls } from "../../adapters/settings/record.ts";
import { survey } from "../../adapters/settings/survey.ts";
import { parentOf } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { installedBinary, removeBinary } from "./binary.ts";
import type { PlanStep } from "./plan.ts";
import { planRemoval } from "./settings-file.ts";
import { planSubfolders } from "./subfolders.ts";
import type { InstallTarget } from "./target.ts";

export interface Uninstall {
  steps: PlanStep[];
  /** The settings files that go on calling Interlock. */
  remaining: InstallTarget[];
}

export async function planUninstall(target: InstallTarget, world: World): Promise<Uninstall> {
  const { host, path } = target;
  const { steps, left } = planRemoval(target, world);
  steps.push(...planSubfolders(target, undefined, world));

  const byHand = findEntries(readDocument(left, host.wiring).values).length > 0;
  const remaining = (await wiredFiles(world)).filter((other) => byHand || !sameFile(other.path, path, world));
  const binary = installedBinary(world);
  if (steps.length > 0 && remaining.length === 0 && world.files.stat(binary)) {
    steps.push({ title: `Delete ${binary}`, run: () => removeBinary(world) });
  }
  return { steps, remaining };
}

/** Those of this project and this user, and those in other projects that the installer knows of. */
async function wiredFiles(world: World): Promise<InstallTarget[]> {
  const hosts = await loadHosts();
  return hosts.flatMap((host) => {
    const here = survey(host, world);
    const elsewhere = readInstalls(world).filter((install) =>
      install.host === host.name && mayStillExist(install.path, world) &&
      !here.some(({ path }) => sameFile(path, install.path, world))
    );
    return [...here, ...elsewhere].filter((file) => file.entries.length > 0 && !isForSubfolders(file))
      .map(({ path, scope }) => ({ host, path, scope }));
  });
}

/** A file that went with its whole folder may have been moved, and its hooks would fail without the binary. */
function mayStillExist(path: string, { files }: World): boolean {
  return files.stat(path) !== undefined || !files.stat(parentOf(parentOf(path)));
}
