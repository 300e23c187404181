/** The shell form of a hook: how the installer writes it, and how it is read back. */
import { relativeTo } from "../../guards/shared/paths.ts";
import type { HookCall } from "../wiring.ts";

const BARE = /^[\w./:@+-]+$/;
const WORD = /(?:[^\s"'\\;&|<>()`]|\\.|"[^"]*"|'[^']*')+|\S/g;
const MISSING = "{ echo 'Interlock is not installed on this machine' >&2; exit 1; }";
const PRESENCE_TEST = /^test -x [^|;&`]+\|\| (?:exit 0|\{ echo '[^']*' >&2; exit 1; \}); /;

/**
 * The command for a call. Some hosts take a shell's "not found" for a refusal, so a missing binary is passed
 * over, and mentioned once at session start. With `failClosed` the host gets to see the failure.
 */
export function commandLine(call: HookCall, failClosed = false): string {
  const args = call.args.join(" ");
  if (Deno.build.os === "windows" && call.scope !== "project") return `${forPowerShell(call.binary)} ${args}`;
  const program = forShell(call);
  if (failClosed) return `${program} ${args}`;
  const ifMissing = call.moment === "sessionStart" ? MISSING : "exit 0";
  return `test -x ${program} || ${ifMissing}; exec ${program} ${args}`;
}

/** A command's words without their quotes. It is `simple` when it runs one program and nothing else. */
export function readCommandLine(command: string): { words: string[]; simple: boolean } {
  const words = command.trim().replace(PRESENCE_TEST, "").replace(/^(?:exec|&) /, "").match(WORD) ?? [];
  return {
    words: words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\([ '])/g, "$1$2$3")),
    simple: !/\n|`|\$\(/.test(command) && !words.some((word) => /^[;&|<>()`"'#]$/.test(word)),
  };
}

/** Relative to `~` where it can be, and without `.exe`, so that the same line serves a teammate. */
function forShell({ binary, home }: HookCall): string {
  const path = binary.replace(/\.exe$/, "");
  const inHome = relativeTo(home, path);
  return inHome === undefined ? quoted(path) : `~/${quoted(inHome)}`;
}

/** A program's path as a person would type it in this platform's shell. */
export function asTyped(path: string): string {
  return Deno.build.os === "windows" ? forPowerShell(path) : quoted(path);
}

function quoted(path: string): string {
  return BARE.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function forPowerShell(path: string): string {
  return BARE.test(path) ? path : `& '${path.replaceAll("'", "''")}'`;
}
