/** Ways of keeping git's own hooks from running. */
import type { GitCall } from "../../analysis/git/call.ts";
import { isInside, resolvePath } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { ask, commandSubject } from "../shared/objections.ts";
import type { GitCheck, GitSafetyContext } from "./check.ts";

const RUNS_HOOKS = ["commit", "push", "merge", "pull", "rebase", "am", "cherry-pick", "revert"];
const HOOKS_PATH = "core.hookspath";
const HOOKS_FOLDER = /(?:^|\/)(?:\.?(?:git[-_]?)?hooks|\.husky)(?:\/|$)/;
const HOOK_NAME = /^(?:(?:pre|post|prepare)-[a-z-]+|commit-msg)$/;

const LET_THEM_RUN = "Let the hooks run and fix what they report. If a hook itself is broken, tell the user.";

/** The variables that hook managers obey, and the values that switch hooks off. */
const SWITCHES: Record<string, RegExp> = {
  HUSKY: /^0$/,
  HUSKY_SKIP_HOOKS: /^(?:1|true)$/,
  LEFTHOOK: /^(?:0|false)$/,
  LEFTHOOK_EXCLUDE: /./,
  SKIP: /./,
  PREK_SKIP: /./,
  OVERCOMMIT_DISABLE: /^[^0]/,
  SKIP_SIMPLE_GIT_HOOKS: /^1$/,
};

export const skippedHooks: GitCheck = async (call, context) => {
  const { subcommand, cwd } = call;
  if (subcommand === "config") return await reconfigured(call, context);
  const way = RUNS_HOOKS.includes(subcommand) && wayRoundHooks(call, context);
  if (!way) return;
  // An approval covers one step from this commit, however its message is worded by then.
  const head = isKnown(cwd) ? await context.git.run(["rev-parse", "--short", "HEAD"], { cwd }) : undefined;
  const subject = head ? `git ${subcommand} with ${way} at ${head.trim()}` : commandSubject(call.command);
  return skipping(`git ${subcommand} with ${way}`, subject);
};

function wayRoundHooks(
  { flags, config, cwd, command: { env } }: GitCall,
  context: GitSafetyContext,
): string | undefined {
  if (flags.has("no-verify")) return "--no-verify";
  const folder = config.get(HOOKS_PATH);
  if (folder !== undefined && !holdsHooks(folder, cwd, context)) return "another core.hooksPath";
  const variable = Object.keys(SWITCHES).find((name) => SWITCHES[name].test(env[name] ?? ""));
  return variable && `${variable}=${quote(env[variable], 40)}`;
}

export function uninstalledHooks(command: Command): Finding | undefined {
  const { program, args } = command;
  if (!["git", "gh"].includes(program) && /^(?:--)?uninstall$/.test(args[0])) {
    return switchingOff(`${program} uninstall`, command);
  }
}

async function reconfigured(
  { flags, cwd, command }: GitCall,
  context: GitSafetyContext,
): Promise<Finding | undefined> {
  const at = flags.operands.findIndex((operand) => operand.toLowerCase() === HOOKS_PATH);
  if (at < 0 || flags.has("get", "get-all", "get-regexp")) return;

  if (flags.has("unset", "unset-all") || flags.operands[0] === "unset") {
    const current = await context.git.run(["config", "--get", HOOKS_PATH], { cwd });
    return current && isHooksFolder(current.trim(), cwd, context)
      ? switchingOff("Unsetting core.hooksPath", command)
      : undefined;
  }
  const folder = flags.operands[at + 1];
  if (folder === undefined || isHooksFolder(folder, cwd, context)) return;
  return switchingOff(`Pointing core.hooksPath at "${quote(folder)}", which holds no hooks,`, command);
}

/**
 * Whether a folder holds git hooks. Inside the project a typical name is enough, as the hooks may be added
 * later.
 */
function isHooksFolder(spelled: string, cwd: string, context: GitSafetyContext): boolean {
  const folder = context.files.real(resolvePath(cwd, spelled, context.home));
  return HOOKS_FOLDER.test(spelled) && isInside(context.project.root, folder) ||
    holdsHooks(spelled, cwd, context);
}

function holdsHooks(spelled: string, cwd: string, { files, home }: GitSafetyContext): boolean {
  if (!isKnown(cwd + spelled) || /^(?:|\.|nul)$/i.test(spelled)) return false;
  return files.list(resolvePath(cwd, spelled, home)).some(({ name }) => HOOK_NAME.test(name));
}

function skipping(what: string, subject: string): Finding {
  const message = `${what} would skip the repository's git hooks, and the checks that they make.`;
  return ask({ message, hint: LET_THEM_RUN, subject, act: { verb: "skip-hooks" } });
}

/** Leave to skip the hooks once is no leave to switch them off. */
function switchingOff(what: string, command: Command): Finding {
  return ask({
    message: `${what} would switch off the repository's git hooks, for every later commit and push.`,
    hint: LET_THEM_RUN,
    subject: commandSubject(command),
    act: { verb: "disable", targets: ["hooks"] },
  });
}
