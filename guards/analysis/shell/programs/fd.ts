/** Handles `fd` by translating its arguments to those of `find`. */
import { readArguments } from "../../../shared/getopt.ts";
import type { Program } from "../state.ts";
import { programs as find } from "./find.ts";

export const programs: Record<string, Program> = {
  other(run) {
    const split = run.args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg));
    const { operands: [pattern = "", ...folders], has, value, values } = readArguments(
      split < 0 ? run.args : run.args.slice(0, split),
      { valued: "e t d E extension type max-depth exclude" },
    );
    const anyOf = (test: string, operands: string[]) =>
      operands.length === 0
        ? []
        : ["(", ...operands.flatMap((operand) => ["-o", test, operand]).slice(1), ")"];
    const skipped = [...has("H", "hidden", "u") ? [] : [".*"], ...values("E", "exclude")];
    const byName = has("g", "glob") ? ["-name", pattern] : ["-iregex", nameRegex(pattern)];
    const args = [
      "-E",
      ...folders,
      ...["-mindepth", "1", "-maxdepth", value("d", "max-depth") ?? "Infinity"],
      ...skipped.length > 0 ? [...anyOf("-name", skipped), "-prune", "-o"] : [],
      ...pattern === "" ? [] : byName,
      ...anyOf("-name", values("e", "extension").map((extension) => `*.${extension.replace(/^\./, "")}`)),
      ...anyOf("-type", values("t", "type").map((type) => type[0] ?? "")),
      ...split < 0 ? ["-print"] : execution(run.args.slice(split + 1)),
    ];
    return find.other({ ...run, args });
  },
};

/** fd searches within a name, where find matches a whole path. */
function nameRegex(pattern: string): string {
  const inner = pattern.replace(/^\^|\$$/g, "");
  return `.*/${pattern.startsWith("^") ? "" : "[^/]*"}(${inner})${pattern.endsWith("$") ? "" : "[^/]*"}`;
}

function execution(words: string[]): string[] {
  return ["-exec", ...words, ...words.some((word) => word.includes("{}")) ? [] : ["{}"], ";"];
}
