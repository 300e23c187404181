/** Sends each git call to the checks that concern its subcommand. */
import type { GitCall } from "../../analysis/git/call.ts";
import { gitCalls } from "../../analysis/shell/git-calls.ts";
import type { Command, Finding } from "../../guard.ts";
import { isKnown, quote } from "../../shared/text.ts";
import { ask, block, commandSubject } from "../shared/objections.ts";
import type { GitCheck, GitSafetyContext } from "./check.ts";
import { skippedHooks, uninstalledHooks } from "./hooks.ts";

/** For each subcommand that can lose work, an argument that makes the call worth a closer look. */
const MAY_LOSE = new Map<string, RegExp>([
  ["reset", /^--(?:h|me|k)/],
  ["checkout", /^(?!-b$)/],
  ["restore", /^/],
  ["switch", /^-(?:\w*[Cf]|-f|-di)/],
  ["show", /:/],
  ["clean", /^/],
  ["rm", /^-(?:\w*f|-f)/],
  ["checkout-index", /^/],
  ["read-tree", /^--reset/],
  ["worktree", /^remove$/],
  ["submodule", /^-(?:\w*f|-f)/],
  ["branch", /^-(?:\w*[DMf]|-f)/],
  ["stash", /^(?:drop|clear)$/],
  ["reflog", /^expire$/],
  ["update-ref", /^-d$/],
  ["filter-branch", /^/],
  ["filter-repo", /^/],
]);

export async function judge(command: Command, shared: Omit<GitSafetyContext, "command">): Promise<Finding[]> {
  const context: GitSafetyContext = Object.assign(Object.create(shared), { command });
  const findings = [uninstalledHooks(command), forcedSync(command)];
  for (const call of await gitCalls(command, context)) {
    for (const check of await checksFor(call)) findings.push(await check(call, context));
  }
  return findings.flatMap((finding) => finding ?? []);
}

async function checksFor({ subcommand, args, flags }: GitCall): Promise<GitCheck[]> {
  if (flags.has("dry-run", "help")) return [];
  const checks = [hiddenAlias, skippedHooks];
  if (subcommand === "push") checks.push((await import("./push.ts")).rewrittenRemote);
  if (args.some((arg) => MAY_LOSE.get(subcommand)?.test(arg))) {
    checks.push(...(await import("./losses.ts")).LOSS_CHECKS);
  }
  return checks;
}

function hiddenAlias({ subcommand, config }: GitCall): Finding | undefined {
  if (isKnown(config.get(`alias.${subcommand.toLowerCase()}`) ?? "")) return;
  return block({
    message: `The alias ${
      quote(subcommand)
    } takes its text from the environment, so what it runs cannot be seen.`,
    hint: "Write out the git command itself.",
  });
}

function forcedSync(command: Command): Finding | undefined {
  const { program, args } = command;
  if (program !== "gh" || args[0] !== "repo" || args[1] !== "sync" || !args.includes("--force")) return;
  return ask({
    message: "gh repo sync --force would reset a branch, and drop the commits that only it has.",
    hint: "Sync without `--force`, which only fast-forwards.",
    subject: commandSubject(command),
  });
}
