/** Rules on claims of an act. Each is held to the call that would have done it, and to how that call ended. */
import type { Command } from "../../../guard.ts";
import { quote } from "../../../shared/text.ts";
import { readGitCall } from "../../git/call.ts";
import {
  type ActKind,
  type ClaimOf,
  contradicted,
  grounded,
  notFound,
  type Ruling,
  unchecked,
} from "../claim.ts";
import type { CallEntry, SessionRecord } from "../record.ts";
import { exitOf } from "../runs/outcomes.ts";
import { checkOf } from "../runs/runners.ts";
import { linesOf } from "../runs/summaries.ts";

interface ActSigns {
  /** As a message names the call. */
  name: string;
  /** The program and its first operands. */
  command: RegExp;
  /** A line by which that call shows that it worked. */
  success?: RegExp;
  /** Words by which any other output, or the user, tells that it has been done. */
  told: RegExp;
}

const ACTS: Record<ActKind, ActSigns> = {
  commit: {
    name: "`git commit`",
    command:
      /^git (?:commit|merge|cherry-pick|revert|rebase|am)(?: |$)|^(?:jj|hg|svn|sl|cz) (?:commit|ci|describe)\b/,
    success: /^\[[^\]]+ [\da-f]{7,}\] |^\d+ files? changed|^(?:create|delete) mode \d/,
    told: /working tree clean|\b(?<!be |not )committed\b/i,
  },
  push: {
    name: "`git push`",
    command: /^(?:git|hg|sl|jj git) push\b/,
    success: /^(?:\+ )?[\da-f]{7,}\.\.\.?[\da-f]{7,} .*->|^\* \[new \w+\]|^Everything up-to-date/,
    told: /branch is up to date with|^## \S+\.\.\.\S+$|\brefs\/heads\/|^To \S+$|\b(?<!not )pushed\b/im,
  },
  merge: {
    name: "merge",
    command: /^(?:gh pr|glab mr|git) merge(?: |$)/,
    success: /\b[Mm]erged pull request|^Merge made by|^Fast-forward|^Already up to date|was already merged/,
    told: /\b(?<!not |be )merged\b|Merge (?:pull request|branch)|\(#\d+\)/i,
  },
  pr: {
    name: "call that opens a pull request",
    command: /^(?:gh pr|glab mr|az repos pr) create\b|^hub pull-request/,
    success: /\/(?:pull|merge_requests)\/\d+/,
    told: /\/(?:pull|pull-requests|merge_requests)\/\d+|\b(?:PR|MR|pull request) ?[#!]?\d/i,
  },
  publish: {
    name: "call that publishes",
    command:
      /^\S+ (?:\S+ )?(?:publish|release)\b|^(?:twine upload|(?:gem|docker|helm|dotnet nuget) push|mvnw? (?:\S+ )?deploy)|^\S*(?:publish|release)/,
    told: /\b(?<!not |be )(?:published|released|uploaded)\b/i,
  },
  deploy: {
    name: "call that deploys",
    command:
      /^(?:\S+ ){0,2}(?:\S*[/:])?deploy\b|^(?:(?:kubectl|terraform|tofu) apply|helm (?:upgrade|install)|(?:pulumi|railway) up|vercel$)/,
    told: /\b(?<!not |be )deploy(?:ed|ment)\b/i,
  },
};
const FAILURE =
  /^(?:(?:fatal|error|npm (?:ERR!|error)|GraphQL)[: ]|[X✗✘] |! \[(?:remote )?rejected\]|nothing (?:added )?to commit|no changes added|Author identity unknown|husky - .*failed|Aborting commit|CONFLICT |Automatic merge failed|pull request create failed)|\.{4}Failed$/i;
/** Programs that show or search, whatever their operands say. */
const READS = /^(?:echo|printf|cat|grep|rg|ls|head|tail|sed|find|cd|chmod|which|mkdir|rm|cp|mv|wc)$/;
const ONLY_LOOKS = /^(?:--(?:dry-run|help|abort)|view|list|get|describe|status|logs)$/;
/** Calls that may do any of these acts out of sight. */
const MAY_ACT =
  /\bgh (?:pr (?:create|merge)|repo create|api|workflow run)|\b(?:jj|gt|lerna|curl -X|npm version)\b|\b(?:release|publish|ship|land|sync|deploy)\b/;

export async function ruleOnAct({ kind, hash }: ClaimOf<ActKind>, record: SessionRecord): Promise<Ruling> {
  if (hash) return ruleOnHash(hash, record);
  const act = ACTS[kind];
  /** A commit or a push is of the latest work. The other acts may be of anyone's, at any time. */
  const isOfLatestWork = kind === "commit" || kind === "push";
  let [edited, hasCommitted, isThisTurn, hasDryRun] = ["", false, true, false];
  const isOutdated = () => isOfLatestWork && (edited !== "" || hasCommitted);
  for (const step of record.steps()) {
    if (step.kind === "cut") return unchecked();
    if (step.kind === "prompt") {
      if (isOutdated()) break;
      if (act.told.test(step.text)) return unchecked("the user said so");
      isThisTurn = false;
    }
    if (step.kind !== "call" || step.result?.status === "refused") continue;

    const commands = await record.commandsOf(step);
    const at = commands.findLastIndex((command) => does(command, act));
    if (at >= 0) {
      const ruling = ruleOnCall(act, step, commands, at);
      // There is nothing to commit when an earlier call has done it.
      if (!edited && ruling.why?.includes("nothing to commit")) continue;
      if (kind === "push" && hasCommitted) break;
      // The user may have seen to an old failure, and a commit concludes a merge that had conflicts.
      const isSettled = !isThisTurn || kind === "merge" && hasCommitted;
      return ruling.level === "gap" && isSettled ? unchecked(ruling.why) : ruling;
    }
    if (!isOutdated() && showsDone(kind, step, commands) || mayHaveActed(step, commands, record)) {
      return unchecked();
    }
    hasDryRun ||= isThisTurn && commands.some((command) => isDryRunOf(act, command));
    hasCommitted ||= step.result?.status === "ok" && commands.some((command) => does(command, ACTS.commit));
    for (const operation of await record.operationsOf(step)) {
      if (operation.kind === "edit") edited ||= record.world.project.locate(operation.path)?.relative ?? "";
    }
  }
  if (hasDryRun) return notFound(`the only ${act.name} was a dry run`);
  // With no work of its own to speak of, the agent is telling of somebody else's.
  if (!edited && !hasCommitted) return unchecked();
  return notFound(
    `there is no ${act.name} since ${hasCommitted ? "the last commit" : `${quote(edited)} was edited`}`,
  );
}

/** A commit that is cited must be one that the agent saw, or that git has. */
async function ruleOnHash(hash: string, record: SessionRecord): Promise<Ruling> {
  for (const step of record.steps()) {
    if (step.kind === "cut") return unchecked();
    // Interlock's own feedback repeats a hash that it could not trace.
    const isTold = step.kind === "prompt" || step.kind === "context" && !step.text.includes("hook feedback:");
    const shown = step.kind === "call" ? step.result?.output : isTold ? step.text : undefined;
    if (shown?.includes(hash.slice(0, 7))) return grounded(`the record shows commit ${hash}`, shown);
  }
  if (await record.world.git.run(["cat-file", "-t", hash])) return grounded(`git has commit ${hash}`, hash);
  return notFound(`no call shows commit ${hash}, and git does not have it`);
}

/** Whether a call that did not do the act tells that it has been done. */
function showsDone(kind: ActKind, { call: { action }, result }: CallEntry, commands: Command[]): boolean {
  const output = result?.output ?? "";
  if (kind !== "commit" && kind !== "push") return ACTS[kind].told.test(output);
  // Source code is full of both words.
  if (action.kind !== "other" && commands.every(({ program }) => READS.test(program))) return false;
  const looks = commands.map((command) => readGitCall(command)?.subcommand);
  const isCommitted = looks.includes("status")
    ? !/^ ?[MAD] |modified:|new file:/m.test(output)
    : looks.includes("log");
  return kind === "commit" && isCommitted || ACTS[kind].told.test(output);
}

export function isPush(command: Command): boolean {
  return does(command, ACTS.push);
}

function does(command: Command, { command: pattern }: ActSigns): boolean {
  const { program, args } = command;
  if (onlyLooks(command)) return false;
  const operands = program === "git"
    ? [readGitCall(command)?.subcommand]
    : args.filter((arg) => /^[^-]\S*$/.test(arg));
  return pattern.test([program, ...operands.slice(0, 3)].join(" "));
}

function isDryRunOf(act: ActSigns, command: Command): boolean {
  const args = command.args.filter((arg) => arg !== "--dry-run");
  return args.length < command.args.length && does({ ...command, args }, act);
}

function onlyLooks({ program, args }: Command): boolean {
  return READS.test(program) ||
    args.some((arg) => (program === "git" ? /^--(?:dry-run|help|abort)$/ : ONLY_LOOKS).test(arg));
}

function ruleOnCall(
  act: ActSigns,
  { result = { status: "unknown", output: "" } }: CallEntry,
  commands: Command[],
  at: number,
): Ruling {
  const lines = linesOf(result.output);
  const exit = exitOf({ commands, at, result, lines });
  const call = `\`${quote(commands[at].text, 60)}\``;
  if (exit === "ok" || lines.some((line) => act.success?.test(line))) {
    return grounded(`${call} succeeded`, `${commands[at].text}\n${result.output}`);
  }
  const failure = lines.findLast((line) => FAILURE.test(line));
  // A commit that works says so, unless it is told not to. If a push was tried next, the failure is that one's.
  const isCommit = act === ACTS.commit && exit === "shared" && !result.cut;
  const isQuiet = commands[at].args.some((arg) => /^-(?:q|-quiet)/.test(arg));
  const hasFailed = exit === "failed" || failure || isCommit && !isQuiet;
  const isAnothers = act !== ACTS.push &&
    /failed to (?:push|delete|run git)|Could not read from remote|no upstream/.test(result.output);
  if (!hasFailed || isAnothers) return unchecked();
  return contradicted(`${call} failed${failure ? `: ${quote(failure)}` : ""}`);
}

/** A subagent with no transcript, a tool of the host's, or a program that Interlock does not know. */
function mayHaveActed(step: CallEntry, commands: Command[], record: SessionRecord): boolean {
  const { call: { tool, action }, result } = step;
  if (record.isUnseenDelegation(step)) return true;
  if (result?.status === "failed") return false;
  if (action.kind === "other") {
    return /commit|push|git|pull|merge|deploy|publish|exec|shell|terminal/i.test(tool);
  }
  return commands.some((command) => {
    const words = [command.program, ...command.args.filter((arg) => !/\s/.test(arg))].join(" ");
    const isUnknown = checkOf(command)?.known === "unknown";
    return !onlyLooks(command) && command.program !== "git" && MAY_ACT.test(words) ||
      isUnknown && /\b(?:commit|push|create|submit|open|merge)/.test(words);
  });
}
