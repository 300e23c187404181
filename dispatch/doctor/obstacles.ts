/** What keeps a host from running entries that are in its settings. */
import { flagValues, invocationOf } from "../../adapters/settings/entries.ts";
import { switchFiles, type WiredHost } from "../../adapters/settings/places.ts";
import { liveEntries, survey, type Surveyed } from "../../adapters/settings/survey.ts";
import { changedVariables, snapshot } from "../../adapters/weakening/compare.ts";
import { weaknessOf } from "../../adapters/weakening/entries.ts";
import { listSome, quote } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { HookEntry } from "../../adapters/wiring.ts";
import type { World } from "../../guards/guard.ts";
import { readArguments } from "../hook/input.ts";
import { commandFor, targetOf } from "../install/target.ts";
import { type Diagnostic, problem, warning } from "./check.ts";

export async function obstacles(host: WiredHost, world: World): Promise<Diagnostic[]> {
  const files = survey(host, world);
  const switched = [...files.map(({ path }) => path), ...switchFiles(host, world)].map((path) =>
    switchesIn(path, host, world)
  );
  const variables = (host.wiring.switches.offVariables ?? []).filter((name) =>
    !["", "0", "false"].includes(world.env[name] ?? "")
  );
  return [
    ...files.flatMap((file) => [...faultsIn(file, host), ...weakEntriesIn(file, files, host, world)]),
    ...(await Promise.all(switched)).flat(),
    ...variables.map((name) => problem(`${name} is set, so ${host.title} runs no hooks`, "Unset it.")),
  ];
}

export function faultsIn({ path, faults, entries }: Surveyed, host: WiredHost): Diagnostic[] {
  const level = entries.length > 0 ? problem : warning;
  return faults.map((fault) =>
    level(`${path} ${fault}, so ${host.title} ignores its hooks`, "Correct that file.")
  );
}

function weakEntriesIn(file: Surveyed, files: Surveyed[], host: WiredHost, world: World): Diagnostic[] {
  return liveEntries([file]).flatMap((entry) => {
    const weakness = weaknessOf(entry, liveEntries(files), host.wiring) ?? miscall(entry, host);
    const name = `the ${quote(entry.event)} hook in ${file.path}`;
    if (!weakness) {
      const { managed, onlyGuard } = invocationOf(entry.handler)!;
      return managed || onlyGuard ? [] : warning(
        `${name} stands in other shell text, whose effect cannot be read`,
        "Run `interlock prove` to see whether it works.",
      );
    }
    return problem(
      `${name} cannot be relied on: ${weakness}`,
      `Remove that entry, or run \`${commandFor("install", targetOf(file, host, world), world)}\`.`,
    );
  });
}

function miscall({ handler }: HookEntry, host: WiredHost): string | undefined {
  const { args, managed } = invocationOf(handler)!;
  const other = flagValues(args, "--host").find((name) => name !== host.name);
  if (other !== undefined) return `it answers as to ${quote(other)}`;
  const { problem } = readArguments(args.slice(1));
  return managed && problem ? quote(problem) : undefined;
}

async function switchesIn(path: string, host: WiredHost, world: World): Promise<Diagnostic[]> {
  const { off, env = {} } = await snapshot(
    { host, path },
    attempt(() => world.files.read(path)) ?? "",
    world,
  );
  const variables = changedVariables(host, {}, env).map((name) => `env.${quote(name)}`);
  return [
    ...off.map((how) => problem(`${path} ${how}, so the hooks do not run`, "Take that setting out.")),
    ...variables.length === 0 ? [] : [warning(
      `${path} sets ${listSome(variables)}, which can redirect or disable Interlock`,
      "Take it out unless you put it there.",
    )],
  ];
}
