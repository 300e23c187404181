/** Programs that give files new names by a rule: `rename`, and the compressors. */
import { readArguments } from "../../../shared/getopt.ts";
import { attempt, lookUp } from "../../../shared/values.ts";
import { runPerl } from "../editing/perl-run.ts";
import { pathOf, type Program, unknown } from "../state.ts";
import { UNKNOWN_STREAM } from "../streams.ts";
import { movePath } from "./copy.ts";

const SUFFIXES: Record<string, string> = { gzip: ".gz", bzip2: ".bz2", xz: ".xz" };

export const programs: Record<string, Program> = {
  /** There are two programs: Perl's `rename s/old/new/ FILES`, and util-linux's `rename old new FILES`. */
  rename(run) {
    const { operands: [rule = "", ...rest], has } = readArguments(run.args);
    if (has("n", "no-act", "nono", "dry-run")) return;
    const isPerl = /^[sy][^\w.]/.test(rule);
    for (const word of isPerl ? rest : rest.slice(1)) {
      const renamed = isPerl
        ? attempt(() => runPerl(rule, word, { prints: true, slurps: true }))
        : word.replace(rule, () => rest[0]);
      movePath(run, word, pathOf(run, renamed ?? word.slice(0, word.lastIndexOf("/") + 1) + unknown("*")));
    }
  },

  other(run) {
    const { operands, has } = readArguments(run.args, { valued: "S T suffix threads" });
    const keeps = has(..."c k d t l stdout keep decompress test list".split(" "));
    for (const word of keeps ? [] : operands) {
      const path = pathOf(run, word);
      if (run.analysis.disk.kind(path) !== "file") continue;
      movePath(run, word, path + lookUp(SUFFIXES, run.command.program));
    }
    return UNKNOWN_STREAM;
  },
};
