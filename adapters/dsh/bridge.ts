/**
 * dsh has hooks only while a patch file mounts its bridge plugin. The installer leaves that step to the user,
 * because a bridge that cannot load keeps dsh from starting.
 */
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import { asFields, asList, asText, attempt, type Fields } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { flagValues } from "../settings/entries.ts";
import { sameFile } from "../settings/places.ts";
import type { Installed, Problem, Switches, SwitchState } from "../wiring.ts";

const BRIDGE = "dsh-hooks-claude-code";
const PATCH_FILE = "cordis.patch.yml";

export const switches: Switches = {
  files: [PATCH_FILE],
  variables: [],
  read: ({ path, text }, world) => path.endsWith(".json") ? { off: [] } : readPatch(text, world),
  async atLaunch({ args, cwd }, world) {
    for (const file of flagValues(args, "--patch")) {
      const { off } = await readPatch(world.files.read(resolvePath(cwd, file, world.home)) ?? "", world);
      if (off.length > 0) return `with a patch that ${off[0]}`;
    }
  },
};

export async function missingBridge({ path }: Installed, world: World): Promise<Problem[]> {
  const configured = (await mountedBridges(world)).map(({ config }) =>
    asText(asFields(config).configPath) ?? ""
  );
  if (configured.some((file) => sameFile(resolvePath(world.project.root, file), path, world))) return [];
  return [{
    what: "dsh runs no hooks until its bridge plugin is mounted and reads this file",
    cure: `Add this to ${world.project.show(patchFiles(world)[0])}:
- insert:
    - id: hooks
      name: <absolute path of @deepseek-ai/${BRIDGE}/lib/index.js>
      config: { configPath: ${JSON.stringify(path)} }`,
  }];
}

async function readPatch(text: string, world: World): Promise<SwitchState> {
  const rows = await rowsOf(text);
  const own = bridgesIn(rows);
  const ids = [...own, ...await mountedBridges(world)].map(({ id }) => id);
  const overrides = rows.filter((row) => row.id !== undefined && ids.includes(row.id));
  return {
    off: [
      ...[...own, ...overrides].some(({ disabled }) => disabled) ? ["disables the hooks bridge"] : [],
      ...overrides.some(({ config, name }) => config ?? name)
        ? ["overrides the hooks bridge's settings"]
        : [],
    ],
    supports: Object.fromEntries(
      own.map(({ id, config }) => {
        const description = `the hooks bridge (row ${quote(String(id))})`;
        return [description, asFields(config).configPath ?? ""];
      }),
    ),
  };
}

async function mountedBridges(world: World): Promise<Fields[]> {
  const patches = await Promise.all(patchFiles(world).map((path) => rowsOf(world.files.read(path) ?? "")));
  return bridgesIn(patches.flat());
}

/** The user's own patch file, then each profile's. */
function patchFiles(world: World): string[] {
  const folder = userFolder(HOSTS.dsh, world);
  const profiles = world.files.list(joinPath(folder, "profiles")).map(({ name }) => `profiles/${name}/`);
  return ["", ...profiles].map((within) => joinPath(folder, within + PATCH_FILE));
}

function bridgesIn(rows: Fields[]): Fields[] {
  return rows.flatMap(({ insert }) => asList(insert)).map(asFields).filter(({ name }) =>
    asText(name)?.includes(BRIDGE)
  );
}

async function rowsOf(text: string): Promise<Fields[]> {
  if (text === "") return [];
  const { parseYaml } = await import("../../guards/shared/yaml.ts");
  // dsh adds a tag for JavaScript expressions, which a plain parser would refuse.
  return asList(attempt(() => parseYaml(text.replaceAll("!!js ", "")))).map(asFields);
}
