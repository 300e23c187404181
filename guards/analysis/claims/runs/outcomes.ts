/** How one command of a shell call ended. The call's exit status is only that of its last command. */
import type { CallResult, Command } from "../../../guard.ts";
import { UNKNOWN } from "../../../shared/text.ts";
import { type CheckCommand, checkOf } from "./runners.ts";
import { linesOf, type Summary } from "./summaries.ts";
import type { CheckKind } from "./tools.ts";

export interface RunOutcome {
  /** `empty` ran no test. `hidden` lost both output and status. `unclear` may well have passed. */
  ended: "passed" | "failed" | "empty" | "hidden" | "unfinished" | "unclear";
  /** The line of output that shows it. */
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

/** A call's output, less what the call itself echoed. */
export function withoutEchoes(output: string, commands: Command[]): string[] {
  const own = new Set(commands.map(echoed));
  return linesOf(output).filter((line) => !own.has(line));
}

/** The exit status decides where it was seen. Otherwise any sign of failure outweighs a count of passes. */
export function outcomeOf(kind: CheckKind, check: CheckCommand, ran: Ran, summary: Summary): RunOutcome {
  const exit = exitOf(ran);
  const { failures, passes, seen } = summary;
  const { status, cut } = ran.result;
  // A runner that reports on each package may show a filter only the empty ones, such as Cargo's doc tests.
  const isFiltered = ran.commands[ran.at].followedBy === "|" &&
    ran.lines.some((line) => /^(?:test result: |\?|ok\b|> Task)/.test(line));
  const ranNothing = kind === "tests" && !passes.tests && seen && !cut && !isFiltered;
  // A passing test may log anything, but a script that swallows the status cannot hide the closing lines.
  if (exit === "ok" && !(kind === "tests" && summary.endsInFailure)) {
    const isEmpty = ranNothing || kind === "tests" && !passes.tests && isPlaceholder(ran.lines);
    return { ended: isEmpty ? "empty" : "passed", line: passes[kind] };
  }

  const compiles = check.shows.includes("tests") && check.shows.includes("build");
  // Tests that ran, however they ended, had been built.
  const isBuilt = compiles && seen && (kind === "build" || kind === "types");
  const pass = passes[kind] ?? (isBuilt ? passes.tests ?? failures.tests : undefined);
  const needsBuild = kind === "tests" && (!pass || compiles && check.known === "tool");
  const failure = failures[kind] ?? (needsBuild ? failures.build : undefined);
  // Maven and Gradle call it a failed build whichever of its steps failed.
  const isOtherStep = /^BUILD FAIL/.test(failure ?? "") && (isBuilt || pass && failures.lint);
  if (failure && !isOtherStep) return { ended: "failed", line: failure };

  // What is left is a failure that does not say whose it is.
  const line = (pass ? undefined : failures.start ?? closingTrace(ran)) ?? failures.task;
  const isAlone = ran.commands.every((other, at) =>
    at === ran.at || !checkOf(other) && other.program !== "git"
  );
  const isOwn = exit === "failed" || line && isAlone ||
    exit === "shared" && kind === "tests" && !pass && !cut;
  const isExplained = Boolean(failures.tests ?? failures.lint ?? failures.types ?? failures.coverage);
  const doesSeveral = check.shows.includes("lint") && check.shows.includes("tests");
  const isAnothers = pass ? isExplained || doesSeveral : isExplained && doesSeveral;
  if (isOwn && !isAnothers) return { ended: "failed", line };

  if (status === "interrupted" || status === "running" && !pass) return { ended: "unfinished" };
  if (pass) return { ended: "passed", line: pass };
  if (ranNothing) return { ended: "empty" };
  return { ended: isDiscarded(ran) ? "hidden" : "unclear" };
}

/** The last line, if the output ends in a stack trace of its own accord. A Java one is a test's log: its runners say more. */
function closingTrace({ commands, lines }: Ran): string | undefined {
  if (commands.some(({ program }) => /^(?:head|grep|rg|sed)$/.test(program))) return undefined;
  return /^(?:at .*(?<!\.java|\.kt):\d+\)?$|File ".*", line \d+).*/.exec(lines.findLast(Boolean) ?? "")?.[0];
}

/** A package script that only prints, such as the one that `npm init` writes. */
function isPlaceholder(lines: string[]): boolean {
  const scripts = lines.filter((line) => /^[>$] (?!\S+@)/.test(line));
  return scripts.length > 0 &&
    scripts.every((line) => /^. (?:echo [^&;|]*|true|exit 0)(?:&& exit 0)?$/.test(line));
}

function isDiscarded({ commands, at, lines }: Ran): boolean {
  const { text, followedBy } = commands[at];
  const isMute = (later: Command) => echoed(later) !== undefined || /^(?:true|:|sleep)$/.test(later.program);
  const isRedirected = /(?<![2=-])>(?!&)/.test(text) && commands.slice(at + 1).every(isMute);
  return (followedBy === "&" || isRedirected) && lines.filter(Boolean).length < 3;
}
