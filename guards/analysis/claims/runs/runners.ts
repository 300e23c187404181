/** Recognises the commands that test, build, lint or type-check a project. */
import type { Command } from "../../../guard.ts";
import { baseName } from "../../../shared/paths.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";
import { lookUp } from "../../../shared/values.ts";
import {
  type CheckKind,
  EVERY_KIND,
  INTERPRETERS,
  LAUNCHERS,
  PLAIN_PROGRAMS,
  TASK_RUNNERS,
  type Tool,
  TOOLS,
} from "./tools.ts";

export interface CheckCommand {
  /** The tool, task or script, as one would name it: `pytest`, `npm test`. */
  name: string;
  shows: CheckKind[];
  /** `tool` is in the table; `task` is known by its name alone; `unknown` might be anything. */
  known: "tool" | "task" | "unknown";
  /** The files, names and flags that narrow it to some of the tests. */
  selection: string[];
}

const TASK_NAMES: [RegExp, CheckKind[]][] = [
  [/\b(?:(?:run|unit|self)?tests?|specs?|e2e|unit|integration|cov(?:erage)?|pytest|jest|vitest|py\d+)\b/, [
    "tests",
  ]],
  [/\b(?:\w*lint\w*|clippy|vet|fmt|format|style|ruff|rubocop)\b/, ["lint"]],
  [/\b(?:type ?check\w*|types?|tsc|mypy|pyright)\b/, ["types"]],
  [/\b(?:build|compile|bundle|dist|assemble)\b/, ["build", "types"]],
];
const GENERAL_TASK = /\b(?:checks?|ci|verify|validate|all|qa|pre ?(?:commit|push|flight)|gate)\b/;
/** What package managers and project scripts do besides checking. */
const CHORE =
  /^(?:i|install|add|remove|uninstall|update|upgrade|sync|lock|ls|list|view|info|show|why|audit|outdated|init|clean|start|dev|serve|version|config|cache|pip|venv|ps|logs|pull|up|down|migrate|seed|status|create|close|comment|search|get|describe)$/;
const NO_RUN = /^(?:--help|-h|--version|-version|--dry-run|--just-print)$/;
/** Flags whose value, the next word, is neither a test nor a task. */
const TAKES_VALUE =
  /^(?:-[CcfFjnopPrWw]|--(?:prefix|cwd|dir|workspace|filter|config|reporter|tb|cov|cov-report|timeout|maxfail|maxWorkers|rootdir|test-dir|manifest-path|features|require|import|loader|format|configuration|verbosity|logger)|-(?:count|timeout|tags|coverprofile))$/;
/** How a runner is told which package of a workspace to work on. */
const PACKAGE_FLAG = /^(?:-[Fp]|-pl|--(?:filter|workspace|package|projects?|scope))=([^=]+)/;
/** With these, an interpreter only checks a file's syntax. */
const SYNTAX_CHECK = /^(?:php -l|ruby -w?c|(?:ba)?sh -n|node --check|perl -c)$/;
/** Operands that name the whole suite. */
const WHOLE_SUITE =
  /^(?:run|check|discover|\d+|\.|(?:\.\/)?(?:\.\.\.|(?:tests?|spec|src|__tests__)\/?)|.*\.(?:sln|toml|json|xml|ya?ml))$/;

export function isTestRun(command: Command): boolean {
  const check = checkOf(command);
  return check !== undefined && check.known !== "unknown" && check.shows.includes("tests");
}

/** Undefined for a command that certainly checks nothing. Each kind of check asks, and `verify` for turn after turn. */
export const checkOf = memoizeWeak(readCheck);

function readCheck(command: Command): CheckCommand | undefined {
  if (command.args.some((arg) => NO_RUN.test(arg))) return undefined;
  // The `test` of `rtk test …` is that wrapper's own verb.
  if (command.program === "test" && command.wrappers.includes("rtk") && command.args.length > 0) {
    return classify(command.args[0], command.args.slice(1, 200), () => command.stdin);
  }
  return classify(command.invoked || command.program, command.args.slice(0, 200), () => command.stdin);
}

/** A program's name without its folder, version or Windows extension. */
function programName(invoked: string): string {
  return baseName(invoked.replaceAll("\\", "/")).toLowerCase()
    .replace(/\.(?:exe|cmd|bat|phar)$|@[\w.^~-]+$/, "").replace(/^(python|pip|pypy|php|ruby)[\d.]+$/, "$1");
}

