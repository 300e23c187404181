/** Programs that build commands from their input. */
import { readArguments } from "../../../shared/getopt.ts";
import { isKnown } from "../../../shared/text.ts";
import { unroll } from "../loops.ts";
import { openFile } from "../files.ts";
import { deeper, type Program, type ProgramRun, unknown } from "../state.ts";
import { linesOf, settle, type Stream, UNKNOWN_STREAM } from "../streams.ts";
import { runInShell } from "./shells.ts";
import { isReadOnly } from "./read-only.ts";

const UNKNOWN_ITEM = unknown("{}");

export const programs: Record<string, Program> = {
  async xargs(run) {
    const { operands, has, value } = readArguments(run.args, {
      valued: "I J n L P s d a E max-args max-procs max-chars delimiter arg-file",
      attached: "ile",
      ordered: true,
    });
    const words = operands.length > 0 ? operands : ["echo"];
    const placeholder = value("I", "J", "i", "replace") || (has("i", "replace") ? "{}" : undefined);
    const input = openFile(run, value("a", "arg-file") ?? "-");
    const lines = linesFrom(isReadOnly(words) ? input : await settle(input));
    const byLine = placeholder !== undefined || has("0", "null", "d", "delimiter");
    const items = byLine ? lines : lines.flatMap(splitLine);
    const inner = { ...deeper(run, "xargs"), stdin: UNKNOWN_STREAM };

    if (placeholder === undefined && value("n", "max-args") !== "1") {
      return run.invoke([...words, ...items], inner);
    }
    return unroll(items.length > 0 ? items : [UNKNOWN_ITEM], run, (item = UNKNOWN_ITEM) => {
      return run.invoke(
        placeholder ? words.map((word) => word.replaceAll(placeholder, () => item)) : [...words, item],
        inner,
      );
    });
  },

  async parallel(run) {
    const { operands } = readArguments(run.args, { valued: "j n N P jobs max-args", ordered: true });
    const split = operands.includes(":::") ? operands.indexOf(":::") : operands.length;
    const items = split < operands.length ? operands.slice(split + 1) : linesFrom(await settle(run.stdin));
    const template = operands.slice(0, split).join(" ");
    return unroll(items, run, (item = UNKNOWN_ITEM) => runJob(run, template, item));
  },
};

function runJob(run: ProgramRun, template: string, item: string): Promise<Stream> {
  const filled = template.includes("{}") ? template.replaceAll("{}", '"$1"') : `${template} "$1"`;
  const script = template === "" ? item : filled;
  return runInShell(script, { ...run, stdin: UNKNOWN_STREAM }, ["sh", item]);
}

function linesFrom(input: Stream): string[] {
  return linesOf(input.read()).filter((line) => line.trim() !== "").map((line) =>
    line === "\0" ? UNKNOWN_ITEM : line
  );
}

function splitLine(line: string): string[] {
  if (!isKnown(line)) return [line];
  return (line.match(/(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\]+)+/g) ?? []).map((item) =>
    item.replace(/\\(.)|["']/g, "$1")
  );
}
