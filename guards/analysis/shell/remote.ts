/** Follows a command that runs somewhere else: through `ssh`, in a container or in a pod. */
import type { Command, Effect, Files, World } from "../../guard.ts";
import { splitAssignment } from "../../shared/getopt.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { baseName } from "../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import { analyseShell } from "./analyse.ts";

/** Stands for the home folder of the other machine, which is also where its commands start. */
export const REMOTE_HOME = "/home/remote";

const NO_FILES: Files = {
  read: () => undefined,
  stat: () => undefined,
  list: () => [],
  real: (path) => path,
};

const SSH_VALUED = /^-[bcDEeFIiJLlmOopRSWw]$/;
/** The options of `docker exec` and `docker run` that take no value. The others are too many to list. */
const CONTAINER_SWITCH =
  /^-[itdTPq]+$|^--(?:rm|init|privileged|detach|interactive|tty|no-[\w-]+|service-ports|build|read-only|quiet[\w-]*|stdin|remove-orphans)$|=/;

interface Transfer {
  /** The host, container or pod. */
  place: string;
  script: string;
}

/**
 * The effects of the script that a command hands to another machine or a container. Nothing is known of the files
 * there. Each command has the carrying program among its `wrappers`, and an unknown `cwd` such as `host:/srv/app`.
 */
export const remoteEffects = memoizeWeak(async (carrier: Command, world: World): Promise<Effect[]> => {
  const transfer = carrier.program === "ssh" ? overSsh(carrier) : intoContainer(carrier);
  if (!transfer?.script) return [];
  const { place, script } = transfer;
  // A variable that is unset on this side stays unset, whatever the script itself assigns.
  const text = script.replace(/\0\$\{?(\w+)\}?/g, "$${LOCAL_$1}").replaceAll(UNKNOWN, "");
  const there = { ...world, files: NO_FILES, env: {}, home: REMOTE_HOME };
  const effects = await analyseShell({ kind: "shell", dialect: "bash", script: text }, REMOTE_HOME, there);

  const handed = Object.fromEntries(carrier.args.filter((arg) => /^[A-Z_]+=/.test(arg)).map(splitAssignment));
  for (const command of effects.filter((effect) => effect.kind === "command")) {
    command.env = { ...handed, ...command.env };
    command.wrappers = [...carrier.wrappers, carrier.program, ...command.wrappers];
    command.cwd = `${UNKNOWN}${place}:${command.cwd}`;
  }
  return effects;
});

/** The host, container or pod that one of those commands runs in. */
export function placeOfRemote({ cwd }: Command): string {
  return cwd.slice(1, cwd.lastIndexOf(":"));
}

function overSsh({ args, stdin }: Command): Transfer | undefined {
  const host = args.findIndex((arg, at) => !arg.startsWith("-") && !SSH_VALUED.test(args[at - 1]));
  if (host < 0) return;
  const given = args.slice(host + 1).join(" ");
  const readsInput = /^(?:|(?:sudo )?(?:ba)?sh(?: -\w+)*)$/.test(given);
  return { place: args[host], script: readsInput ? stdin ?? "" : given };
}

function intoContainer({ program, args, stdin }: Command): Transfer | undefined {
  const verb = args.findIndex((arg) => arg === "exec" || arg === "run");
  if (verb < 0) return;
  let at = verb + 1;
  while (args[at]?.startsWith("-") && args[at] !== "--") at += CONTAINER_SWITCH.test(args[at]) ? 1 : 2;
  if (at >= args.length) return;

  const isPod = program === "kubectl" || program === "oc";
  const start = isPod && args.includes("--") ? args.indexOf("--") + 1 : at + (program === "heroku" ? 0 : 1);
  const place = program === "heroku" ? program : args[at];
  const input = stdin !== undefined && isKnown(stdin) ? ` <<< ${quoted(stdin)}` : "";
  const line = args.slice(start).map(quoted).join(" ") + input;
  // An image is often named after the program that it starts, as in `docker run hashicorp/terraform destroy`.
  const image = args[verb] === "run" ? `\n${quoted(baseName(place).split(":")[0])} ${line}` : "";
  return { place, script: line + image };
}

/** An unknown part stays outside the quotes, so that it is still unknown when the word is read again. */
function quoted(word: string): string {
  return isKnown(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word.replaceAll('"', '\\"')}"`;
}
