/** Which module knows which program. A module is loaded only when one of its programs has something to do. */
import type { Program, Run } from "../state.ts";

interface Handler {
  /** Separated by spaces. */
  names: string;
  /** The module's `other` serves the names that it has no entry for. */
  load(): Promise<{ programs: Record<string, Program> }>;
  /** Whether this run may have effects. If not, it is only followed when its output is needed. Default: always. */
  acts?(run: Run): boolean;
  /** It changes nothing on disk unless it `acts`. */
  readsOnly?: boolean;
  /** It only passes a command on, so it shows in that command's `wrappers` and is no command itself. */
  transparent?: boolean;
}

const withArgument = (pattern: RegExp) => ({ args }: Run) => args.some((arg) => pattern.test(arg));
const wrappers = () => import("./wrappers.ts");
const write = () => import("./write.ts");

const HANDLERS: Handler[] = [
  {
    names: "export declare typeset local readonly unset set shift pushd popd read mapfile readarray test [",
    load: () => import("./builtins.ts"),
  },
  { names: "printf", load: () => import("./printf.ts") },
  {
    names: "sh bash zsh dash ksh ash eval source . trap",
    load: () => import("./shells.ts"),
    transparent: true,
  },
  {
    names:
      "sudo doas su env timeout gtimeout nice ionice taskset nohup time command builtin exec stdbuf setsid flock " +
      "watch busybox caffeinate strace unbuffer chronic noglob xvfb-run cross-env dotenv rtk shx",
    load: wrappers,
    transparent: true,
  },
  { names: "npx pnpx bunx uvx", load: wrappers },
  { names: "npm pnpm yarn bundle direnv mise", load: wrappers, acts: withArgument(/^(?:exec|x|dlx)$/) },
  { names: "uv poetry pipenv pipx pdm hatch pixi conda", load: wrappers, acts: withArgument(/^run$/) },
  {
    names: "rm grm unlink rmdir shred rimraf del-cli trash trash-put mkdir touch",
    load: () => import("./remove.ts"),
  },
  { names: "cp mv install ln rsync", load: () => import("./copy.ts") },
  { names: "tee sponge truncate dd ed ex vi vim nvim wget sd dos2unix", load: write },
  { names: "curl", load: write, acts: withArgument(/^-[a-zA-Z]*[oO]|^--(?:output|remote-name)/) },
  { names: "yq", load: write, acts: withArgument(/^-[a-zA-Z]*i|^--in-?place$/) },
];

export function findHandler({ command: { program }, analysis: { world } }: Run): Handler | undefined {
  if (world.settings.wrappers.some((entry) => entry.split(" ")[0] === program)) {
    return { names: program, load: wrappers };
  }
  const name = program.replace(/^(python|pypy|ruby|perl|php)[\d.]+$/, "$1");
  return HANDLERS.find(({ names }) => names.split(" ").includes(name));
}
