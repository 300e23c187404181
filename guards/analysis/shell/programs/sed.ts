/** sed, in its GNU and BSD spellings. */
import { readArguments } from "../../../shared/getopt.ts";
import { once } from "../../../shared/memoize.ts";
import { editInPlace, filtered } from "../editing/edit.ts";
import { runSed } from "../editing/sed-run.ts";
import { parseSed } from "../editing/sed-script.ts";
import { openFile } from "../files.ts";
import type { Program } from "../state.ts";

export const programs: Record<string, Program> = {
  other(run) {
    const { operands, options, has, value } = readArguments(withAttachedSuffix(run.args), {
      valued: "e f l expression file line-length",
      attached: "iI",
    });
    const scripts = options.flatMap(({ name, value = "" }) => {
      if (name === "e" || name === "expression") return [value];
      return name === "f" || name === "file" ? [openFile(run, value).read()] : [];
    });
    const script = scripts.length > 0 ? scripts.join("\n") : operands.shift() ?? "";
    const commands = once(() => parseSed(script, has("E", "r", "regexp-extended") ? "extended" : "basic"));
    const quiet = has("n", "quiet", "silent");
    const transform = (text: string) => has("z", "null-data") ? undefined : runSed(commands(), text, quiet);

    if (!has("i", "I", "in-place")) return filtered(run, operands, transform, script);
    editInPlace(run, operands, transform, script, value("i", "I", "in-place"));
  },
};

/** BSD sed takes the backup suffix as an argument of its own: `-i ''`, `-i .bak`. */
function withAttachedSuffix(args: string[]): string[] {
  const at = args.findIndex((arg, index) =>
    /^-[nErs]*[iI]$/.test(arg) && /^(?:\.\w+)?$/.test(args[index + 1] ?? "-")
  );
  const isSuffix = at >= 0 && at + 2 < args.length;
  return isSuffix ? args.toSpliced(at, 2, args[at] + args[at + 1]) : args;
}