function classify(
  invoked: string,
  args: string[],
  stdin: () => string | undefined,
): CheckCommand | undefined {
  const name = programName(invoked);
  if (
    name === "" || PLAIN_PROGRAMS.has(name) && !invoked.includes("/") ||
    /^\/(?:usr\/)?bin\//.test(invoked) && PLAIN_PROGRAMS.has(name)
  ) return undefined;
  const tool = lookUp(TOOLS, name);
  const direct = tool && fromTool(name, tool, args);
  if (direct) return direct.shows.length > 0 ? direct : undefined;

  const operands = operandsOf(args);
  if (LAUNCHERS.has(name)) {
    if (CHORE.test(operands[0] ?? "") || name === "npm" && operands[0] === "ci") return undefined;
    const inner = args.findIndex((arg) => !arg.startsWith("-") && isCheckProgram(programName(arg), name));
    if (inner >= 0) return classify(args[inner], args.slice(inner + 1), stdin);
  }
  if (INTERPRETERS.has(name) && !(TASK_RUNNERS.has(name) && !/\.[cm]?[jt]sx?$/.test(operands.at(-1) ?? ""))) {
    return fromInterpreter(name, args, stdin);
  }
  if (TASK_RUNNERS.has(name)) return fromTask(name, operands, args);
  if (CHORE.test(operands[0] ?? "")) return undefined;
  if (tool) {
    // A subcommand that the table lacks goes by its name: `cargo xtask ci`, `sbt testOnly`.
    const named = fromName(`${name} ${operands[0]}`, operands.slice(0, 2).join(" "), operands.slice(2));
    return named?.known === "task" || operands[0] === "run" ? named : undefined;
  }
  return fromName(
    baseName(invoked),
    `${name} ${operands.slice(0, 1).filter((word) => !/\s/.test(word))}`,
    [],
  );
}

/**
 * The checks that a task or a git hook shows itself to run: `$ tsc --noEmit`, `pre-push: go test ./...`,
 * `ruff.......Passed`.
 */
export function checksShownIn(lines: string[]): CheckCommand[] {
  return lines.flatMap((line) =>
    line.replace(/^(?:[>$+]|[\w-]+:(?: commands\[\d+\]>)?) /, "").split(/ && |\.{4,}/)
  )
    .map((text) => text.split(" "))
    .filter(([program]) => isCheckProgram(program, "") || LAUNCHERS.has(program))
    .flatMap(([program, ...args]) => classify(program, args, () => undefined) ?? [])
    .filter(({ known }) => known !== "unknown");
}

/** The kinds of check that a task's name or a job's title tells of. */
export function kindsNamedBy(title: string): CheckKind[] {
  return TASK_NAMES.flatMap(([pattern, kinds]) => pattern.test(wordsOf(title)) ? kinds : []);
}

function wordsOf(title: string): string {
  return title.replace(/([a-z])([A-Z][a-z])/g, "$1 $2").toLowerCase().replace(/[^a-z\d]+/g, " ");
}

function isCheckProgram(name: string, launcher: string): boolean {
  // `npm run task` names a script, not the program of that name.
  if (TASK_RUNNERS.has(launcher) && TASK_RUNNERS.has(name)) return false;
  return Object.hasOwn(TOOLS, name) || TASK_RUNNERS.has(name) || INTERPRETERS.has(name);
}

function operandsOf(args: string[]): string[] {
  return args.filter((arg, at) => !/^[-+]|^\w+=/.test(arg) && !isValue(arg, args[at - 1]));
}

/** To pnpm, `-r` and `-w` are switches. */
function isValue(word: string, flag = ""): boolean {
  return TAKES_VALUE.test(flag) && !(/^-[rw]$/.test(flag) && /^(?:run|test|build|lint|type)/.test(word));
}

/** Each as `--package=NAME`, however it was spelled. */
function packagesIn(args: string[]): string[] {
  return args.flatMap((arg, at) => PACKAGE_FLAG.exec(`${arg}=${args[at + 1]}`)?.[1] ?? []).map((name) =>
    `--package=${name}`
  );
}

