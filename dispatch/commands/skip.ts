import { HOSTS } from "../../adapters/hosts.ts";
import { plural, quote } from "../../guards/shared/text.ts";
import { MINUTE } from "../../guards/shared/time.ts";
import type { World } from "../../guards/guard.ts";
import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { requireGuardId } from "../guard-ids.ts";
import { loadGuards } from "../load-guards.ts";
import {
  activeSkips,
  changeSkips,
  DEFAULT_SKIP_MINUTES,
  isSkipped,
  isThisProject,
  MAX_SKIP_MINUTES,
  type Skips,
  type StoredSkips,
  storedSkips,
} from "../skips.ts";
import { table } from "../table.ts";
import { createWorld } from "../world/world.ts";

/** Hosts set these in the shell that runs their agent's commands. */
const AGENT_SHELL = Object.values(HOSTS).flatMap(({ shellVariables }) => shellVariables);

export default defineCommand({
  summary: "Exempt the agent from a guard for a few minutes.",
  operands: "[ID…]",
  details: `
A skip holds in every session of the current project, and what it lets through is logged. With no ID, lists the skips
that hold here. \`all\` covers every guard except those that protect work and credentials, which have to be named.

Only the user grants a skip, from a terminal of their own: protected-files blocks the command, and it refuses to
run unconfirmed in an agent's shell.`,
  flags: {
    minutes: {
      value: "N",
      doc: `How long it lasts: ${DEFAULT_SKIP_MINUTES} by default, and ${MAX_SKIP_MINUTES} at most.`,
    },
    everywhere: { doc: "Grant it in all projects. With --clear, end the skips of other projects too." },
    list: { doc: "Only list the active skips." },
    clear: { doc: "End the named skips that hold here, or all of them." },
    json: { doc: "Print the active skips as JSON." },
  },
  async run({ minutes, everywhere, list, clear, json }, ids, terminal) {
    for (const id of ids) requireGuardId(id, ["all"]);
    const granting = ids.length > 0 && !list && !clear;
    if (minutes !== undefined && !granting) throw new Error("--minutes goes with the id of a guard to skip.");
    const world = createWorld(terminal);

    if (granting) {
      const duration = durationOf(minutes);
      requirePerson(ids, terminal);
      const granted = Object.fromEntries(ids.map((id) => [id, world.now() + duration]));
      await changeSkips(
        world,
        (stored) => withGranted(stored, granted, everywhere ? undefined : world.project.top),
      );
    } else if (clear && !list) {
      const stays = ([id]: [string, number]) => ids.length > 0 && !ids.includes(id);
      const cleared = (skips: Skips) => Object.fromEntries(Object.entries(skips).filter(stays));
      await changeSkips(world, ({ skips, projects }) => ({
        skips: cleared(skips),
        projects: Object.fromEntries(
          Object.entries(projects).map((
            [top, own],
          ) => [top, everywhere || isThisProject(top, world) ? cleared(own) : own]),
        ),
      }));
    }

    const skips = activeSkips(world);
    terminal.print(json ? jsonReport({ skips }) : await describe(skips, world));
    return 0;
  },
});

/** With no project, they hold everywhere. */
function withGranted({ skips, projects }: StoredSkips, granted: Skips, top: string | undefined): StoredSkips {
  if (top === undefined) return { skips: { ...skips, ...granted }, projects };
  return { skips, projects: { ...projects, [top]: { ...projects[top], ...granted } } };
}

/** In milliseconds. */
function durationOf(given = `${DEFAULT_SKIP_MINUTES}`): number {
  const minutes = Number(given);
  if (minutes > 0 && minutes <= MAX_SKIP_MINUTES) return Math.round(minutes * MINUTE);
  throw new Error(
    `--minutes takes a number above 0 and up to ${MAX_SKIP_MINUTES}, not "${quote(given)}". ` +
      "For longer, switch the guard off in the configuration.",
  );
}

/** An agent could reach this command through a script, which no hook sees into. */
function requirePerson(ids: string[], { env, confirm }: Terminal): void {
  const sign = AGENT_SHELL.find((name) => env[name]);
  if (!sign || confirm(`Skip ${ids.join(", ")}?`)) return;
  throw new Error(
    `only the user can grant a skip, and this is an agent's shell (${sign} is set). ` +
      "The user can run the same command in a terminal of their own.",
  );
}

async function describe(skips: Skips, world: World): Promise<string> {
  const everywhere = storedSkips(world).skips;
  const reach = (id: string) => everywhere[id] === skips[id] ? "everywhere" : `in ${world.project.top}`;
  const timeLeft = (until: number) => plural(Math.ceil((until - world.now()) / MINUTE), "more minute");
  const rows = Object.entries(skips).map((
    [id, until],
  ) => [quote(id), `skipped for ${timeLeft(until)}, ${reach(id)}`]);
  if (rows.length === 0) return "No skips are active here.";
  if (!("all" in skips)) return table(rows);

  const left = (await loadGuards()).filter((guard) => !isSkipped(guard, skips)).map(({ id }) => id);
  return `${table(rows)}\n\n"all" does not cover: ${left.join(", ") || "nothing"}.`;
}
