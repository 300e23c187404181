/** Paths as PowerShell and cmd take them. */
import { resolvePath } from "../../../shared/paths.ts";
import { type Frame, unknown } from "../state.ts";
import { globWord } from "../words/glob.ts";
import { tempFolder, valuesOfVariable } from "../words/parameters.ts";

/** A registry key, an environment variable and the like: an item, but not a file. */
const OTHER_PROVIDER = /^(?:env|variable|alias|function|hk\w+|cert|registry:):/i;

/** Converts a Windows path: `C:\src` becomes `C:/src` on Windows, and `/mnt/c/src` elsewhere, as in WSL. */
export function asWord(path: string, { analysis: { world } }: Frame): string {
  const word = path.replaceAll("\\", "/").replace(/^~(?=\/|$)/, () => world.home);
  const knowsDrives = resolvePath("/", "C:/") === "C:/";
  return knowsDrives
    ? word
    : word.replace(/^([A-Za-z]):(?:\/|$)/, (_, drive) => `/mnt/${drive.toLowerCase()}/`);
}

/** Expands wildcards in paths. In PowerShell and cmd, each command does that, not the shell. */
export function matchPaths(paths: string[], frame: Frame, emptying?: Map<string, string>): string[] {
  return paths.filter((path) => !OTHER_PROVIDER.test(path)).flatMap((path) =>
    globWord(asWord(path, frame), frame, emptying)
  );
}

/** An environment variable, whose name ignores case. `source` is how the script spells it. */
export function environmentValue(name: string, source: string, frame: Frame): string {
  const { world, unset } = frame.analysis;
  const upper = name.toUpperCase();
  const spelled = [...frame.scope.variables.keys(), ...Object.keys(world.env)].find((key) =>
    key.toUpperCase() === upper
  );
  const value = valuesOfVariable(spelled ?? upper, frame, source)?.join(" ");
  if (value !== undefined) return value;
  if (upper === "USERPROFILE") return world.home;
  if (upper === "TEMP" || upper === "TMP") return tempFolder(frame);
  unset.add(unknown(source));
  return unknown(source);
}
