/** PowerShell and cmd.exe, started from another shell. */
import { attempt } from "../../../shared/values.ts";
import { deeper, forked, type Program } from "../state.ts";
import { UNKNOWN_STREAM } from "../streams.ts";
import { notFollowed, scriptAt } from "./shells.ts";

/** PowerShell's own options that take a value, by the start of their names. */
const VALUED = /^-(?:ex|ep|w|inp|if|of?$|out|config|settings|v)/i;

export const programs: Record<string, Program> = {
  async cmd(run) {
    const at = run.args.findIndex((arg) => /^\/\/?[ck]$/i.test(arg));
    if (at < 0) return notFollowed(run);
    const words = run.args.slice(at + 1);
    const line = words.length === 1
      ? words[0]
      : words.map((word) => word.includes(" ") ? `"${word}"` : word).join(" ");
    return (await import("../windows/cmd.ts")).evaluateCmd(line, deeper(forked(run), "cmd"));
  },

  /** `pwsh` and `powershell`. */
  async other(run) {
    const { args } = run;
    const isOption = (arg: string, name: string) =>
      arg.length > 1 && `-${name}`.startsWith(arg.toLowerCase());
    let at = 0;
    while (
      /^-./.test(args[at] ?? "") &&
      !["command", "encodedcommand", "ec", "file"].some((name) => isOption(args[at], name))
    ) {
      at += VALUED.test(args[at]) ? 2 : 1;
    }
    const [first = "-", ...rest] = args.slice(at);
    let script: string | undefined;
    if (isOption(first, "command")) script = rest[0] === "-" ? await scriptAt(run, "-") : rest.join(" ");
    else if (isOption(first, "file")) script = await scriptAt(run, rest[0] ?? "-");
    else if (/^-./.test(first)) script = decode(rest[0] ?? "");
    else script = /^-$|\.ps1$/i.test(first) ? await scriptAt(run, first) : [first, ...rest].join(" ");

    if (script === undefined) return notFollowed(run);
    const { evaluatePowerShell } = await import("../windows/powershell.ts");
    return evaluatePowerShell(script, { ...deeper(forked(run), run.command.program), stdin: UNKNOWN_STREAM });
  },
};

function decode(base64: string): string | undefined {
  return attempt(() =>
    new TextDecoder("utf-16le").decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)))
  );
}
