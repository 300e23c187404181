/** What the command text of a script, recipe or CI step does about tests. */

export interface Step {
  words: string[];
  /** `idle` does nothing that could fail. */
  role: "test" | "idle" | "other";
  /** What keeps its failure from counting, as written. */
  muffledBy?: string;
}

const RUNNER =
  /(?:^|[\s/])(?:pytest|py\.test|unittest|tox|nox|jest|vitest|mocha|ava|tap|jasmine|karma|rspec|phpunit|pest|ctest|bats|gotestsum|nextest|Invoke-Pester|node .*--test|(?:go|cargo|deno|bun|dotnet|swift|mix|rake|rails|playwright|ng|artisan|manage\.py|[\w-]+-scripts|npm|pnpm|yarn|composer|turbo|nx|lerna|make|just|task|hatch|poe|pdm)(?: \S+){0,4}? (?:tests?|t)(?:[:_-]\S*)?|mvnw?(?: \S+){0,12}? (?:test|verify|package|install)|gradlew?(?: \S+){0,12}? (?:\S*:)?(?:test|check|build)|(?:run[_-]?)?tests?\.(?:sh|py|js))(?: |$)/;
const NOT_A_RUN =
  /^(?:rm|mkdir|cp|mv|cd|cat|ls|which|test|\[)\s|\b(?:pip3?|pipx|apt|apt-get|gem|npm|pnpm|yarn|uv|poetry|go|cargo|tool) (?:install|add|i) |--version/;
const IDLE = /^(?:echo|printf|true|:|exit 0|exit$|node -e (?:process\.exit\(0?\))?$)(?: |$)/;
const FAILS = /^(?:exit (?!0$)|false$)/;

/** Arguments with which a runner runs nothing, or succeeds whatever happens. */
const TOOTHLESS =
  /(?<= )(?:-D(?:skipTests|maven\.test\.skip|maven\.test\.failure\.ignore|testFailureIgnore)(?:=true)?|--fail-never|(?:-x|--exclude-task) \S*test|--collect-only|--co|--listTests|--no-run|--dry-run|--failure-exit-code[= ]0)(?= |$)/;

const SHELL_TOKEN = /#.*|&&|\|\||[;|\n]|(?:"[^"]*"?|'[^']*'?|\$\{\{[^}]*\}\}|[^\s"';|&()]|&(?!&))+/g;

/** `stopsAtFailure` is for CI steps, whose shell ends at the first command that fails. */
export function readSteps(script: string, stopsAtFailure: boolean): Step[] {
  const commands = split(script);
  const texts = commands.map(({ words }) => words.join(" ").slice(0, 2000));
  const lastFailure = texts.findLastIndex((text) => FAILS.test(text));
  const earlyExit = texts.findIndex((text, at) =>
    /^exit(?: 0)?$/.test(text) && !/&&|\|\|/.test(commands[at - 1]?.then ?? "")
  );
  const branches = texts.some((text) => /^(?:if|case) /.test(text));
  const carriesOn = !stopsAtFailure || texts.includes("set +e");

  return commands.map(({ words }, at): Step => {
    const text = texts[at].replace(/^[@+-]+/, "");
    if (IDLE.test(text)) return { words, role: "idle" };
    const role = RUNNER.test(text) && !NOT_A_RUN.test(text) ? "test" : "other";
    let end = at;
    while (end < at + 8 && /^(?:&&|\|)$/.test(commands[end].then) && commands[end + 1]) end++;
    const [next, unchecked] = [texts[end + 1] ?? "", lastFailure <= at];

    let muffledBy = TOOTHLESS.exec(text)?.[0];
    if (/^@?-\w/.test(texts[at]) || /^-@/.test(texts[at])) muffledBy = "a leading -";
    else if (earlyExit >= 0 && earlyExit < at && !branches) muffledBy = "exit 0";
    else if (commands[end].then === "||") {
      muffledBy ??= IDLE.test(next) && unchecked ? `|| ${next}` : undefined;
    } else if (next && carriesOn && unchecked && IDLE.test(texts.at(-1)!)) muffledBy ??= `; ${texts.at(-1)}`;
    return { words, role, muffledBy };
  });
}

function split(script: string): { words: string[]; then: string }[] {
  const commands = [{ words: [] as string[], then: "" }];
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
