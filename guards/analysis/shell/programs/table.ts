/** Which module knows which program. A module is loaded only when one of its programs has something to do. */
import type { Program, ProgramRun } from "../state.ts";
import { UNKNOWN_STREAM } from "../streams.ts";

interface Handler {
  /** Separated by spaces. */
  names: string;
  /** Imports the handlers by program name. The one named `other` handles any name that has none. */
  load(): Promise<{ programs: Record<string, Program> }>;
  /**
   * Whether these arguments can cause effects, as `-i` does for sed.
   * If not, only its output is needed. Default: true.
   */
  acts?(run: ProgramRun): boolean;
  /** When `acts` is false, the program is certain to change nothing on disk. */
  readsOnly?: boolean;
  /** It only passes a command on, so it shows in that command's `wrappers` and is no command itself. */
  transparent?: boolean;
}

const withArgument = (pattern: RegExp) => ({ args }: ProgramRun) => args.some((arg) => pattern.test(arg));
const never = () => false;
const filters = () => import("./filters.ts");
const interpreters = () => import("./interpreters.ts");
const wrappers = () => import("./wrappers.ts");
const write = () => import("./write.ts");

const HANDLERS: Handler[] = [
  {
    names: "export declare typeset local readonly unset set shift pushd popd read mapfile readarray test [",
    load: () => import("./builtins.ts"),
  },
  { names: "printf", load: () => import("./printf.ts") },
  {
    names: "sh bash zsh dash ksh ash fish eval source . trap",
    load: () => import("./shells.ts"),
    transparent: true,
  },
  {
    names:
      "sudo doas su env timeout gtimeout nice ionice taskset nohup time command builtin exec stdbuf setsid flock " +
      "watch script busybox caffeinate strace unbuffer chronic noglob xvfb-run cross-env dotenv rtk shx",
    load: wrappers,
    transparent: true,
  },
  { names: "pwsh powershell cmd", load: () => import("./windows.ts"), transparent: true },
  { names: "npx pnpx bunx uvx", load: wrappers },
  { names: "npm pnpm yarn bundle direnv mise", load: wrappers, acts: withArgument(/^(?:exec|x|dlx|pkg)$/) },
  { names: "uv poetry pipenv pipx pdm hatch pixi conda", load: wrappers, acts: withArgument(/^run$/) },
  {
    names: "rm grm srm wipe unlink rmdir shred rimraf del-cli trash trash-put mkdir touch",
    load: () => import("./remove.ts"),
  },
  { names: "cp mv install ln rsync rclone robocopy", load: () => import("./copy.ts") },
  { names: "tee sponge truncate dd ed ex vi vim nvim wget sd dos2unix ssh-keygen", load: write },
  { names: "curl", load: write, acts: withArgument(/^-[a-zA-Z]*[oO]|^--(?:output|remote-name)/) },
  { names: "yq", load: write, acts: withArgument(/^-[a-zA-Z]*i|^--in-?place$/) },
  {
    names: "tar zip",
    load: () => import("./remove.ts"),
    acts: withArgument(/^--remove-files$|^-[a-zA-Z]*m|^--move$/),
  },
  { names: "rename gzip bzip2 xz", load: () => import("./rename.ts") },
  {
    names: "fd fdfind",
    load: () => import("./fd.ts"),
    acts: withArgument(/^(?:-[xX]|--exec)/),
    readsOnly: true,
  },
  { names: "git", load: () => import("./git.ts"), acts: withArgument(/^(?:rm|mv|apply)$/) },
  { names: "patch apply_patch applypatch", load: () => import("./patch.ts") },
  { names: "xargs parallel", load: () => import("./xargs.ts"), transparent: true },
  {
    names: "find gfind",
    load: () => import("./find.ts"),
    acts: withArgument(/^-(?:delete|(?:exec|ok)(?:dir)?)$/),
    readsOnly: true,
  },
  {
    names: "sed gsed",
    load: () => import("./sed.ts"),
    acts: withArgument(/^-[a-zA-Z]*[iI]|^--in/),
    readsOnly: true,
  },
  { names: "grep egrep fgrep ggrep rg", load: () => import("./grep.ts"), acts: never, readsOnly: true },
  {
    names: "ls head tail uniq tac tr base64 basename dirname realpath readlink mktemp which",
    load: filters,
    acts: never,
    readsOnly: true,
  },
  { names: "jq", load: () => import("./jq.ts"), acts: never, readsOnly: true },
  { names: "sort", load: filters, acts: withArgument(/^-[a-zA-Z]*o|^--output/), readsOnly: true },
  {
    names: "awk gawk mawk nawk",
    load: interpreters,
    acts: withArgument(/inplace|system\(|> *"/),
    readsOnly: true,
  },
  {
    names: "python pypy py node nodejs bun tsx ts-node deno ruby perl php",
    load: interpreters,
    acts: hasOwnScript,
  },
];

/** Whether an interpreter may get its script from this command line: in an option, on its input, or in a new file. */
function hasOwnScript({ args, stdin, analysis }: ProgramRun): boolean {
  if (args[0] === "-m") return false;
  const inline = args.some((arg) => /^-\w*[ceEpri]|^--(?:eval|print)|^(?:eval|-)$/.test(arg));
  return inline || stdin !== UNKNOWN_STREAM || analysis.disk.touched > 0;
}

/** A configured wrapper never hides what a known program does: `wrappers: [rm]` changes nothing. */
export function findHandler(run: ProgramRun): Handler | undefined {
  const { command: { program }, analysis: { world } } = run;
  const name = program.replace(/^(python|pypy|ruby|perl|php)[\d.]+$/, "$1");
  const known = HANDLERS.find(({ names }) => names.split(" ").includes(name));
  const isConfigured = world.settings.wrappers.some((entry) => entry.split(" ")[0] === program);
  return isConfigured && !(known && (known.acts?.(run) ?? true)) ? { names: program, load: wrappers } : known;
}
