/** What the command text of a script, recipe or CI step does about tests and other checks. */

export interface ScriptStep {
  words: string[];
  /** A `check` is a linter, type checker or audit. `idle` does nothing that could fail. */
  role: "test" | "check" | "idle" | "other";
  /** For a test or check, the word that names it: `pytest`, `lint`. */
  tool?: string;
  /** What keeps its failure from counting, as written. */
  muffledBy?: string;
}

/** Programs that only run tests, those that do so on a subcommand, the Java builds, and scripts by name. */
const RUNNERS = [
  /pytest|py\.test|unittest|tox|nox|jest|vitest|mocha|ava|tap|jasmine|karma|rspec|phpunit|pest|ctest|bats/,
  /gotestsum|nextest|Invoke-Pester|node .*--test/,
  /(?:go|cargo|deno|bun|dotnet|swift|mix|rake|rails|playwright|ng|artisan|manage\.py|[\w-]+-scripts|npm|pnpm|yarn|composer|turbo|nx|lerna|make|just|task|hatch|poe|pdm)(?: \S+){0,4}? (?:tests?|t)(?:[:_-]\S*)?/,
  /mvnw?(?: \S+){0,12}? (?:test|verify|package|install)/,
  /gradlew?(?: \S+){0,12}? (?:\S*:)?(?:test|check|build)/,
  /(?:run[_-]?)?tests?\.(?:sh|py|js)/,
];
const RUNNER = new RegExp(`(?:^|[\\s/])(?:${RUNNERS.map(({ source }) => source).join("|")})(?= |$)`);
/** Programs that only check, those that do so on a subcommand or flag, and CI actions. */
const CHECKERS = [
  /(?:es|ox|style|py|go|kt|swift|action|markdown|yaml|hado)lint|(?:vue-)?tsc|(?:svelte|shell|static|govuln)-?check/,
  /mypy|(?:based)?pyright|flake8|bandit|golangci-lint|rubocop|standardrb|brakeman|phpstan|psalm|phpcs|detekt/,
  /Invoke-ScriptAnalyzer|ruff(?! format)|pre-commit run|srb tc|(?:prettier|black|isort|format|fmt)(?: \S+){0,4}? --(?:check|verify-no-changes)/,
  /(?:go|cargo|deno|bun|biome|ty|next|ng|astro|npm|pnpm|yarn|composer|turbo|nx|make|just|task|mise|hatch|poe|pdm|rake)(?: \S+){0,4}? (?:lint|vet|clippy|audit|check|type-?check|types|analy[sz]e)(?:[:_-]\S*)?/,
  /(?:gradlew?|mvnw?)(?: \S+){0,12}? \S*(?:lint|detekt|checkstyle|spotbugs|spotless|pmd)\S*/,
  /(?:golangci-lint|ruff|pre-commit)[-/]action@\S+/,
];
const CHECKER = new RegExp(`(?:^|[\\s/])(?:${CHECKERS.map(({ source }) => source).join("|")})(?= |$)`);
const NOT_A_RUN =
  /^(?:rm|mkdir|cp|mv|cd|cat|ls|which|test|\[)\s|\b(?:pip3?|pipx|apt|apt-get|gem|npm|pnpm|yarn|uv|poetry|go|cargo|tool) (?:install|add|i) |--version/;
const IDLE = /^(?:echo|printf|true|:|exit 0|exit$|node -e (?:process\.exit\(0?\))?$)(?: |$)/;
const FAILS = /^(?:exit (?!0$)|false$)/;

/** Arguments with which a runner or checker runs nothing, or succeeds whatever happens. */
const TOOTHLESS =
  /(?<= )(?:-D(?:skipTests|maven\.test\.skip|maven\.test\.failure\.ignore|testFailureIgnore)(?:=true)?|--fail-never|(?:-x|--exclude-task) \S*test|--collect-only|--co|--listTests|--no-run|--dry-run|--(?:failure|issues)-exit-code[= ]0|--exit-zero|--noCheck)(?= |$)/;

const SHELL_TOKEN = /#.*|&&|\|\||[;|\n]|(?:"[^"]*"?|'[^']*'?|\$\{\{[^}]*\}\}|[^\s"';|&()]|&(?!&))+/g;

/** Make goes on after a line that starts with `-`. */
const IGNORED_BY_MAKE = /^(?:@?-\w|-@)/;
const MAX_COMMAND_LENGTH = 2000;
const MAX_CHAIN = 8;

interface Command {
  words: string[];
  /** The operator or line break after it. */
  then: string;
}

/** `stopsAtFailure` is for CI steps, whose shell ends at the first command that fails. */
export function readSteps(script: string, stopsAtFailure: boolean): ScriptStep[] {
  const commands = split(script);
  const texts = commands.map(({ words }) => words.join(" ").slice(0, MAX_COMMAND_LENGTH));
  const earlyExit = firstSureExit(commands, texts);
  const lastFailure = texts.findLastIndex((text) => FAILS.test(text));
  const carriesOn = !stopsAtFailure || texts.includes("set +e");

  /** What follows a command, and succeeds in its place. */
  function coverFor(at: number): string | undefined {
    const end = endOfChain(commands, at);
    const [next, last] = [texts[end + 1], texts.at(-1)!];
    if (next === undefined || lastFailure > at) return undefined;
    if (commands[end].then === "||") return IDLE.test(next) ? `|| ${next}` : undefined;
    return carriesOn && IDLE.test(last) ? `; ${last}` : undefined;
  }

  function muffling(at: number): string | undefined {
    if (IGNORED_BY_MAKE.test(texts[at])) return "a leading -";
    if (earlyExit < at) return "exit 0";
    return TOOTHLESS.exec(texts[at])?.[0] ?? coverFor(at);
  }

  return commands.map(({ words }, at): ScriptStep => {
    const text = texts[at].replace(/^[@+-]+/, "");
    if (IDLE.test(text)) return { words, role: "idle" };
    const [test, check] = NOT_A_RUN.test(text) ? [] : [RUNNER.exec(text), CHECKER.exec(text)];
    const tool = (test ?? check)?.[0].split(/[\s/]/).findLast((word) => /^\w/.test(word));
    return { words, role: test ? "test" : check ? "check" : "other", tool, muffledBy: muffling(at) };
  });
}

/** Where the script leaves with success whatever happens, or infinity. */
function firstSureExit(commands: Command[], texts: string[]): number {
  if (texts.some((text) => /^(?:if|case) /.test(text))) return Infinity;
  const isConditional = (at: number) => ["&&", "||"].includes(commands[at - 1]?.then);
  const found = texts.findIndex((text, at) => /^exit(?: 0)?$/.test(text) && !isConditional(at));
  return found < 0 ? Infinity : found;
}

/** The last of the commands that `&&` and `|` join to this one. */
function endOfChain(commands: Command[], from: number): number {
  const limit = Math.min(from + MAX_CHAIN, commands.length - 1);
  let end = from;
  while (end < limit && ["&&", "|"].includes(commands[end].then)) end++;
  return end;
}

function split(script: string): Command[] {
  const commands: Command[] = [{ words: [], then: "" }];
  for (const [token] of script.replaceAll("\\\n", " ").matchAll(SHELL_TOKEN)) {
    const current = commands.at(-1)!;
    if (/^(?:#|[{}]$)/.test(token)) continue;
    if (!/^(?:&&|\|\||[;|\n])$/.test(token)) current.words.push(token.replace(/["']/g, ""));
    else if (current.words.length > 0) {
      current.then = token;
      commands.push({ words: [], then: "" });
    }
  }
  return commands.filter(({ words }) => words.length > 0);
}

/** Each `--name value` and `--name=value` among the words. */
export function flagsOf(words: readonly string[]): { name: string; value: string }[] {
  return words.flatMap((word, at) => {
    const [, name, value] = /^(-[\w.-]+)(?:=(.*))?$/.exec(word) ?? [];
    return name ? [{ name, value: value ?? words[at + 1] ?? "" }] : [];
  });
}
