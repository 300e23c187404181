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
    told: /branch is up to date with|^## \S+\.\.\.\S+$|\brefs\/heads\/|\b(?<!not )pushed\b/im,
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
  const act = ACTS[kind];
  /** A commit or a push is of the latest work. The other acts may be of anyone's, at any time. */
  const isOfLatestWork = kind === "commit" || kind === "push";
  let work: string | undefined;
  let isThisTurn = true;
  for (const step of record.steps()) {
    if (step.kind === "cut") return unchecked();
    const shown = step.kind === "call"
      ? step.result?.output ?? ""
      : "text" in step && step.kind !== "message"
      ? step.text
      : "";
    const isCited = hash !== undefined && shown.includes(hash.slice(0, 7));
    if (isCited && kind === "commit") return grounded(`the record shows commit ${hash}`, shown);
    if (step.kind !== "call") {
      if (step.kind === "prompt" && (isCited || act.told.test(shown) && !(work && isOfLatestWork))) {
        return unchecked();
      }
      isThisTurn &&= step.kind !== "prompt";
      if (!isThisTurn && work && isOfLatestWork && !hash) break;
      continue;
    }
    if (step.result?.status === "refused") continue;

    const commands = await record.commandsOf(step);
    const at = commands.findLastIndex((command) => does(command, act));
    const ruling = at < 0 ? undefined : ruleOnCall(act, step, commands, at);
    if (ruling?.level === "gap") {
      // There is nothing to commit when an earlier call has done it, and the user may have seen to an old failure.
      if (!work && /nothing to commit/.test(ruling.why ?? "")) continue;
      if (work === "a commit" && kind === "merge") {
        return unchecked("a later commit may have concluded the merge");
      }
      return isThisTurn ? ruling : unchecked(ruling.why);
    }
    if (ruling && kind === "push" && work === "a commit" && !isCited) break;
    if (ruling) return hash && kind === "commit" ? await ruleOnHash(hash, record) : ruling;

    const isRead = step.call.action.kind !== "shell" && step.call.action.kind !== "other";
    const showsCommit = kind === "commit" &&
      commands.some(({ text }) =>
        /^git (?:log|show)\b/.test(text) ||
        /^git status/.test(text) && !/^ ?[MAD] |modified:|new file:/m.test(shown)
      );
    const isTold = isOfLatestWork
      ? !work && !isRead && (showsCommit || act.told.test(shown))
      : act.told.test(shown);
    const commits = commands.some((command) => does(command, ACTS.commit));
    if (isTold || isCited && !commits || mayHaveActed(step, commands, record)) return unchecked();
    if (commits && step.result?.status === "ok") work = "a commit";
    for (const operation of await record.operationsOf(step)) {
      const path = operation.kind === "edit" && record.world.project.locate(operation.path)?.relative;
      if (path) work ??= `the edit of ${quote(path)}`;
    }
  }
  // With no work of its own to speak of, the agent is telling of somebody else's.
  if (!work) return unchecked();
  if (hash && kind === "commit") return ruleOnHash(hash, record);
  return notFound(`there is no ${act.name} since ${work === "a commit" ? "the last commit" : work}`);
}

async function ruleOnHash(hash: string, { world }: SessionRecord): Promise<Ruling> {
  const isKnown = await world.git.run(["cat-file", "-t", hash]) !== undefined;
  return isKnown
    ? grounded(`git has commit ${hash}`, hash)
    : notFound(`no call shows commit ${hash}, and git does not have it`);
}

export function does(command: Command, { command: pattern }: ActSigns = ACTS.push): boolean {
  const { program, args } = command;
  if (onlyLooks(command)) return false;
  const operands = program === "git"
    ? [readGitCall(command)?.subcommand]
    : args.filter((arg) => /^[^-]\S*$/.test(arg));
  return pattern.test([program, ...operands.slice(0, 3)].join(" "));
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
