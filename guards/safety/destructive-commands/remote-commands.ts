/** Commands that run somewhere else, in a container or on another machine, and tools started by an interpreter. */
import { splitAssignment } from "../../shared/getopt.ts";
import { baseName } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import type { Command, Effect, World } from "../../guard.ts";
import { DATABASE_CALLS, SERVICE_CALLS } from "./calls.ts";
import { matchesPattern } from "./matching.ts";
import { MONGO_CLIENTS, SQL_CLIENTS } from "./statements.ts";

const CONTAINERS = "docker|podman|nerdctl|docker-compose|kubectl|oc|heroku";
const LAUNCHERS = "python*|php|ruby|pnpm|yarn|bun|sail";
const TOOLS = [...DATABASE_CALLS, ...SERVICE_CALLS].map(({ program }) => program).concat(
  SQL_CLIENTS,
  MONGO_CLIENTS,
).join("|");
const SSH_VALUED = /^-[bcDEeFIiJLlmOopRSWw]$/;

/** How many arguments of the outer command, such as `docker exec`, are searched for the inner program. */
const MAX_OWN_ARGUMENTS = 50;

/**
 * The effects of the command nested in `ssh`, `docker exec` or a launcher. Their paths may be on another
 * machine.
 */
export async function nestedCommands(command: Command, world: World): Promise<Effect[]> {
  const { program, args, stdin } = command;
  if (program === "ssh") {
    const host = args.findIndex((arg, at) => !arg.startsWith("-") && !SSH_VALUED.test(args[at - 1]));
    return host < 0 ? [] : await inScript(args.slice(host + 1).join(" ") || stdin, command, world);
  }
  const isContainer = matchesPattern(CONTAINERS, program) &&
    args.some((arg) => arg === "exec" || arg === "run");
  if (!isContainer) return matchesPattern(LAUNCHERS, program) ? amongArguments(command) : [];

  const script = args.find((_, at) =>
    /^-\w*c$/.test(args[at - 1]) && /(?:^|\/)(?:ba)?sh$/.test(args[at - 2])
  );
  const commands = (await inScript(script, command, world)).filter(({ kind }) => kind === "command");
  return [...amongArguments(command), ...commands];
}

/** Any argument may be the tool, since a container is often named after the program in it. */
function amongArguments(carrier: Command): Command[] {
  return carrier.args.slice(0, MAX_OWN_ARGUMENTS).flatMap((arg, at) => {
    const program = baseName(arg);
    return matchesPattern(TOOLS, program)
      ? within(carrier, { ...carrier, program, args: carrier.args.slice(at + 1) })
      : [];
  });
}

async function inScript(script: string | undefined, carrier: Command, world: World): Promise<Effect[]> {
  if (!script || !isKnown(script)) return [];
  const { analyseShell } = await import("../../analysis/shell/analyse.ts");
  const effects = await analyseShell({ kind: "shell", dialect: "bash", script }, "/remote/home", world);
  return effects.map((effect) => effect.kind === "command" ? within(carrier, effect) : effect);
}

/** The inner command, with the variables that the outer one passes to it, as in `-e RAILS_ENV=test`. */
function within({ program, args, wrappers }: Command, inner: Command): Command {
  const handed = Object.fromEntries(args.filter((arg) => /^[A-Z_]+=/.test(arg)).map(splitAssignment));
  return { ...inner, env: { ...handed, ...inner.env }, wrappers: [...wrappers, program] };
}
