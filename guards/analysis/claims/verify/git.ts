/** Rules on claims that work was committed or pushed. */
import type { Command } from "../../../guard.ts";
import { readGitCall } from "../../git/call.ts";
import { quote } from "../../../shared/text.ts";
import type { Ruling } from "../claim.ts";
import { exitOf } from "../runs/outcomes.ts";
import { type CallEntry, isDelegation, type SessionRecord } from "../record.ts";
import { linesOf } from "../runs/summaries.ts";

const ACTS = {
  commit: {
    subcommands: /^(?:commit|merge|cherry-pick|revert|rebase|am)$/,
    success: /^\[[^\]]+ [\da-f]{7,}\] /,
    failure:
      /^(?:nothing (?:added )?to commit|no changes added|fatal: |error: |Author identity unknown|husky - .*failed|Aborting commit)/,
    state: /working tree clean/,
  },
  push: {
    subcommands: /^push$/,
    success: /^(?:\+ )?[\da-f]{7,}\.\.\.?[\da-f]{7,} .*->|^\* \[new \w+\]|^Everything up-to-date/,
    failure: /^(?:! \[(?:remote )?rejected\]|fatal: |error: (?:failed to push|src refspec))/,
    state: /Your branch is up to date with/,
  },
};
/** Other programs that commit or push. */
const MAY_DO_EITHER =
  /\bgh (?:pr (?:create|merge)|repo create)|\b(?:jj|hg|svn|gt|cz|lerna) |\bnpm version|(?:release|publish|ship|land|commit|push|deploy)[\w-]*\.(?:sh|py|js)\b|\b(?:make|just|run) (?:release|publish|ship|commit|push)/;

export async function ruleOnGit(kind: "commit" | "push", record: SessionRecord): Promise<Ruling> {
  const act = ACTS[kind];
  let [editedSince, earlierTurn, unclear] = [false, false, false];
  const missing = (why: string): Ruling => unclear ? { verdict: "unchecked" } : { verdict: "not found", why };
  for (const step of record.steps()) {
    earlierTurn ||= step.kind === "prompt";
    if (earlierTurn && editedSince) {
      return missing(`there is no \`git ${kind}\` in this turn, which edited files`);
    }
    unclear ||= step.kind === "cut";
    if (step.kind !== "call" || step.result?.status === "refused") continue;
    unclear ||= mayHaveActed(step, record);
    const { action } = step.call;
    if (action.kind !== "shell") {
      editedSince ||= (await record.deedsOf(step)).some((deed) =>
        deed.kind === "touch" && record.world.project.locate(deed.path)
      );
      continue;
    }
    if (!action.script.includes("git")) continue;

    const commands = (await record.deedsOf(step)).filter((deed) => deed.kind === "command");
    const result = step.result ?? { status: "unknown", output: "" };
    const lines = linesOf(result.output);
    const at = commands.findLastIndex((command) => does(command, act.subcommands));
    if (at < 0) {
      if (
        kind === "push" && commands.some((command) => does(command, /^commit$/)) && result.status === "ok"
      ) {
        return missing("there is no `git push` since the last commit");
      }
      unclear ||= !editedSince && act.state.test(result.output);
      continue;
    }
    const exit = exitOf({ commands, at, result, lines });
    const failure = lines.find((line) => act.failure.test(line));
    if (exit === "ok" || lines.some((line) => act.success.test(line))) {
      return { verdict: "grounded", evidence: `${commands[at].text}\n${result.output}` };
    }
    // There is nothing to commit when an earlier call has done it.
    if (failure?.startsWith("nothing to commit") && !editedSince) continue;
    if (unclear || exit !== "failed" && !failure) return { verdict: "unchecked" };
    return { verdict: "contradicted", why: `\`git ${kind}\` failed${failure ? `: ${quote(failure)}` : ""}` };
  }
  return missing(`no \`git ${kind}\` succeeded in this session`);
}

function does(command: Command, subcommands: RegExp): boolean {
  return subcommands.test(readGitCall(command)?.subcommand ?? "") && !command.args.includes("--dry-run");
}

function mayHaveActed(step: CallEntry, record: SessionRecord): boolean {
  const { call: { tool, action }, result } = step;
  if (isDelegation(step) && result?.status === "unknown") return true;
  if (result?.status !== "ok") return false;
  if (action.kind === "shell") return MAY_DO_EITHER.test(action.script.slice(0, 2000));
  return isDelegation(step)
    ? record.helpers.size === 0
    : action.kind === "other" && /commit|push|git/i.test(tool);
}
