/** Sends each git call to the checks that concern its subcommand. */
import { gitCalls } from "../../analysis/shell/git-calls.ts";
import { isKnown, quote } from "../../shared/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { skippedHooks, uninstalledHooks } from "./hooks.ts";
import type { GitSafetyContext, Risk, RiskCheck } from "./risk.ts";

const ESCAPE = "Rewriting shared history, discarding work and skipping hooks are the user's acts: " +
  "they can run the command themselves, or `interlock skip git-safety`.";

const hiddenAlias: RiskCheck = ({ subcommand, config }) => {
  if (isKnown(config.get(`alias.${subcommand.toLowerCase()}`) ?? "")) return;
  const alias = quote(subcommand);
  return {
    message: `The alias ${alias} takes its text from the environment, so what it runs cannot be seen.`,
    instead: "Write out the git command itself.",
  };
};

function forcedSync({ program, args }: Command): Risk | undefined {
  if (program !== "gh" || args[0] !== "repo" || args[1] !== "sync" || !args.includes("--force")) return;
  return {
    message: "gh repo sync --force resets a branch, and drops the commits that only it has.",
    instead: "Sync without `--force`, which only fast-forwards.",
  };
}

const pushing: RiskCheck = async (call, context) => {
  if (call.subcommand !== "push") return;
  return await (await import("./push.ts")).rewrittenRemote(call, context);
};

/** For each subcommand that can lose work, whether this call is worth a closer look. */
const MAY_LOSE = new Map<string, RegExp>([
  ["reset", /^--h/],
  ["checkout", /^(?!-b$)/],
  ["restore", /^/],
  ["switch", /^-(?:\w*f|-f|-di)/],
  ["show", /:/],
  ["clean", /^/],
  ["rm", /^-(?:\w*f|-f)/],
  ["checkout-index", /^/],
  ["read-tree", /^--reset/],
  ["worktree", /^remove$/],
  ["branch", /^-(?:\w*[Df]|-f)/],
  ["stash", /^(?:drop|clear)$/],
  ["reflog", /^expire$/],
  ["update-ref", /^-d$/],
  ["filter-branch", /^/],
  ["filter-repo", /^/],
]);

const losing: RiskCheck = async (call, context) => {
  const sign = MAY_LOSE.get(call.subcommand);
  if (!sign || !call.args.some((arg) => sign.test(arg))) return;
  return await (await import("./losses.ts")).lostWork(call, context);
};

export async function judge(
  command: Command,
  shared: Omit<GitSafetyContext, "command">,
): Promise<Finding[]> {
  const context: GitSafetyContext = Object.assign(Object.create(shared), { command });
  const risks: (Risk | undefined)[] = [uninstalledHooks(command), forcedSync(command)];
  for (const call of await gitCalls(command, context)) {
    if (call.flags.has("dry-run", "help")) continue;
    for (const check of [hiddenAlias, skippedHooks, pushing, losing]) risks.push(await check(call, context));
  }
  return risks.flatMap((risk) =>
    risk
      ? { kind: "objection", grade: "block", message: risk.message, hint: `${risk.instead} ${ESCAPE}` }
      : []
  );
}
