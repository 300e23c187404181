/** What a call can have done to the disk, in the brief form that the session's activity file keeps. */
import type { Command, Effect, Files } from "../../../guard.ts";
import { isKnown } from "../../../shared/text.ts";
import { isFields, parseJson } from "../../../shared/values.ts";

export const ACTIVITY_VERSION = 1;

export interface Activity {
  /** The host's id for the call. */
  id?: string;
  /** The subagent that made it. */
  agent?: string;
  /** Unix milliseconds, taken just before the call ran. Missing when only the transcript has the call. */
  at?: number;
  /** The files and folders that it writes, moves or removes by name. */
  paths: string[];
  /** Those of them that it makes anew. */
  created: string[];
  moves: [from: string, to: string][];
  /** It runs something that may write files which it does not name. */
  program: boolean;
  /** That program outlives the call. */
  background?: boolean;
  /** The folders in which its commands run. */
  folders: string[];
  /** Its git subcommands. `stash pop` stands for every way to bring a stash back. */
  git: string[];
  /** This is no call, but the agent's stop. */
  stop?: boolean;
}

export const NO_ACTIVITY: Activity = {
  paths: [],
  created: [],
  moves: [],
  program: false,
  folders: [],
  git: [],
};

/** Programs that write nothing, or only what the shell's analysis names. */
const PREDICTABLE = new Set(
  (" : [ [[ test true false echo printf cd pwd pushd popd export unset set read local sleep wait exit date which type " +
    "ls tree find fd cat head tail wc nl stat file du df diff cmp grep egrep fgrep rg jq sed awk cut sort uniq tr " +
    "column od xxd basename dirname realpath readlink md5sum sha256sum shasum ps pgrep lsof uname whoami printenv " +
    "rm rmdir unlink mkdir touch cp mv ln tee chmod Get-Content Get-ChildItem Select-String").split(" "),
);

/** Git's subcommands that leave the work tree alone, or put back only what it held. */
const QUIET_GIT = new Set(
  ("status diff log show blame grep branch tag remote config add rm mv commit push fetch stash reflog shortlog " +
    "describe rev-parse rev-list ls-files ls-tree ls-remote cat-file merge-base check-ignore").split(" "),
);

/** A call with more effects than this is taken for a program, so that its line stays short. */
const MAX_EFFECTS = 2_000;

export function activityOf(all: readonly Effect[]): Activity {
  const effects = all.slice(0, MAX_EFFECTS);
  const paths = effects.flatMap(pathsOf);
  const commands = effects.filter((effect) => effect.kind === "command");
  const git = commands.filter(({ program }) => program === "git").map(gitSubcommand);
  return {
    paths: [...new Set(paths.filter(isKnown))],
    created: effects.flatMap((effect) => effect.kind === "change" && !effect.existed ? effect.path : []),
    moves: effects.filter((effect) => effect.kind === "move").map(({ from, to }) => [from, to]),
    program: all.length > MAX_EFFECTS || !paths.every(isKnown) || !commands.every(isPredictable),
    background: commands.some(({ followedBy }) => followedBy === "&") || undefined,
    folders: [...new Set(commands.map(({ cwd }) => cwd).filter(isKnown))],
    git,
  };
}

export function isPredictable(command: Command): boolean {
  if (command.program === "git") return QUIET_GIT.has(gitSubcommand(command).split(" ")[0]);
  return PREDICTABLE.has(command.program);
}

/** The lines of an activity file, oldest first. A torn one is passed over. */
export function readActivity(path: string, files: Files): Activity[] {
  return (files.read(path) ?? "").split("\n").map(parseJson).filter(isFields)
    .filter(({ version }) => version === ACTIVITY_VERSION).map((line) => ({ ...NO_ACTIVITY, ...line }));
}

function pathsOf(effect: Effect): string[] {
  if (effect.kind === "move") return [effect.from, effect.to];
  return effect.kind === "change" || effect.kind === "removal" ? [effect.path] : [];
}

function gitSubcommand({ args }: Command): string {
  const [name = "", next] = args.filter((arg, at) => !arg.startsWith("-") && !/^-[Cc]$/.test(args[at - 1]));
  if (name !== "stash") return name;
  return /^(?:pop|apply|branch)$/.test(next) ? "stash pop" : name;
}
