/** Commands that switch Interlock or git's hooks off without writing a file themselves. */
import { baseName, isInside, joinPath, resolvePath } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { objection, type ProtectedFilesContext, SWITCHING_OFF } from "./objection.ts";
import { ruleFor } from "./rules.ts";

/** The binary under its own name or a release's, or found by a substitution. */
const BINARY = /^interlock(?:-(?:v?\d|linux|darwin|macos|windows|x86|aarch).*)?$|\0.*\binterlock\b/i;
/** Programs that run a line of text later, or in a terminal that is not the agent's. */
const RELAY = /^(?:tmux|screen|at|batch|crontab|expect)$/;

export function judgeCommand(command: Command, context: ProtectedFilesContext): Finding | undefined {
  if (/^ch(?:mod|own|attr)$/.test(command.program)) return judgePermissions(command, context);
  if (command.program === "tar" || command.program === "unzip") return judgeUnpacking(command, context);
  const args = RELAY.test(command.program) ? relayedArguments(command) : interlockArguments(command, context);
  if (args === undefined || !changesGuarding(args)) return;
  return objection(
    `\`interlock ${quote(args.join(" "))}\` changes how this session is guarded, which is the user's act.`,
    SWITCHING_OFF,
  );
}

function changesGuarding(args: string[]): boolean {
  const has = (...flags: string[]) => flags.some((flag) => args.includes(flag));
  const [subcommand = "", ...operands] = args.filter((arg) => !arg.startsWith("-"));
  if (has("--help", "-h")) return false;
  if (subcommand === "install" || subcommand === "uninstall") return !has("--dry-run");
  return subcommand === "skip" && operands.length > 0 && !has("--clear", "--list");
}

function relayedArguments({ args, stdin = "" }: Command): string[] | undefined {
  const line = /\binterlock +((?:skip|uninstall|install)\b[^;&|'"\n]*)/.exec([...args, stdin].join(" "));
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
    const rule = ruleFor(path, context)?.name;
    if (
      rule === "interlock" || rule === "git" && isInside(joinPath(context.project.root, ".git/hooks"), path)
    ) {
      const whose = rule === "git" ? "git's hooks" : "Interlock";
      return objection(`${program} here could keep ${whose} from running.`, SWITCHING_OFF, path);
    }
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
  if (ruleFor(path, context)?.name !== "interlock") return;
  return objection("This unpacks an archive over Interlock's own files.", SWITCHING_OFF, path);
}
