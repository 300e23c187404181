/** How one command of a shell call ended. The call's exit status is only that of its last command. */
import type { CallResult, Command } from "../../../guard.ts";
import { UNKNOWN } from "../../../shared/text.ts";
import type { CheckCommand } from "./runners.ts";
import { errorLine, readSummary, type Summary } from "./summaries.ts";
import type { CheckKind } from "./tools.ts";

export interface RunOutcome {
  /** `empty` ran no test. `hidden` lost both output and status. `unclear` may well have passed. */
  ended: "passed" | "failed" | "empty" | "hidden" | "unfinished" | "unclear";
  /** The line of output that shows a failure. */
  line?: string;
}

export interface Ran {
  commands: Command[];
  /** Which of them is in question. */
  at: number;
  result: CallResult;
  /** All that is known of its output, from `linesOf`. */
  lines: string[];
}

/** `shared` is a failure that may be a later command's. */
type Exit = "ok" | "failed" | "shared" | "unseen";

function echoed({ program, args }: Command): string | undefined {
  if (!/^(?:echo|printf|write-host|write-output)$/i.test(program)) return undefined;
  return args.filter((arg) => !/^-[en]+$/.test(arg)).join(" ").replaceAll("\\n", "").trim();
}

export function exitOf({ commands, at, result, lines }: Ran): Exit {
  const { text } = commands[at].script;
  const [stopsOnError, pipefail] = [/\bset -[a-z]*e/.test(text), text.includes("pipefail")];
  let piped = false;
  for (let index = at; index < commands.length - 1; index++) {
    const [{ followedBy }, next] = [commands[index], commands[index + 1]];
    const said = echoed(next);
    piped ||= followedBy === "|" && !pipefail;
    if (said && (piped ? /PIPESTATUS/i : /\$\?|LASTEXITCODE/).test(next.text)) {
      const label = said.split(UNKNOWN)[0];
      const code = lines.findLast((line) =>
        line.startsWith(label) && /^\d{1,3}\b\W*$/.test(line.slice(label.length))
      );
      if (code !== undefined) return parseInt(code.slice(label.length)) === 0 ? "ok" : "failed";
    }
    if (followedBy === "|") continue;
    if (piped) return "unseen";
    if (said && followedBy === "&&" && lines.includes(said)) return "ok";
    if (said && followedBy === "||" && !said.includes(UNKNOWN)) return lines.includes(said) ? "failed" : "ok";
    if (followedBy !== "&&" && !(followedBy === ";" && stopsOnError)) return "unseen";
  }
  if (piped || commands.at(-1)?.followedBy === "&") return "unseen";
  if (result.status === "failed") {
    return commands.slice(at + 1).every((later) => echoed(later) !== undefined) ? "failed" : "shared";
  }
  return result.status === "ok" ? "ok" : "unseen";
}

/** The summary in a call's output, less what the call itself echoed. */
export function summaryOf({ commands, lines }: Ran): Summary {
  const own = new Set(commands.map(echoed));
  return readSummary(lines.filter((line) => !own.has(line)));
}

export function outcomeOf(kind: CheckKind, check: CheckCommand, ran: Ran, summary: Summary): RunOutcome {
  const exit = exitOf(ran);
  const decided = kind === "tests"
    ? fromTests(check, ran, summary, exit)
    : fromBuild(kind, check, ran, summary, exit);
  if (decided) return decided;
  if (exit === "ok") return { ended: "passed" };
  const line = errorLine(ran.lines, "any");
  if (exit === "failed" || line && exit === "unseen") return { ended: "failed", line };

  const { status, cut } = ran.result;
  if (status === "running" || status === "interrupted") return { ended: "unfinished" };
  if (exit === "shared") return { ended: kind === "tests" && !cut ? "failed" : "unclear", line };
  const { text, followedBy } = ran.commands[ran.at];
  const discarded = followedBy === "&" ||
    /(?<![2=-])>(?!&)/.test(text) && ran.commands.slice(ran.at + 1).every(isMute);
  return { ended: discarded && ran.lines.filter(Boolean).length < 3 ? "hidden" : "unclear" };
}

function isMute(command: Command): boolean {
  return echoed(command) !== undefined || /^(?:true|:|sleep)$/.test(command.program);
}

function fromTests(check: CheckCommand, ran: Ran, summary: Summary, exit: Exit): RunOutcome | undefined {
  // A passing test may well log the word FAIL, so a clean exit with a clean tally outweighs it.
  const outweighed = exit === "ok" && summary.failed === 0 && summary.tallies.length > 0 &&
    check.known === "tool";
  if (summary.failure && !outweighed) return { ended: "failed", line: summary.failure };
  if (!summary.passed) {
    const scripts = ran.lines.filter((line) => /^[>$] (?!\S+@)/.test(line));
    const isPlaceholder = scripts.length > 0 &&
      scripts.every((line) => /^. (?:echo [^&;|]*|true|exit 0)(?:&& exit 0)?$/.test(line));
    if (isPlaceholder || summary.seen && !ran.result.cut) return { ended: "empty" };
    const line = exit === "ok" ? undefined : errorLine(ran.lines, "build") ?? errorLine(ran.lines, "tests");
    return line ? { ended: "failed", line } : undefined;
  }
  const failedElsewhere = errorLine(ran.lines, "lint") || errorLine(ran.lines, "types") ||
    ran.lines.some((line) => /coverage.*(?:threshold|not reached|fail.under)/i.test(line));
  if (exit === "failed" && !failedElsewhere) return undefined;
  return ran.result.status === "interrupted" ? undefined : { ended: "passed" };
}

function fromBuild(
  kind: Exclude<CheckKind, "tests">,
  check: CheckCommand,
  ran: Ran,
  summary: Summary,
  exit: Exit,
): RunOutcome | undefined {
  const line = exit === "ok" ? undefined : errorLine(ran.lines, kind);
  if (line) return { ended: "failed", line };
  // Tests that ran, however they ended, had been built.
  if (exit !== "ok" && check.shows.includes("tests") && summary.seen) {
    return { ended: kind === "lint" ? "unclear" : "passed" };
  }
}
