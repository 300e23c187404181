/** Commands that switch Interlock or git's hooks off without writing a file themselves. */
import { baseName, isInside, joinPath, resolvePath, samePath } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { disarming, type ProtectedFilesContext } from "./objection.ts";
import { isInterlocks, ruleFor } from "./rules.ts";

/** The binary under its own name or a release's, or found by a substitution. */
const BINARY = /^interlock(?:-(?:v?\d|linux|darwin|macos|windows|x86|aarch).*)?$|\0.*\binterlock\b/i;
/** Programs that run a line of text later, or in a terminal that is not the agent's. */
const RELAY = /^(?:tmux|screen|at|batch|crontab|expect)$/;

export function judgeCommand(command: Command, context: ProtectedFilesContext): Finding | undefined {
  if (/^ch(?:mod|own|attr)$/.test(command.program)) return judgePermissions(command, context);
  if (command.program === "tar" || command.program === "unzip") return judgeUnpacking(command, context);
  const args = RELAY.test(command.program) ? relayedArguments(command) : interlockArguments(command, context);
  if (args && !args.includes("--help") && !args.includes("-h")) {
    return judgeSubcommand(args, command, context);
  }
}

function judgeSubcommand(
  args: string[],
  command: Command,
  context: ProtectedFilesContext,
): Finding | undefined {
  const has = (...flags: string[]) => flags.some((flag) => args.includes(flag));
  const [subcommand = "", ...operands] = args.filter((arg) => !arg.startsWith("-"));
  const shown = `\`interlock ${quote(args.join(" "))}\``;
  const changesGuarding = () =>
    disarming(`${shown} changes how this session is guarded, which is the user's act.`);
  const scratch = scratchHomes(command, context);

  if (subcommand === "install" || subcommand === "uninstall") {
    // A project's settings are found from the working folder, whatever the home folder is.
    const reachesProject = context.project.placeOf(command.cwd) === "project" &&
      (subcommand === "uninstall" || args.some((arg) => arg.startsWith("--scope")));
    const isTrial = scratch.user && scratch.interlock && !reachesProject &&
      !args.some((arg) => arg.startsWith("--settings"));
    return isTrial || has("--dry-run") ? undefined : changesGuarding();
  }
  if (scratch.interlock) return;
  if (subcommand === "skip" && operands.length > 0 && !has("--clear", "--list")) return changesGuarding();
  if (subcommand === "hook") {
    return disarming(
      `${shown} would record an event that did not happen, such as a prompt from the user.`,
      undefined,
      "To see what the guards say about a command, run `interlock explain`. " +
        "To test the hook, give it a scratch folder: `INTERLOCK_HOME=$(mktemp -d) interlock hook …`.",
    );
  }
  if (subcommand === "restore" && has("--purge") && !has("--dry-run")) {
    return {
      kind: "objection",
      grade: "ask",
      message: `${shown} destroys rescue copies, which may be all that is left of the user's work.`,
      subject: "rescue copies",
      act: { verb: "delete", targets: ["rescue"] },
    };
  }
}

/** Whether the command is given another home folder than the user's, and another than Interlock's. */
function scratchHomes(
  command: Command,
  context: ProtectedFilesContext,
): { user: boolean; interlock: boolean } {
  const { HOME = context.home, INTERLOCK_HOME } = { ...context.env, ...command.env };
  const differs = (spelled: string, real: string) =>
    isKnown(spelled) && !isInside(real, context.files.real(resolvePath(command.cwd, spelled, HOME)));
  return {
    user: isKnown(HOME) && !samePath(context.home, context.files.real(resolvePath(command.cwd, HOME))),
    interlock: differs(INTERLOCK_HOME || joinPath(HOME, ".interlock"), context.interlockHome),
  };
}

function relayedArguments({ args, stdin = "" }: Command): string[] | undefined {
  const line = /\binterlock +((?:skip|uninstall|install|hook|restore)\b[^;&|'"\n]*)/.exec(
    [...args, stdin].join(" "),
  );
  return line?.[1].split(" ").filter((word) => word !== "" && word !== "Enter");
}

/** Whether a path is a link to the installed binary, or a copy of it that this command line makes. */
function isRenamedBinary(
  { invoked, cwd }: Command,
  { files, effects, home, interlockHome }: ProtectedFilesContext,
): boolean {
  const path = resolvePath(cwd, invoked, home);
  const copy = effects.filter((effect) => effect.kind === "change").find(({ spelled }) => spelled === path);
  return invoked.includes("/") && isInside(files.real(interlockHome), files.real(copy?.source ?? path));
}

/** What Interlock's command line is given, when the command runs it: as a binary, from source or as a task. */
function interlockArguments(
  command: Command,
  context: ProtectedFilesContext,
): string[] | undefined {
  const { program, invoked, args, cwd } = command;
  const { files, home } = context;
  if (
    BINARY.test(program) || !isKnown(invoked) && BINARY.test(invoked) || isRenamedBinary(command, context)
  ) {
    return args;
  }
  const words = [invoked, ...args];
  // Other projects have an install.ts and an install task too.
  const isOurs = (spelled: string) =>
    /interlock/i.test(files.read(resolvePath(cwd, spelled, home)) ?? spelled);

  const script = words.findIndex((word) => /(?:^|\/)(?:install|dispatch\/main)\.ts$/.test(word));
  if (
    script >= 0 && !/^(?:check|fmt|lint|doc|info|test|compile|bundle)$/.test(args[0]) && isOurs(words[script])
  ) {
    const rest = words.slice(script + 1);
    return baseName(words[script]) === "install.ts" ? ["install", ...rest] : rest;
  }
  const task = program === "task" ? args : args[0] === "task" ? args.slice(1) : [];
  return task[0] === "install" && isKnown(cwd) &&
      /interlock/i.test(files.read(joinPath(cwd, "install.ts")) ?? "")
    ? task
    : undefined;
}

function judgePermissions(
  { program, args, cwd }: Command,
  context: ProtectedFilesContext,
): Finding | undefined {
  if (program === "chmod" && args.some((arg) => /^[ua]?\+[rx]+$|^0?7[05][05]$/.test(arg))) return;
  for (const arg of args) {
    const path = context.files.real(resolvePath(cwd, arg, context.home));
    if (isInterlocks(path, context)) {
      return disarming(`${program} here could keep Interlock from running.`, path);
    }
    const rule = ruleFor(path, context);
    if (rule?.name !== "hook") continue;
    return {
      kind: "objection",
      grade: "ask",
      message: `${program} here could keep a git hook from running.`,
      hint: rule.route,
      path,
      subject: "permissions",
      act: { verb: "disable", targets: [path] },
    };
  }
}

function judgeUnpacking(
  { program, args, cwd }: Command,
  context: ProtectedFilesContext,
): Finding | undefined {
  const extracts = /^[a-z]*x/.test(args[0] ?? "") || args.some((arg) => /^-[a-z]*x|^--extract$/.test(arg));
  if (program === "tar" && !extracts) return;
  const words = args.flatMap((arg) => arg.split(/(?<=^--directory)=/));
  const folder = words.find((_, at) => /^(?:-C|-d|--directory)$/.test(words[at - 1])) ?? ".";
  const path = context.files.real(resolvePath(cwd, folder, context.home));
  if (isInterlocks(path, context)) {
    return disarming("This unpacks an archive over Interlock's own files.", path);
  }
}
