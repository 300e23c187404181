/** Which commands flood an agent's context with output. */
import { readFlags } from "../../shared/getopt.ts";
import { readGitCall } from "../../analysis/git/call.ts";
import { lookUp } from "../../shared/values.ts";
import type { Command } from "../../guard.ts";

const words = (...lines: string[]) => new Set(lines.join(" ").split(" "));

const HEAVY = words(
  "npm npx pnpm pnpx yarn bun bunx pip pipx pipenv poetry uv uvx conda bundle composer",
  "make gmake cmake gradle gradlew mvn mvnw ant bazel buck buck2 ninja tsc swc esbuild rollup vite webpack",
  "tsx ts-node turbo flutter go cargo dotnet",
  "pytest py.test tox nox jest vitest mocha jasmine karma cypress playwright rspec phpunit pest ctest",
  "firebase gcloud aws az kubectl helm terraform pulumi serverless vercel netlify heroku",
  "docker docker-compose podman vagrant ansible ansible-playbook",
  "psql mysql mongosh redis-cli sqlite3 prisma knex alembic flyway liquibase",
);

const PACKAGE_QUERIES = words("view show info ls list ll why root prefix bin whoami");
const PYTHON_QUERIES = words("list show freeze");
const CONTAINER_QUERIES = words("ps images inspect logs stats ls list info version");

/** The subcommands of heavy programs that only look something up. */
const QUERIES: Record<string, Set<string>> = {
  npm: PACKAGE_QUERIES,
  pnpm: PACKAGE_QUERIES,
  yarn: PACKAGE_QUERIES,
  pip: PYTHON_QUERIES,
  poetry: PYTHON_QUERIES,
  conda: PYTHON_QUERIES,
  docker: CONTAINER_QUERIES,
  podman: CONTAINER_QUERIES,
  "docker-compose": CONTAINER_QUERIES,
};

/** Words that only group subcommands, as in `docker compose ps`. */
const GROUPS = words("compose buildx container image network volume");
const VALUED_FLAGS = "C|dir= prefix= cwd= w|workspace= filter= f|file= p|project-name= H|host= context=";

/** Flags that ask a program about itself when they stand alone. */
const ABOUT_ITSELF = words("-h -help -V -version --info --list-sdks");
/** To these a lone `-v` means a verbose run, and not a question about the version. */
const VERBOSE_V = words("pytest py.test tox nox ninja ctest mysql");
const LIGHT_MODULES = words("json json.tool base64 site sysconfig platform py_compile ast uuid calendar");
const HEAVY_GIT = words("push pull fetch clone");
const HEAVY_DENO = words("run task test bench compile install serve");

/** Programs whose weight depends on what they are given. */
const JUDGES: Record<string, (args: string[], command: Command) => boolean> = {
  python(args, command) {
    const at = args.findIndex((arg, index) =>
      /^(?:-[a-zA-Z]?[cm]|-$|[^-])/.test(arg) && !/^-[WX]$/.test(args[index - 1])
    );
    const [first = "-", ...rest] = at < 0 ? [] : args.slice(at);
    const attached = /^-[a-zA-Z]??m(.*)/s.exec(first)?.[1];
    if (attached === undefined) return !first.startsWith("-");
    const [module = "", ...moduleArgs] = attached ? [attached, ...rest] : rest;
    if (!HEAVY.has(module)) return !LIGHT_MODULES.has(module);
    return isHeavy({ ...command, program: module, args: moduleArgs });
  },
  node(args) {
    const flags = readFlags(args, "r|require= import= loader= input-type=");
    const own = args.slice(0, flags.operands.length > 0 ? args.indexOf(flags.operands[0]) : undefined);
    if (own.some((arg) => /^(?:-(?:e|p|pe|c)|--(?:eval|print|check)(?:=.*)?)$/s.test(arg))) return false;
    return flags.has("test") || (flags.operands[0] ?? "-") !== "-";
  },
  deno(args) {
    const first = args.find((arg) => !arg.startsWith("-")) ?? "";
    return HEAVY_DENO.has(first) || /\.[cm]?[jt]sx?$/.test(first);
  },
  git(_, command) {
    const call = readGitCall(command);
    return call !== undefined && HEAVY_GIT.has(call.subcommand) && !call.flags.has("dry-run");
  },
  go: ([first, ...rest]) => first !== "env" || rest.includes("-w") || rest.includes("-u"),
  uv: ([first, second]) => first !== "pip" || !PYTHON_QUERIES.has(second),
};

export function isHeavy(command: Command): boolean {
  const { args } = command;
  const program = familyOf(command.program);
  if (asksAboutItself(program, args)) return false;
  const judge = lookUp(JUDGES, program);
  if (judge) return judge(args, command);
  if (/\.(?:py|[cm]?js)$/.test(program)) return true;
  if (!HEAVY.has(program)) return false;
  const subcommand = readFlags(args, VALUED_FLAGS).operands.find((operand) => !GROUPS.has(operand));
  return !lookUp(QUERIES, program)?.has(subcommand ?? "");
}

/** `python3.12` is `python`, and `gradlew.bat` is `gradlew`. */
function familyOf(program: string): string {
  const name = program.replace(/\.(?:cmd|bat)$/i, "").replace(/^(python|pip)[\d.]+$/, "$1");
  return name === "py" ? "python" : name === "nodejs" ? "node" : name;
}

function asksAboutItself(program: string, args: string[]): boolean {
  if (args.includes("--help") || args[0] === "help") return true;
  // With a value after it, as in `helm install --version 2.1`, the word chooses or sets a version.
  const at = args[0] === "version" ? 0 : args.indexOf("--version");
  if (at >= 0 && (args[at + 1] ?? "-").startsWith("-")) return true;
  if (args.length !== 1) return false;
  return ABOUT_ITSELF.has(args[0]) || args[0] === "-v" && !VERBOSE_V.has(program);
}
