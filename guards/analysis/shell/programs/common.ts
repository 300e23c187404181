/** The programs that nearly every command line uses, and that are therefore always loaded. */
import { isKnown } from "../../../shared/text.ts";
import { openFile } from "../files.ts";
import { pathOf, type Program, type ProgramRun, unknown } from "../state.ts";
import { concatenate, literal, UNKNOWN_STREAM } from "../streams.ts";

const nothing = () => {};

export const COMMON: Record<string, Program> = {
  ":": nothing,
  true: nothing,
  false: nothing,
  exit: nothing,
  return: nothing,
  sleep: nothing,
  cd: (run) => changeFolder(run, run.args.find((arg) => !/^-[-LPe]/.test(arg))),
  pwd: ({ scope }) => literal(`${scope.cwd}\n`),

  async echo({ args }) {
    const first = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
    const flags = args.slice(0, first < 0 ? undefined : first).join("");
    const text = first < 0 ? "" : args.slice(first).join(" ");
    const printed = flags.includes("e") ? (await import("./printf.ts")).decodeEscapes(text) : text;
    return literal(flags.includes("n") ? printed : `${printed}\n`);
  },

  cat(run) {
    if (run.args.some((arg) => /^-[^-u]|^--./.test(arg))) return UNKNOWN_STREAM;
    const files = run.args.filter((arg) => !/^-./.test(arg));
    return files.length === 0 ? run.stdin : concatenate(files.map((file) => openFile(run, file)));
  },
};

export function changeFolder(run: ProgramRun, word: string | undefined): void {
  const { scope, analysis: { disk, world, ranUnknown }, followedBy } = run;
  const previous = scope.variables.get("OLDPWD")?.[0] ?? unknown("$OLDPWD");
  const folder = pathOf(
    run,
    word === "-" ? previous : word ?? scope.variables.get("HOME")?.[0] ?? world.home,
  );
  // After `cd missing;` the next command runs where the shell already was.
  const unchecked = followedBy === ";" && !scope.flags.includes("e");
  if (unchecked && !ranUnknown && isKnown(folder) && disk.kind(folder) === undefined) return;
  scope.variables.set("OLDPWD", [scope.cwd]);
  scope.cwd = folder;
}
