/** Finds Interlock's own handlers among a host's hooks, and works out what each one receives. */
import { asFields, asList, asText, attempt, type Fields } from "../../guards/shared/values.ts";
import type { HookEntry, Installed, Wiring } from "../wiring.ts";
import { VIA_SUBFOLDER } from "../hosts.ts";
import { readCommandLine } from "./command-line.ts";

/** How a handler calls Interlock. */
export interface HookCommand {
  /** As written, so it may start with `~` or a variable. */
  program: string;
  args: string[];
  /** The guard's id, for a binary that holds only one. */
  onlyGuard?: string;
  /** The handler runs the whole of Interlock and nothing else, so the installer may rewrite it. */
  managed: boolean;
}

/** A suffix of letters is a guard's id. Any other is the version or platform of a downloaded file. */
const OUR_PROGRAM = /(?:^|[\\/])interlock(?:-([a-z-]+)|-[\w.-]+)??(?:\.exe)?$/i;

/** Handler keys that let a call go ahead unjudged. */
const WEAKENING_KEYS = ["async", "asyncRewake", "once", "if"];

export function findEntries(settings: Fields): HookEntry[] {
  return Object.entries(asFields(settings.hooks)).flatMap(([event, groups]) =>
    asList(groups).map(asFields).flatMap(({ matcher, hooks }, group) =>
      asList(hooks).map(asFields).flatMap((handler, at): HookEntry[] =>
        invocationOf(handler) ? [{ event, matcher: asText(matcher), handler, position: [group, at] }] : []
      )
    )
  );
}

/** Undefined for a handler that is not Interlock's. */
export function invocationOf({ command, args }: Fields): HookCommand | undefined {
  if (typeof command !== "string") return undefined;
  const { words, simple } = Array.isArray(args)
    ? { words: [command, ...args.map(String)], simple: true }
    : readCommandLine(command);
  const at = words.findIndex((word, index) => words[index + 1] === "hook" && OUR_PROGRAM.test(word));
  if (at < 0) return undefined;
  const onlyGuard = OUR_PROGRAM.exec(words[at])?.[1];
  return {
    program: words[at],
    args: words.slice(at + 1),
    onlyGuard,
    managed: simple && at === 0 && !onlyGuard,
  };
}

export function viaOf({ handler }: HookEntry): string | undefined {
  return flagValues(invocationOf(handler)?.args ?? [], "--via")[0];
}

/** Whether a personal file's entries only carry a project install into the project's subfolders. */
export function isForSubfolders({ scope, entries }: Installed): boolean {
  return scope !== "project" && entries.length > 0 &&
    entries.every((entry) => ["project", VIA_SUBFOLDER].includes(viaOf(entry) ?? ""));
}

/** The key that keeps a handler from blocking, if it has one. */
export function weakeningKey(handler: Fields): string | undefined {
  return WEAKENING_KEYS.find((key) => handler[key]);
}

/** The value of a flag, given as `--flag value` or `--flag=value`. Of several, all are returned. */
export function flagValues(args: string[], ...flags: string[]): string[] {
  return args.flatMap((arg, at) => {
    if (flags.includes(arg)) return args.slice(at + 1, at + 2);
    return flags.filter((flag) => arg.startsWith(`${flag}=`)).map((flag) => arg.slice(flag.length + 1));
  });
}

export function matchesEverything(matcher: string | undefined): boolean {
  return ["", "*", ".*"].includes(matcher ?? "");
}

/** Whether the host hands this tool's calls to a group with this matcher. */
export function matches(matcher: string | undefined, tool: string, wiring: Wiring): boolean {
  if (matcher === undefined || matchesEverything(matcher)) return true;
  if (wiring.matchesNames && /^[\w|]+$/.test(matcher)) return matcher.split("|").includes(tool);
  return attempt(() => new RegExp(matcher).test(tool)) ?? false;
}

/** With a pattern among them, names are matched unanchored too. A host that borrows the entry still maps each one. */
export function matcherFor(tools: string[], wiring: Wiring): string {
  return wiring.matchesNames ? tools.join("|") : `^(${tools.join("|")})$`;
}
