/** The shell form of a hook: how the installer writes it for each shell, and how it is read back. */
import { relativeTo } from "../../guards/shared/paths.ts";
import type { Fields } from "../../guards/shared/values.ts";
import { installCommand } from "../hosts.ts";
import type { HookCall } from "../wiring.ts";

const WINDOWS = Deno.build.os === "windows";
const BARE = /^[\w./:@+-]+$/;
const WORD = /(?:[^\s"'\\;&|<>()`]|\\.|"[^"]*"|'[^']*')+|\S/g;
const PRESENCE_TEST =
  /^test -x (?:[\w./:@+~-]|\\'|'[^']*')+ \|\| (?:exit 0|\{ echo '[^']*'(?: >&2; exit 1|; exit 0); \}); /;

/**
 * These make one line serve two shells. To `sh`, the backticks hold a comment, and `#>` starts another. To
 * PowerShell, all from `<#` to `#>` is a comment, and `set` keeps any input that the host pipes into the line.
 */
const POSIX_PART = { start: "set event`# <#`; ", end: " #>; " };

/** What a line prints in place of Interlock's reply when the binary is missing. `note` is for the user. */
export type WhenMissing = (note?: string) => Fields | undefined;

const asSystemMessage: WhenMissing = (systemMessage) => systemMessage ? { systemMessage } : undefined;

/** For a host that runs its one command in `sh` or, on Windows, perhaps in PowerShell. */
export function commandLine(call: HookCall, whenMissing = asSystemMessage): string {
  if (call.scope !== "project") return WINDOWS ? failingLine(call) : posixLine(call, whenMissing);
  const run = powerShellCall(call);
  return POSIX_PART.start + posixLine(call, whenMissing) + POSIX_PART.end +
    powerShellLine(call, whenMissing, `if (\${event#}) { \${event#} | ${run} } else { ${run} }`);
}

/** Some hosts take a shell's "not found" for a refusal, so a missing binary is passed over. */
export function posixLine(call: HookCall, whenMissing = asSystemMessage): string {
  const reply = missingReply(call, whenMissing);
  const otherwise = reply ? `{ echo '${reply}'; exit 0; }` : "exit 0";
  return `test -x ${forShell(call)} || ${otherwise}; exec ${plainLine(call)}`;
}

/** Without the `exit`, PowerShell turns the code 2 into 1, with which a host lets the call run. */
export function powerShellLine(
  call: HookCall,
  whenMissing = asSystemMessage,
  run = powerShellCall(call),
): string {
  const reply = missingReply(call, whenMissing);
  const otherwise = reply ? `'${reply}'; exit 0` : "exit 0";
  return `if (!(Test-Path -LiteralPath ${forPowerShell(call)})) { ${otherwise} }; ${run}; exit $LASTEXITCODE`;
}

/**
 * For a host that may use cmd or PowerShell. What cmd runs is a string to PowerShell, and the rest is a remark
 * to cmd. It changes folder because double quotes around a path do not survive every host's way of starting cmd.
 */
export function windowsLine(call: HookCall): string {
  const path = `${withoutExe(call.binary)}.exe`;
  const inHome = relativeTo(call.home, path);
  const name = path.slice(path.lastIndexOf("/") + 1);
  const folder = (inHome === undefined ? path : `%USERPROFILE%/${inHome}`).slice(0, -name.length - 1)
    .replaceAll("/", "\\").replace(/[&|<>()^]/g, "^$&");
  const reply = missingReply(call, asSystemMessage);
  // Only a call is refused by the exit code. At a stop, a crash that became a 2 would send the agent back for ever.
  const run = `.\\${name} ${call.args.join(" ")}${call.moment === "beforeCall" ? " || exit 2" : ""}`;
  const inCmd = `(cd /d ${folder} 2>nul && if exist ${name} ((${run}) & exit 0)) & ${
    reply ? `echo ${reply} & ` : ""
  }exit 0`;
  return `echo ' >nul & ${inCmd.replaceAll("'", "''")} & rem ' >$null; ${powerShellLine(call)}`;
}

/** For this machine alone. The host gets to see it when the binary is missing. */
export function failingLine(call: HookCall): string {
  return WINDOWS ? `${asTyped(call.binary)} ${call.args.join(" ")}` : plainLine(call);
}

/** The program and its arguments, as `sh` reads them. */
export function plainLine(call: HookCall): string {
  return `${forShell(call)} ${call.args.join(" ")}`;
}

/** It holds nothing that any of the shells would have to escape. */
export function missingNote({ host, scope }: HookCall): string {
  return "Interlock is not installed on this machine, so its hooks guard nothing. Get the interlock program " +
    `from whoever added them, or build it as its README says, and run: ${
      installCommand("install", host, scope)
    }`;
}

/** A command's words without their quotes. It is `simple` when it runs one program and nothing else. */
export function readCommandLine(command: string): { words: string[]; simple: boolean } {
  const line = posixPartOf(command.trim()).replace(PRESENCE_TEST, "").replace(/^(?:exec|&) /, "");
  const words = line.match(WORD) ?? [];
  const expands = /\n|`|\$\(/.test(
    line.replace(/\\.|"[^"]*"|'[^']*'/gs, (part) => part[0] === "'" ? "" : part),
  );
  return {
    words: words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\([ '])/g, "$1$2$3")),
    simple: !expands && !words.some((word) => /^(?:[;&|<>()`"']$|#)/.test(word)),
  };
}

/** A program's path as a person would type it in this platform's shell. */
export function asTyped(path: string): string {
  return WINDOWS && !BARE.test(path) ? `& ${asArgument(path)}` : asArgument(path);
}

/** A word of a command that a person will paste into this platform's shell. */
export function asArgument(word: string): string {
  return WINDOWS && !BARE.test(word) ? `'${word.replaceAll("'", "''")}'` : quoted(word);
}

function posixPartOf(command: string): string {
  const end = command.indexOf(POSIX_PART.end);
  const servesBoth = command.startsWith(POSIX_PART.start) && end >= 0 && !command.includes("\n", end);
  return servesBoth ? command.slice(POSIX_PART.start.length, end) : command;
}

/** The user is told once, as a session starts. */
function missingReply(call: HookCall, whenMissing: WhenMissing): string | undefined {
  const fields = whenMissing(call.moment === "sessionStart" ? missingNote(call) : undefined);
  return fields && JSON.stringify(fields);
}

function powerShellCall(call: HookCall): string {
  return `& ${forPowerShell(call)} ${call.args.join(" ")}`;
}

/** Relative to `~` where it can be, so that the same line serves a teammate. */
function forShell({ binary, home }: HookCall): string {
  const inHome = relativeTo(home, withoutExe(binary));
  return inHome === undefined ? quoted(withoutExe(binary)) : `~/${quoted(inHome)}`;
}

function forPowerShell({ binary, home }: HookCall): string {
  const path = `${withoutExe(binary)}.exe`;
  const inHome = relativeTo(home, path);
  const written = inHome === undefined ? path : `~/${inHome}`;
  return BARE.test(inHome ?? path) ? written : `'${written.replaceAll("'", "''")}'`;
}

function withoutExe(path: string): string {
  return path.replace(/\.exe$/, "");
}

function quoted(path: string): string {
  return BARE.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
