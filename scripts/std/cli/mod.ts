/** Stands in for @std/cli/parse-args where JSR cannot be reached. */
// @ts-types="@types/minimist"
import minimist from "minimist";

interface ParseOptions {
  boolean?: string[];
  string?: string[];
  collect?: string[];
  alias?: Record<string, string>;
  unknown?: (arg: string) => boolean;
}

type Args = { _: (string | number)[] } & Record<string, unknown>;

export function parseArgs(args: readonly string[], options: ParseOptions = {}): Args {
  const parsed: Args = minimist([...args], options);
  // minimist gathers every repeated flag; @std gathers only those named in `collect`.
  for (const name of options.string ?? []) {
    if (name === "_") continue;
    const values = [parsed[name] ?? []].flat();
    parsed[name] = options.collect?.includes(name) ? values : values.at(-1);
  }
  return parsed;
}
