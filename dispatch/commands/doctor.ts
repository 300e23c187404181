import { HOSTS } from "../../adapters/hosts.ts";
import { loadHosts } from "../../adapters/settings/places.ts";
import { plural } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { openProject } from "../config/load.ts";
import { guardsOn } from "../config/resolve.ts";
import { type Config, ConfigError } from "../config/types.ts";
import { type Diagnostic, isProblem, problem, showCheck } from "../doctor/check.ts";
import { checkHost, notInstalled } from "../doctor/host.ts";
import { checkConfig, checkGit, checkLastRun, checkState, checkTests } from "../doctor/project.ts";
import { packageGuards } from "../install/team-guards.ts";
import { paint } from "../table.ts";
import { createWorld } from "../world/world.ts";

export default defineCommand({
  summary: "Check that Interlock is installed, up to date and running.",
  details: `For each host and scope: that the hooks call a binary that exists and is current, that \
nothing disables or shadows them, that every guard that is on gets its events, and that the client is new \
enough. Then the configuration, the state folder, git, the test files recognised here, and when a hook last fired. Each problem \
comes with its fix. Exits 1 on a problem; warnings alone exit 0. It changes nothing.`,
  flags: {
    host: { doc: "Check only this host.", value: "HOST", choices: Object.keys(HOSTS) },
    json: { doc: "Print the checks as JSON." },
  },
  async run(flags, _, terminal) {
    const { world, config, configChecks } = await openAnyway(terminal);
    const hosts = await loadHosts(flags.host);
    const guards = config && [...new Set([...guardsOn(config), ...await packageGuards(config, world)])];
    const sections: [string, Diagnostic[]][] = [];
    for (const host of hosts) {
      const checks = await checkHost(host, guards, world);
      if (checks.length > 0) sections.push([host.title, checks]);
    }
    if (sections.length === 0) sections.push(["Hosts", notInstalled(hosts, world)]);
    sections.push(["Project", [
      ...configChecks,
      ...checkState(world),
      await checkGit(world),
      await checkTests(world, config),
      checkLastRun(config, world),
    ]]);

    const checks = sections.flatMap(([section, checks]) => checks.map((check) => ({ section, ...check })));
    const problems = checks.filter(isProblem).length;
    if (flags.json) terminal.print(jsonReport({ ok: problems === 0, checks }));
    else {
      for (const [title, checks] of sections) {
        const lines = checks.map((check) => showCheck(check, terminal.colour));
        terminal.print([paint(title, "bold", terminal.colour), ...lines, ""].join("\n"));
      }
      const warnings = checks.filter(({ status }) => status === "warning").length;
      terminal.print(`${plural(problems, "problem")}, ${plural(warnings, "warning")}.`);
    }
    return problems > 0 ? 1 : 0;
  },
});

/** A broken configuration is one more finding, and the other checks go on. */
async function openAnyway(
  terminal: Terminal,
): Promise<{ world: World; config?: Config; configChecks: Diagnostic[] }> {
  try {
    const { world, config } = await openProject(terminal);
    return { world, config, configChecks: await checkConfig(config, world) };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const broken = problem(
      error.message,
      "Correct that file. Until then the hooks block edits and commands.",
    );
    return { world: createWorld(terminal), configChecks: [broken] };
  }
}
