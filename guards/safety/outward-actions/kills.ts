/** Kills that take more than the agent's own processes: by a common name, by user, or of every container. */
import type { Command, Context, Finding } from "../../guard.ts";
import { readArguments } from "../../shared/getopt.ts";
import { isKnown, quote } from "../../shared/text.ts";
import { ask } from "../shared/objections.ts";

/** Runtimes, shells, editors, browsers and services, of which the user has others running. */
const COMMON_NAME = new RegExp(
  "^(?:node(?:js)?|npm|npx|pnpm|yarn|bun|deno|python[\\d.]*w?|javaw?|ruby|php|perl|dotnet|go|cargo|beam(?:\\.smp)?|electron|" +
    "(?:ba|z|fi)?sh|pwsh|powershell|cmd|sshd?|tmux|screen|terminal|iterm2?|windowsterminal|explorer|" +
    "code|cursor|idea|devenv|xcode|n?vim|emacs|claude|codex|(?:google[ -])?chrome|chromium|firefox|safari|msedge|" +
    "docker(?:d| desktop)?|postgres|mysqld|mongod|redis(?:-server)?|nginx|\\.?\\*|\\.)$",
  "i",
);

const BY_ID =
  "Stop only what you started: by its process id, by its port, or by a pattern that names its script.";

export function broadKill(command: Command, context: Context): Finding | undefined {
  const victims = victimsOf(command, context);
  if (!victims) return;
  return ask({
    message:
      `This would stop ${victims.description}, including those of the user's other programs and projects.`,
    hint: BY_ID,
    subject: `kill ${victims.description} from ${command.cwd}`,
    act: { verb: "kill", targets: victims.names },
  });
}

function victimsOf(command: Command, context: Context): { description: string; names: string[] } | undefined {
  const { program, args } = command;
  const sources = sourcesOf(command, context);
  if (/^(?:docker|podman)$/.test(program)) {
    const stops = args.some((arg) => /^(?:stop|kill)$/.test(arg)) ||
      args.includes("rm") && args.some((arg) => /^-\w*f|^--force/.test(arg));
    const listsAll = (one: Command) =>
      one.program === program &&
      one.args.every((arg) => /^(?:ps|container|ls|-[aq]+|--all|--quiet)$/.test(arg));
    const isAll = sources.length === 1 && listsAll(sources[0]) ||
      args.includes("--all") && !args.includes("compose");
    return stops && isAll ? { description: "all containers", names: ["containers"] } : undefined;
  }
  if (!/^(?:(?:p|task)?kill(?:all)?|stop-process|spps)$/i.test(program)) return;

  const selections = [command, ...sources].map(namesSelectedBy).filter((names) => names.length > 0);
  // Each stage of `ps aux | grep node | grep my-server` narrows the one before.
  const common = selections.map((names) => names.filter((name) => COMMON_NAME.test(name)));
  if (common.length === 0 || common.some((names) => names.length === 0)) return;
  const names = common.at(-1)!;
  return {
    description: /^[.*]+$/.test(names[0]) ? "all processes" : `all ${quote(names.join(", "))} processes`,
    names,
  };
}

/** The commands whose output gives this one its targets, through a pipe or a substitution. */
function sourcesOf(command: Command, { effects }: Context): Command[] {
  const earlier = effects.slice(0, effects.indexOf(command)).filter((effect) => effect.kind === "command");
  const sources = [command];
  for (const one of earlier.reverse()) {
    const { output } = one;
    const feeds = (reader: Command) =>
      output.kind === "substitution"
        ? reader.args.some((arg) => arg.includes(output.placeholder))
        : output === reader.pipe;
    if (sources.some(feeds)) sources.push(one);
  }
  return sources.slice(1);
}

/** The process names or patterns by which a command picks processes. `*` stands for all, and `?` for some other test. */
function namesSelectedBy({ program, args }: Command): string[] {
  switch (program.toLowerCase()) {
    case "pkill":
    case "pgrep":
    case "killall":
    case "pidof": {
      const rest = args.filter((arg) => !/^-(?:\d+|[A-Z]{3,})$/.test(arg));
      const { operands, has } = readArguments(rest, { valued: "u U g G P s t F signal uid parent pidfile" });
      if (has("P", "g", "t", "F", "n", "parent", "pidfile", "newest")) return ["?"];
      return operands.length > 0 ? operands.flatMap(alternativesIn) : has("u", "U", "uid") ? ["*"] : [];
    }
    case "grep":
    case "egrep":
    case "rg": {
      const { operands, has } = readArguments(args);
      return has("v") ? [] : operands.slice(0, 1).flatMap(alternativesIn);
    }
    case "taskkill":
      if (args.some((arg) => /^[/-]+fi$/i.test(arg))) return ["?"];
      return args.filter((_, at) => /^[/-]+im$/i.test(args[at - 1])).flatMap(alternativesIn);
    case "get-process":
    case "gps":
    case "stop-process":
    case "spps":
      return args.filter((arg, at) => !arg.startsWith("-") && !/^-(?:id|e)/i.test(args[at - 1] ?? ""))
        .flatMap(alternativesIn);
    case "kill":
      return args.length > 1 && args.at(-1) === "-1"
        ? ["*"]
        : args.filter((_, at) => /^-name$/i.test(args[at - 1]));
    case "lsof":
    case "head":
    case "tail":
      return ["?"];
    default:
      return [];
  }
}

/** `[n]ode|python.exe` gives `node` and `python`. */
function alternativesIn(pattern: string): string[] {
  if (!isKnown(pattern)) return ["?"];
  return pattern.split(/\\?\|/).map((name) => name.replace(/[[\]()^$]|\.exe$|(?<=\w)\.?\*$/gi, "").trim());
}
