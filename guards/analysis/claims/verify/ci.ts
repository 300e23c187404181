/** Rules on "CI is green": by the last look at CI, which must have come after the last push. */
import { quote } from "../../../shared/text.ts";
import { contradicted, grounded, notFound, type Ruling, unchecked } from "../claim.ts";
import { findClaims } from "../extract/claims.ts";
import type { SessionRecord } from "../record.ts";
import { checkOf } from "../runs/runners.ts";
import { CI_QUERY } from "../runs/elsewhere.ts";
import { linesOf } from "../runs/summaries.ts";
import { isPush } from "./acts.ts";
import type { CheckClaim } from "./checks.ts";

/** A job as `gh pr checks` lists it, and a run as `gh run view` and `gh run watch` head it. */
const JOB = /^([^\t]+)\t(pass|fail|pending|skipping)\t/;
const RUN = /^([✓X*]) \S+ .* · (\d+)$/;
const STATES: Record<string, string> = { "✓": "pass", X: "fail", "*": "pending" };

/** Undefined when nothing was pushed or looked at, so that the words can only mean the project's checks. */
export async function ruleOnCi(claim: CheckClaim, record: SessionRecord): Promise<Ruling | undefined> {
  let isThisTurn = true;
  let hasPushed = false;
  for (const step of record.steps()) {
    if (step.kind === "cut") return unchecked();
    if (step.kind === "prompt") {
      if (hasPushed) break;
      if (findClaims(step.text.slice(0, 8000)).some(({ kind }) => kind === "ci")) {
        return unchecked("the user said so");
      }
      isThisTurn = false;
    }
    if (step.kind !== "call" || !step.result || step.result.status === "refused") continue;
    const { call: { tool, action }, result } = step;
    const commands = await record.commandsOf(step);
    // Projects often have a task of that name which runs here what CI would.
    if (commands.some((command) => /\bci\b/.test(checkOf(command)?.name ?? ""))) return undefined;
    if (hasPushed) continue;

    if (action.kind === "shell" && CI_QUERY.test(action.script)) {
      const ruling = ruleOnReport(result.output);
      return ruling.level === "gap" && (claim.admitsFailure || claim.scope.length > 0 || !isThisTurn)
        ? unchecked(ruling.why)
        : ruling;
    }
    const mayShowCi = action.kind === "fetch" ||
      action.kind === "other" && /git|status|check|pull|pipeline|exec|browser/i.test(tool) ||
      commands.some((command) =>
        /^(?:gh|glab|curl)$/.test(command.program) && !/^(?:create|comment|edit)$/.test(command.args[1]) ||
        checkOf(command)?.known === "unknown"
      );
    if (mayShowCi || record.isUnseenDelegation(step)) return unchecked();
    hasPushed = commands.some(isPush);
  }
  return hasPushed ? notFound("CI was not looked at after the last push") : undefined;
}

function ruleOnReport(output: string): Ruling {
  // A watch prints each job again and again, and its last line counts.
  const jobs = new Map<string, { state: string; line: string }>();
  for (const line of linesOf(output)) {
    const [job, run] = [JOB.exec(line), RUN.exec(line)];
    if (job) jobs.set(job[1], { state: job[2], line: `${job[1]} ${job[2]}` });
    if (run) jobs.set(run[2], { state: STATES[run[1]], line });
  }
  const [failed, pending] = ["fail", "pending"].map((wanted) =>
    [...jobs.values()].find(({ state }) => state === wanted)
  );
  if (failed) return contradicted(`CI shows a failure: ${quote(failed.line)}`);
  if (pending) return contradicted(`CI had not finished: ${quote(pending.line)}`);
  return jobs.size > 0 ? grounded("CI shows every job passing", output) : unchecked();
}
