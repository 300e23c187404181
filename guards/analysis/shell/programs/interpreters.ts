/** Interpreters: where each finds its inline script, and which of them edit files in place. */
import { readArguments } from "../../../shared/getopt.ts";
import { editInPlace, filtered } from "../editing/edit.ts";
import { writeFile } from "../files.ts";
import type { ScriptLanguage } from "../inline/tokens.ts";
import type { Program, ProgramRun } from "../state.ts";
import { type Stream, UNKNOWN_STREAM } from "../streams.ts";
import { runInShell, scriptAt } from "./shells.ts";

interface Interpreter {
  language: ScriptLanguage;
  /** The options whose value is the script. */
  inline: string;
  /** The other options that take a value. */
  valued: string;
  attached?: string;
}

const NODE: Interpreter = {
  language: "javascript",
  inline: "e p eval print",
  valued: "r require import loader input-type",
};

const INTERPRETERS: [RegExp, Interpreter][] = [
  [/^py/, { language: "python", inline: "c", valued: "m W X" }],
  [/^ruby/, { language: "ruby", inline: "e", valued: "r I C", attached: "iF" }],
  [/^perl/, { language: "perl", inline: "e E", valued: "I", attached: "iMmFC" }],
  [/^php/, { language: "php", inline: "r", valued: "d c" }],
];

export const programs: Record<string, Program> = {
  awk,
  gawk: awk,
  mawk: awk,
  nawk: awk,

  deno(run) {
    const [subcommand, ...rest] = readArguments(run.args).operands;
    if (subcommand === "eval") return follow(run, "javascript", rest[0], rest.slice(1));
    return subcommand === "run" ? interpret({ ...run, args: rest }, NODE) : UNKNOWN_STREAM;
  },

  other: (run) => interpret(run, INTERPRETERS.find(([name]) => name.test(run.command.program))?.[1] ?? NODE),
};

async function interpret(
  run: ProgramRun,
  { language, inline, valued, attached }: Interpreter,
): Promise<Stream> {
  const args = run.args.map((arg) => arg === "-pe" && language === "javascript" ? "-p" : arg);
  const { operands, has, value, values } = readArguments(args, {
    valued: `${inline} ${valued}`,
    attached,
    ordered: true,
  });
  if (language === "python" && has("m")) return UNKNOWN_STREAM;
  const pieces = values(...inline.split(" "));
  const script = pieces.length > 0 ? pieces.join("\n") : await scriptAt(run, operands.shift() ?? "-");

  if (attached && (has("p", "n") || has("i"))) {
    const { runPerl } = await import("../editing/perl-run.ts");
    const followed = language === "perl" && script !== undefined && has("p", "n") && !has("l", "a") &&
      !run.args.some((arg) => /^-\w*00/.test(arg));
    const transform = (text: string) =>
      followed ? runPerl(script, text, { prints: has("p"), slurps: has("0", "g") }) : undefined;
    if (!has("i")) {
      await follow(run, language, script, operands);
      return filtered(run, operands, transform, script);
    }
    editInPlace(run, operands, transform, script ?? "", value("i"));
  }
  return follow(run, language, script, operands);
}

async function follow(
  run: ProgramRun,
  language: ScriptLanguage,
  script: string | undefined,
  args: string[],
): Promise<Stream> {
  run.analysis.ranUnknown = true;
  if (script !== undefined) {
    await (await import("../inline/follow.ts")).followInline(run, language, script, args);
  }
  return UNKNOWN_STREAM;
}

async function awk(run: ProgramRun): Promise<Stream> {
  const { operands, has, values } = readArguments(run.args, {
    valued: "F v f i e include file source assign",
    ordered: true,
  });
  const script = has("f", "file", "e", "source") ? values("e", "source").join("\n") : operands.shift() ?? "";
  if (values("i", "include").some((name) => name.startsWith("inplace"))) {
    editInPlace(run, operands.filter((word) => !/^\w+=/.test(word)), () => undefined, script);
  }
  for (const [, command] of script.matchAll(/\bsystem\("([^"\\]*)"\)/g)) await runInShell(command, run);
  for (
    const [, arrows, word] of script.matchAll(/\bprint[^;{}>\n]{0,200}(>>?) *"([^"\\]+)" *(?:[;}\n]|$)/g)
  ) {
    writeFile(run, word, arrows === ">>" ? "append" : "overwrite", UNKNOWN_STREAM);
  }
  return UNKNOWN_STREAM;
}
