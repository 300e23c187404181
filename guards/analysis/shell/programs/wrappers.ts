/** Programs that run the command given in their arguments. */
import { readArguments } from "../../../shared/getopt.ts";
import { lookUp } from "../../../shared/values.ts";
import { deeper, movedTo, type Program, type ProgramRun } from "../state.ts";
import { literal, type Stream, UNKNOWN_STREAM } from "../streams.ts";
import { runInShell } from "./shells.ts";

interface Wrapper {
  /** The options that take a value. */
  valued?: string;
  /** How many operands of its own come before the command. */
  skip?: number;
  /** The options with which it runs nothing. */
  idle?: string;
  /** The options that name the working folder. */
  folder?: string;
  /** The options whose value is a script for a shell. */
  script?: string;
  /** It joins its operands into a script for a shell. */
  joins?: boolean;
  /** The subcommands that run a command. The others do not. */
  verbs?: string;
}

const NODE_RUNNER = { valued: "p package c call w workspace", script: "c call" };

const WRAPPERS: Record<string, Wrapper> = {
  sudo: {
    valued: "u g h p C D R T U r t user group host prompt chdir",
    idle: "l v K V e list",
    folder: "D chdir",
  },
  doas: { valued: "u C" },
  su: { valued: "c command s shell g", script: "c command", skip: Infinity },
  env: { valued: "u C S P unset chdir split-string", folder: "C chdir", script: "S split-string" },
  timeout: { valued: "s k signal kill-after", skip: 1 },
  gtimeout: { valued: "s k signal kill-after", skip: 1 },
  nice: { valued: "n adjustment" },
  ionice: { valued: "c n class classdata" },
  taskset: { skip: 1 },
  time: { valued: "f o format output" },
  command: { idle: "v V" },
  exec: { valued: "a" },
  stdbuf: { valued: "i o e input output error" },
  flock: { valued: "w E c timeout wait command", skip: 1, script: "c command" },
  script: { valued: "c command", skip: 1, script: "c command" },
  watch: { valued: "n interval", joins: true },
  caffeinate: { valued: "t w" },
  strace: { valued: "e o p s" },
  "xvfb-run": { valued: "n s f e server-args server-num" },
  dotenv: { valued: "e f v c" },
  npx: NODE_RUNNER,
  pnpx: NODE_RUNNER,
  bunx: NODE_RUNNER,
  uvx: { valued: "from with p python" },
  npm: { valued: `${NODE_RUNNER.valued} prefix`, script: "c call", verbs: "exec x" },
  pnpm: { valued: "C dir F filter package", folder: "C dir", verbs: "exec dlx" },
  yarn: { valued: "cwd p package", folder: "cwd", verbs: "exec dlx" },
  uv: {
    valued: "with with-requirements p python project directory package extra group env-file index",
    folder: "directory",
    verbs: "run",
  },
  poetry: { valued: "C P directory project", folder: "C directory", verbs: "run" },
  pipenv: { verbs: "run" },
  pipx: { valued: "spec python", verbs: "run" },
  pdm: { valued: "p project", verbs: "run" },
  hatch: { valued: "e env", verbs: "run" },
  pixi: { valued: "e environment", verbs: "run" },
  conda: { valued: "n p name prefix cwd", folder: "cwd", verbs: "run" },
  bundle: { verbs: "exec" },
  direnv: { verbs: "exec", skip: 1 },
  // Listed so that no configuration can give them subcommands, and so hide the command that they run.
  ...Object.fromEntries(
    "nohup setsid builtin busybox unbuffer chronic noglob cross-env shx".split(" ").map((name) => [name, {}]),
  ),
};

export const programs: Record<string, Program> = {
  async other(run) {
    const { program } = run.command;
    const inner = await runInner(run, lookUp(WRAPPERS, program) ?? configured(run));
    if (inner) return inner;
    // With no command to run, the wrapper is a command like any other.
    const { effects } = run.analysis;
    if (effects.lastIndexOf(run.command) < 0) effects.push(run.command);
    if (/^p?npm$/.test(program)) (await import("./manifest.ts")).editManifest(run);
    run.analysis.ranUnknown = true;
    const locates = program === "command" && run.args[0] === "-v" && run.args.length === 2;
    return locates ? literal(`/usr/bin/${run.args[1]}\n`) : UNKNOWN_STREAM;
  },
};

/**
 * Parses the matching entry of `settings.wrappers`: a program, any subcommand, then its options that
 * take a value.
 */
function configured({ analysis: { world }, command, args }: ProgramRun): Wrapper {
  const entries = world.settings.wrappers.map((entry) => entry.split(" ")).filter(([name]) =>
    name === command.program
  );
  const verbs = command.program === "mise"
    ? "exec x"
    : entries.flatMap(([, verb]) => verb && !verb.startsWith("-") ? [verb] : []).join(" ");
  const declared = entries.flat().filter((word) => word.startsWith("-")).map((word) =>
    word.replace(/^-+/, "")
  );
  // The options of an unknown wrapper are unknown too, but `--` ends them.
  const valued = args.slice(0, Math.max(args.indexOf("--"), 0)).flatMap((arg, index) =>
    arg.startsWith("-") && !args[index + 1].startsWith("-") ? [arg.replace(/^-+/, "")] : []
  );
  return { verbs, valued: [...declared, ...valued].join(" ") };
}

async function runInner(run: ProgramRun, wrapper: Wrapper): Promise<Stream | undefined> {
  const { valued, skip = 0, idle = "", folder = "", script = "", joins, verbs } = wrapper;
  let words = run.args;
  const options: { name: string; value?: string }[] = [];
  const readOptions = () => {
    const read = readArguments(words, { valued, ordered: true });
    options.push(...read.options);
    words = read.operands;
  };
  const given = (names: string) => options.findLast(({ name }) => names.split(" ").includes(name));

  readOptions();
  if (verbs && !verbs.split(" ").includes(words[0])) return undefined;
  for (let own = skip + (verbs ? 1 : 0); own > 0 && words.length > 0; own--) {
    words = words.slice(1);
    readOptions();
  }
  if (given(`${idle} help version`.trim())) return undefined;
  // What `mise exec node@20 -- …` and `env - …` put before the command.
  if (words[0] === "-" || words[1] === "--" && /@/.test(words[0]) && run.command.program === "mise") {
    words = words.slice(words[0] === "-" ? 1 : 2);
  }

  const env = { ...run.env };
  for (let pair; (pair = /^([A-Za-z_]\w*)=([^]*)$/.exec(words[0] ?? "")); words = words.slice(1)) {
    env[pair[1]] = pair[2];
  }
  const cwd = given(folder)?.value;
  const inner = { ...(cwd === undefined ? run : movedTo(run, cwd)), env };

  const text = given(script)?.value;
  if (text !== undefined || joins) return await runInShell([text ?? "", ...words].join(" "), inner);
  if (words.length === 0) return undefined;
  const name = words[0].replace(/^([\w-]+)@[\w.^~-]+$/, "$1");
  return await run.invoke([name, ...words.slice(1)], deeper(inner, run.command.program));
}
