/** This process's environment variables. */
import { decodeText } from "../guards/shared/text.ts";
import { attempt } from "../guards/shared/values.ts";

/** Deno 1, which only the fallback build for Linux uses, aborts the process on a variable that is not UTF-8. */
export function readEnvironment(): Record<string, string> {
  const block = Deno.version.deno.startsWith("1.") && attempt(() => Deno.readFileSync("/proc/self/environ"));
  if (!block) return Deno.env.toObject();
  const entries = decodeText(block).split("\0").filter((entry) => entry.indexOf("=") > 0);
  return Object.fromEntries(entries.map((entry) => {
    const at = entry.indexOf("=");
    return [entry.slice(0, at), entry.slice(at + 1)];
  }));
}
