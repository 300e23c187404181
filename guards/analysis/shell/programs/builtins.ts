/** The shell's own commands that set variables, options and the working folder. */
import { readArguments } from "../../../shared/getopt.ts";
import { isKnown } from "../../../shared/text.ts";
import { lookUp } from "../../../shared/values.ts";
import { pathOf, type Program, type ProgramRun, unknown } from "../state.ts";
import { linesOf, settle } from "../streams.ts";
import { changeFolder } from "./common.ts";

const LONG_FLAGS: Record<string, string> = { errexit: "e", nounset: "u" };

export const programs: Record<string, Program> = {
  export: declare,
  declare,
  typeset: declare,
  local: declare,
  readonly: declare,
  test,
  "[": test,
  mapfile: readLines,
  readarray: readLines,

  unset({ args, scope }) {
    for (const name of readArguments(args).operands) {
      scope.variables.set(name, []);
      scope.exported.delete(name);
      scope.functions.delete(name);
    }
  },

  set({ args, scope }) {
    const { options, operands } = readArguments(args, { valued: "o", ordered: true });
    for (const { name, value = "" } of options) {
      scope.flags += name === "o" ? lookUp(LONG_FLAGS, value) ?? "" : name;
    }
    if (operands[0]?.startsWith("+")) {
      scope.flags = [...scope.flags].filter((flag) => !operands[0].includes(flag)).join("");
    } else if (operands.length > 0) scope.variables.set("@", operands);
  },

  shift({ args, scope: { variables } }) {
    if (variables.has("@")) variables.set("@", variables.get("@")!.slice(Number(args[0] ?? 1)));
  },

  pushd(run) {
    run.scope.folders = [...run.scope.folders, run.scope.cwd];
    changeFolder(run, run.args[0] ?? "-");
  },

  popd({ scope }) {
    scope.cwd = scope.folders.at(-1) ?? scope.cwd;
    scope.folders = scope.folders.slice(0, -1);
  },

  async read({ args, scope, stdin, env }) {
    const { operands, value } = readArguments(args, { valued: "a d n N p t u i" });
    const line = linesOf((await settle(stdin)).read())[0] ?? "";
    const names = operands.length > 0 ? operands : [value("a") ?? "REPLY"];
    const separator = env.IFS?.[0] ?? " ";
    const fields = env.IFS === undefined ? line.trim().split(/\s+/) : line.split(separator);
    const valueOf = (name: string, index: number): string[] => {
      const takesWholeLine = line.length > 1 && names.length === 1 && !value("a");
      if (takesWholeLine) return [env.IFS === "" ? line : line.trim()];
      if (!isKnown(line)) return [unknown(`$${name}`)];
      const own = fields.slice(index, index < names.length - 1 ? index + 1 : undefined);
      return value("a") ? own : [own.join(separator)];
    };
    names.forEach((name, index) => scope.variables.set(name, valueOf(name, index)));
  },
};

/** `export`, `local` and the like. The evaluator has already made their `name=value` assignments. */
function declare({ args, scope, command }: ProgramRun): void {
  const { operands, has } = readArguments(args);
  for (const operand of operands) {
    const [, name, value] = /^([^=]*)(?:=([^]*))?$/.exec(operand)!;
    if (value !== undefined && scope.variables.get(name)?.join(" ") !== value) {
      scope.variables.set(name, [value]);
    }
    if (command.program === "export" || has("x")) scope.exported.add(name);
  }
}

async function readLines({ args, scope, stdin }: ProgramRun): Promise<void> {
  const [name = "MAPFILE"] = readArguments(args, { valued: "d n O s u C c" }).operands;
  scope.variables.set(name, linesOf((await settle(stdin)).read()));
}

/**
 * `test -f x` is known to succeed if the file exists.
 * Failure is never certain: an earlier program may create it.
 */
function test(run: ProgramRun): void {
  const negated = run.args[0] === "!";
  const [operator, word, ...rest] = run.args.slice(
    negated ? 1 : 0,
    run.command.program === "[" ? -1 : undefined,
  );
  if (!word || rest.length > 0 || !/^-[efd]$/.test(operator)) return;
  const kind = run.analysis.disk.kind(pathOf(run, word));
  if (kind && (operator === "-e" || kind === (operator === "-d" ? "folder" : "file"))) {
    run.scope.succeeded = !negated;
  }
}
