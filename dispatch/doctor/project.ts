/** The checks that do not depend on a host: the configuration, the project, and when a hook last ran. */
import { kindOf } from "../../guards/analysis/files/classify.ts";
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { ancestors, joinPath } from "../../guards/shared/paths.ts";
import { plural, quote } from "../../guards/shared/text.ts";
import { DAY, HOUR, MINUTE } from "../../guards/shared/time.ts";
import { asFields, attempt, messageOf, parseJson } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { readPackages } from "../config/all-packages.ts";
import { misnamedFiles } from "../config/misnamed.ts";
import { LOCAL_FILE } from "../config/names.ts";
import { guardsOn } from "../config/resolve.ts";
import type { Config } from "../config/types.ts";
import { weakeningLayers } from "../config/weakened.ts";
import { logFiles } from "../log.ts";
import { activeSkips } from "../skips.ts";
import { writeAtomically } from "../storage.ts";
import { type Diagnostic, ok, problem, warning } from "./check.ts";

/** How many entries are looked at in a folder that git does not know. */
const MAX_VISITS = 20_000;

const IF_NOT_MEANT =
  "If that is not meant, take the setting out of that file, and keep `recommended` under any `extends`.";

export async function checkConfig(config: Config, world: World): Promise<Diagnostic[]> {
  const origin = config.sources.map(({ path }) => path).join(" and ") || "the defaults";
  const { packages, broken } = await readPackages(config, world);
  const each = (texts: (one: Config) => string[]) => [...new Set([config, ...packages].flatMap(texts))];
  return [
    config.emptyProblem
      ? problem("no guard is on", config.emptyProblem)
      : ok(`the configuration is valid: ${plural(guardsOn(config).length, "guard")} on, from ${origin}`),
    ...broken.map((text) => problem(text, "Correct that file. Until then the hooks block changes below it.")),
    ...each((one) => weakeningLayers(one, world).map(({ message }) => message))
      .map((text) => warning(text, IF_NOT_MEANT)),
    ...each(({ warnings }) => warnings)
      .map((text) => warning(text, "Correct it, or update Interlock if the file is for a newer one.")),
    ...misnamedFiles(config, world).map((text) => warning(text, "Rename it, or remove it.")),
    ...await checkLocalFile(config, world),
    ...checkSkips(world),
  ];
}

async function checkLocalFile({ sources }: Config, { git }: World): Promise<Diagnostic[]> {
  const local = sources.find(({ scope }) => scope === "local");
  if (!local || await git.isIgnored(local.path) !== false) return [];
  return [warning(
    `${local.path} is personal, but git does not ignore it`,
    `Add /${LOCAL_FILE} to .git/info/exclude. If it is committed, \`git rm --cached\` it.`,
  )];
}

export function checkSkips(world: World): Diagnostic[] {
  return Object.entries(activeSkips(world)).map(([id, until]) =>
    warning(
      `${quote(id)} is skipped until ${new Date(until).toISOString()}`,
      "Wait, or end it with `interlock skip --clear`.",
    )
  );
}

/** Only a write shows a full disk, so a small file is made and removed again. */
export function checkState({ files, interlockHome }: World): Diagnostic[] {
  const place = [...ancestors(joinPath(interlockHome, "state/sessions"))].find((path) => files.stat(path))!;
  const probe = joinPath(place, `.interlock-probe-${Deno.pid}`);
  try {
    writeAtomically(probe, "probe");
    Deno.removeSync(probe);
    return [];
  } catch (error) {
    const cause = quote(messageOf(error), 60);
    return [problem(
      `state cannot be saved in ${place}, so no turn is reviewed and no stop is blocked: ${cause}`,
      "Make it a writable folder with room to spare, or move it with INTERLOCK_HOME.",
    )];
  }
}

export async function checkGit({ git, run, project, files }: World): Promise<Diagnostic> {
  if ((await git.run(["rev-parse", "--is-inside-work-tree"]))?.trim() === "true") {
    return ok("this is a git work tree");
  }
  const loss = "so turn-review does nothing, and guards that ask git err on the safe side";
  const top = repositoryTop(project.root, files);
  const refusal = top && await run("git", ["rev-parse", "--git-dir"], { cwd: top, env: { LC_ALL: "C" } });
  if (refusal && refusal.code !== 0) {
    const cure = refusal.stderr.includes("safe.directory")
      ? "Another user owns this folder. If you trust it, add it to git's `safe.directory` setting."
      : "Run `git status` here, and mend what it reports.";
    return warning(
      `git refuses this repository (${quote(refusal.stderr.split("\n")[0], 300)}), ${loss}`,
      cure,
    );
  }
  return await run("git", ["--version"])
    ? warning(
      `this folder is not in a git repository, ${loss}`,
      "Run doctor inside a project, or run `git init`.",
    )
    : warning(`git is not on PATH, ${loss}`, "Install git.");
}

export async function checkTests(world: World, config?: Config): Promise<Diagnostic> {
  const { root } = world.project;
  const listed = await world.git.run(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  const paths = listed?.split("\0").map((name) => joinPath(root, name)) ?? filesUnder(root, world);
  const count = paths.filter((path) => kindOf(path, world) === "test").length;
  if (count > 0) return ok(`${plural(count, "test file")} recognised in ${root}`);
  const last = config?.layers.findLast(({ values }) => values.tests || values.generated);
  const file = last?.path ?? ".interlock.yaml";
  return warning(
    `no test files are recognised in ${root}, so the test guards have nothing to protect`,
    `If it has tests, list their globs under \`tests:\` in ${file}.`,
  );
}

export function checkLastRun(config: Config | undefined, world: World): Diagnostic {
  if (config?.log === false) return ok("the log is off, so there is no record of when a hook last fired");
  for (const file of logFiles(world)) {
    const lines = (attempt(() => world.files.read(file)) ?? "").split("\n");
    const { time, payload } = asFields(
      parseJson(lines.findLast((line) => asFields(parseJson(line)).type === "hook") ?? ""),
    );
    const { event, host } = asFields(payload);
    if (typeof time !== "string") continue;
    const which = quote(`${event} from ${host} at ${time}`);
    return ok(`a hook last fired ${ago(world.now() - Date.parse(time))} (${which})`);
  }
  return warning("no hook has fired yet", "Start a new session of your agent, then run doctor again.");
}

function ago(ms: number): string {
  const units = [["day", DAY], ["hour", HOUR], ["minute", MINUTE]] as const;
  const [unit, length] = units.find(([, length]) => ms >= length) ?? [];
  return unit && length ? `${plural(Math.floor(ms / length), unit)} ago` : "just now";
}

function filesUnder(root: string, world: World): string[] {
  const folders = [root];
  const found: string[] = [];
  for (const folder of folders) {
    if (folders.length + found.length > MAX_VISITS) break;
    for (const { name, kind } of world.files.list(folder)) {
      const path = joinPath(folder, name);
      if (kind === "file") found.push(path);
      else if (kind === "folder" && !name.startsWith(".") && kindOf(`${path}/_`, world) !== "derived") {
        folders.push(path);
      }
    }
  }
  return found;
}
