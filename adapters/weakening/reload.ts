/**
 * Judges a settings file that the host is about to reload. Its old text is gone, so the installer's record
 * stands in for it. `install` and `uninstall` update that record first, which is why their changes pass.
 */
import { resolvePath } from "../../guards/shared/paths.ts";
import type { Weakening, World } from "../../guards/guard.ts";
import { sameFile } from "../settings/places.ts";
import { readInstalls } from "../settings/record.ts";
import { compareSnapshots, snapshot } from "./compare.ts";
import { settingsFinder } from "./files.ts";

export async function judgeReload(hostName: string, changed: string, world: World): Promise<Weakening[]> {
  const path = world.files.real(resolvePath(world.project.root, changed, world.home));
  const [file] = await settingsFinder(world).at(path);
  if (file?.host.name !== hostName || file.within) return [];

  const after = await snapshot(file, world.files.read(path) ?? "", world);
  const recorded = readInstalls(world).find((install) => sameFile(install.path, path, world));
  const before = {
    // Without a record, all that is known of a broken file's entries is what can still be read of them.
    entries: recorded?.entries ?? (after.faults.length > 0 ? after.entries : []),
    faults: [],
    off: [],
    // This hook runs with the variables that were in force before the change.
    env: Object.fromEntries(
      Object.entries(after.env ?? {}).filter(([name, value]) => world.env[name] === String(value)),
    ),
  };
  return compareSnapshots(file, before, after, world).map((how) => ({ kind: "weakening", path, how }));
}
