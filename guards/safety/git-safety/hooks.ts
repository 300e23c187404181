/** Ways of keeping git's own hooks from running. */
import type { GitCall } from "../../analysis/git/call.ts";
import { isInside, resolvePath } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";
import type { Command } from "../../guard.ts";
import type { GitSafetyContext, Risk, RiskCheck } from "./risk.ts";

const RUNS_HOOKS = ["commit", "push", "merge", "pull", "rebase", "am", "cherry-pick", "revert"];
const HOOKS_PATH = "core.hookspath";
const HOOKS_FOLDER = /(?:^|\/)(?:\.?(?:git[-_]?)?hooks|\.husky)(?:\/|$)/;
const HOOK_NAME = /^(?:(?:pre|post|prepare)-[a-z-]+|commit-msg)$/;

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

export const skippedHooks: RiskCheck = async (call, context) => {
  const { subcommand, flags, config, cwd, command: { env } } = call;
  if (subcommand === "config") return await reconfigured(call, context);
  if (!RUNS_HOOKS.includes(subcommand)) return;

  if (flags.has("no-verify")) return skipping(`git ${subcommand} with --no-verify`);
  const folder = config.get(HOOKS_PATH);
  if (folder !== undefined && !holdsHooks(folder, cwd, context)) {
    return skipping(`Setting core.hooksPath for this git ${subcommand}`);
  }
  const variable = Object.keys(SWITCHES).find((name) => SWITCHES[name].test(env[name] ?? ""));
  if (variable) return skipping(`${variable}=${quote(env[variable], 40)}`);
};

export function uninstalledHooks({ program, args }: Command): Risk | undefined {
  if (!["git", "gh"].includes(program) && /^(?:--)?uninstall$/.test(args[0])) {
    return skipping(`${program} uninstall`);
  }
}

async function reconfigured({ flags, cwd }: GitCall, context: GitSafetyContext): Promise<Risk | undefined> {
  const at = flags.operands.findIndex((operand) => operand.toLowerCase() === HOOKS_PATH);
  if (at < 0 || flags.has("get", "get-all", "get-regexp")) return;

  if (flags.has("unset", "unset-all") || flags.operands[0] === "unset") {
    const current = await context.git.run(["config", "--get", HOOKS_PATH], { cwd });
    return current && isHooksFolder(current.trim(), cwd, context)
      ? skipping("Unsetting core.hooksPath")
      : undefined;
  }
  const folder = flags.operands[at + 1];
  if (folder === undefined || isHooksFolder(folder, cwd, context)) return;
  return skipping(`Pointing core.hooksPath at "${quote(folder)}", which holds no hooks,`);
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

function skipping(what: string): Risk {
  return {
    message: `${what} skips the repository's git hooks.`,
    instead: "Let the hooks run and fix what they report. If a hook itself is broken, tell the user.",
  };
}