function fromTool(name: string, { shows, idle, filters }: Tool, args: string[]): CheckCommand | undefined {
  const words = args.map((arg, at) => /^(?:-x|--exclude-task)$/.test(args[at - 1] ?? "") ? `-x=${arg}` : arg);
  const named = words.map((word) => word.startsWith(":") ? word.slice(word.lastIndexOf(":") + 1) : word);
  // `bun run test` and `deno task test` run a script of that name.
  if (TASK_RUNNERS.has(name) && /^(?:run|task|x)$/.test(args[0] ?? "")) return undefined;
  const subcommands = Array.isArray(shows) ? [] : named.filter((word) => Object.hasOwn(shows, word));
  let kinds = Array.isArray(shows) ? shows : subcommands.flatMap((word) => shows[word]);
  if (kinds.length === 0) return undefined;

  if (words.some((word) => idle?.test(word))) {
    kinds = kinds.includes("tests") ? kinds.filter((kind) => kind !== "tests") : [];
  }
  const targets = operandsOf(named).filter((word) =>
    !subcommands.includes(word) && !WHOLE_SUITE.test(word) && !CHORE.test(word)
  );
  const selection = [
    ...targets,
    ...args.filter((arg) => filters?.test(arg)),
    ...name === "cargo" ? packagesIn(args) : [],
  ];
  return { name: [name, ...subcommands.slice(0, 1)].join(" "), shows: kinds, known: "tool", selection };
}

function fromInterpreter(
  name: string,
  args: string[],
  stdin: () => string | undefined,
): CheckCommand | undefined {
  if (SYNTAX_CHECK.test(`${name} ${args[0]}`)) return fromTool(name, { shows: ["lint", "build"] }, args);
  if (args.includes("--test")) {
    return fromTool("node --test", { shows: ["tests"], filters: /^--test-name/ }, args);
  }
  const at = args.findIndex((arg, index) =>
    /^(?:-[mce]|-|--eval)$/.test(arg) ||
    !arg.startsWith("-") && arg !== "run" && !isValue(arg, args[index - 1])
  );
  if (args[at] === "-m") {
    const module = args[at + 1] ?? "";
    if (module === "build") return fromName("python -m build", module, []);
    return classify(module, args.slice(at + 2), stdin);
  }
  if (at < 0 || args[at].startsWith("-")) {
    // Inline code that asserts is a test of the agent's own. Code that only prints is no better than `echo`.
    const code = args[at + 1] ?? stdin() ?? "";
    return /\b(?:assert|expect\(|pytest|unittest)/.test(code)
      ? { name, shows: ["tests"], known: "unknown", selection: [] }
      : undefined;
  }
  const script = args[at];
  const stem = programName(script).replace(/\.[cm]?js$/, "");
  if (Object.hasOwn(TOOLS, stem)) return classify(stem, args.slice(at + 1), stdin);
  const check = fromName(
    baseName(script),
    `${script.split("/").slice(-2).join(" ")} ${args[at + 1] ?? ""}`,
    [],
  );
  // Running the program under work is not a check of it.
  const isProgram = !/sh$|^p(?:wsh|owershell)$/.test(name) &&
    !/(?:^|\/)(?:scripts?|tools?|bin)\/|run/.test(script);
  return check?.known === "unknown" && isProgram ? { ...check, shows: [] } : check;
}

function fromTask(name: string, operands: string[], args: string[]): CheckCommand | undefined {
  const words = operands.filter((word) => !/^(?:run|run-script|run-many|affected|task|exec)$/.test(word));
  if (/^g?make$/.test(name) && args.includes("-n")) return undefined;
  if (words.length === 0) {
    if (/^(?:g?make|ninja)$/.test(name)) {
      return { name, shows: ["build", "types"], known: "task", selection: [] };
    }
    return /^(?:tox|nox|rake)$/.test(name)
      ? { name, shows: EVERY_KIND, known: "task", selection: [] }
      : undefined;
  }
  if (words.every((word) => CHORE.test(word))) return undefined;
  const tasks = words.map((word) => word === "t" ? "test" : word).filter((word) => !/[/.]/.test(word));
  const narrowing = [
    ...words,
    ...args.filter((arg) => /^(?:-k$|-run|--(?:grep|test[NP]))/.test(arg)),
    ...packagesIn(args),
  ];
  const selection = narrowing.filter((word) =>
    !/^(?:t|tests?|spec|checks?|ci|clean|build|lint|type-?check|all)(?:[:-](?:all|ci|run|fix|cov\w*))?$/.test(
      word,
    )
  );
  return fromName(`${name} ${words[0]}`, tasks.join(" "), selection);
}

function fromName(name: string, title: string, selection: string[]): CheckCommand | undefined {
  const [words, shows] = [wordsOf(title), kindsNamedBy(title)];
  if (shows.length > 0) return { name, shows, known: "task", selection };
  if (GENERAL_TASK.test(words)) return { name, shows: EVERY_KIND, known: "task", selection: [] };
  return /\b(?:install|setup|migrate|seed|clean|serve|generate|codegen|deploy)\b/.test(words)
    ? undefined
    : { name, shows: EVERY_KIND, known: "unknown", selection: [] };
}
