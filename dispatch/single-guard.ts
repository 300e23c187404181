/** The command line of a binary that runs one guard. It has no command that would speak for the others. */
import { DEFAULT_HOST } from "../adapters/hosts.ts";
import { loadHost } from "../adapters/settings/places.ts";
import { quote } from "../guards/shared/text.ts";
import { runCommand, say, VERSION_WORDS } from "./cli.ts";
import type { Terminal } from "./command.ts";
import { runningBinary } from "./install/binary.ts";
import { settingsText, wantedHooks } from "./install/hooks.ts";
import { routesFor } from "./install/routes.ts";
import { loadGuard } from "./load-guards.ts";
import { VERSION } from "./version.ts";

export async function runSingleGuard(id: string, args: string[], terminal: Terminal): Promise<number> {
  const [name = "help", ...rest] = args;
  if (VERSION_WORDS.includes(name)) return say(`interlock-${id} ${VERSION}`, terminal);
  const wantsHelp = name === "help" || args.includes("--help") || args.includes("-h");
  if (wantsHelp) return say(await help(id), terminal);

  const flags = rest.filter((word) => word !== id);
  const stray = name === "prove" ? flags.find((word) => word !== "--json") : name;
  if (stray === undefined) return await runCommand([name, id, ...flags], { ...terminal, only: id });
  terminal.warn(
    `interlock-${id}: this binary runs the guard ${id} alone, and does not take "${quote(stray)}". ` +
      "Use the whole `interlock` for that, or see --help for how to add this one's hooks by hand.",
  );
  return 2;
}

async function help(id: string): Promise<string> {
  const guard = await loadGuard(id);
  const host = await loadHost(DEFAULT_HOST);
  const call = { scope: "user", binary: runningBinary() ?? `interlock-${id}`, home: "" } as const;
  const settings = settingsText(wantedHooks(host, routesFor([id], host.wiring), call));
  return `Interlock's guard ${id}, alone. ${guard.summary}

Usage: interlock-${id} COMMAND

  hook EVENT  Judge one event from standard input, as \`interlock hook EVENT --only ${id}\` does.
  prove       Run the guard's examples through this file. It does not check any host's settings.

${guard.details.trim()}

This binary has no installer. For ${host.title}, merge this into settings.json:

${settings}`;
}
