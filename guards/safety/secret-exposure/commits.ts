/** Objects to credentials on their way into git's history, and notes junk that is swept along. */
import { findCredentials, masked } from "../../analysis/credentials.ts";
import {
  type Allowances,
  findLeaksInAnyFile,
  isVendored,
  subjectOf,
} from "../../analysis/credentials/leaks.ts";
import type { Context, Finding, History, Objection } from "../../guard.ts";
import { LIMITS } from "../../shared/limits.ts";
import { matchesConfiguredGlob } from "../../shared/configured-globs.ts";
import { joinPath, relativeTo } from "../../shared/paths.ts";
import { lineFinder, listSome, quote } from "../../shared/text.ts";
import { isOpaque } from "./candidates.ts";
import { entriesOf, type Outgoing } from "./staging.ts";

const HINTS: Record<Outgoing["step"], string> = {
  stages:
    "Stage the other files by name. Add this one to .gitignore, or have it read the value from an environment variable.",
  commits: "Take the value out of the file, or unstage the file with `git restore --staged FILE`.",
  pushes:
    "It is in a commit that no remote has yet. Take it out of that commit, with `git commit --amend` or a rebase, and tell the user.",
};

/** Installed packages, caches, other checkouts and leftovers. The match ends with the folder or file to name. */
const JUNK = new RegExp(
  "^(?:.*?/)??(?:(?:node_modules|__pycache__|\\.venv|\\.next|\\.\\w+_cache|\\.terraform|\\.gradle|\\.?\\w+/worktrees|\\.worktrees)/|" +
    "(?:\\.DS_Store|Thumbs\\.db|nohup\\.out|[\\w-]*(?:debug|error)\\.log|[^/]+\\.(?:orig|rej|sw[op]|pyc))$)",
);

export async function judgeCommits(context: Context): Promise<Finding[]> {
  const stopAt = context.now() + LIMITS.callMs / 2;
  const entries = await entriesOf(context);
  const objections = new Map<string, Objection>();
  const unchecked = entries.filter(({ isUnread }) => isUnread);
  for (const entry of entries) {
    // Running into the hook's deadline would refuse the commit.
    if (context.now() > stopAt) {
      unchecked.push(entry);
      continue;
    }
    for (const objection of await leaksIn(entry, context)) {
      const key = `${objection.path} ${objection.subject}`;
      if (!objections.has(key)) objections.set(key, objection);
    }
  }
  return [...objections.values(), ...junkIn(entries), ...noteUnchecked(unchecked, context)];
}

/** The credentials in the text of a diff are the secrets guard's to find. */
export function judgeHistory({ messages, added }: History, context: Context): Objection[] {
  const { allow = [], allow_values = [] } = context.optionsOf("secrets") as Allowances;
  const objection = { kind: "objection", grade: "block" } as const;
  const inMessages = messages.flatMap(({ commit, text }) =>
    findCredentials(text)
      .filter(({ mayBe, value }) => !mayBe && !allow_values.some((fake) => fake && value.startsWith(fake)))
      .map((leak) => ({
        ...objection,
        message: `${commit} has ${leak.kind} in its message (${quote(masked(leak))}).`,
        hint: "Take it out of the message, and revoke it if the commit was pushed.",
      }))
  );
  const files = added
    .filter((path) => isCredentialFile(path, context) && !isVendored(context.project.show(path)))
    .filter((path) => !matchesConfiguredGlob(allow, context.project.show(path)))
    .map((path) => ({
      ...objection,
      message: "This commits a file that is a credential.",
      hint: "Take it out of the commit and add it to .gitignore. Revoke it if the commit was pushed.",
      path,
    }));
  const junk = junkAmong(added.map((path) => ({ root: context.project.root, path }))).map((name) => ({
    ...objection,
    grade: "note" as const,
    message: `This adds ${quote(name)}, which projects seldom commit.`,
    path: joinPath(context.project.root, name),
  }));
  return [...inMessages, ...files, ...junk];
}

function isCredentialFile(path: string, context: Context): boolean {
  return isOpaque(path, context) && !/test|fixture|example/i.test(context.project.show(path));
}

async function leaksIn(entry: Outgoing, context: Context): Promise<Objection[]> {
  const { path, text, step } = entry;
  const objection = { kind: "objection", grade: "block", hint: HINTS[step], path } as const;
  if (text.trim() && isCredentialFile(path, context)) {
    return [{ ...objection, message: `This ${step} a file that is a credential.`, subject: "" }];
  }
  const leaks = findLeaksInAnyFile(entry, context.optionsOf("secrets") as Allowances, context);
  if (leaks.length === 0) return [];
  // A further use of a value that the file's history has already is no new leak.
  const committed = step === "pushes" ? "" : await context.git.committed(path) ?? "";
  const lineAt = lineFinder(text);
  return leaks.filter(({ value }) => !committed.includes(value)).map((leak) => ({
    ...objection,
    message: `This ${step} ${leak.kind} (${quote(masked(leak))}).`,
    subject: subjectOf(leak),
    line: lineAt(leak.offset),
  }));
}

function noteUnchecked(entries: Outgoing[], { project }: Context): Finding[] {
  const names = [...new Set(entries.map(({ path }) => quote(project.show(path))))];
  if (names.length === 0) return [];
  return [{
    kind: "note",
    message: `There was too much to search for credentials. Not searched: ${listSome(names, 3)}.`,
  }];
}

function junkAmong(files: Pick<Outgoing, "root" | "path">[]): string[] {
  return [...new Set(files.flatMap(({ root, path }) => JUNK.exec(relativeTo(root, path) ?? "")?.[0] ?? []))];
}

function junkIn(entries: Outgoing[]): Objection[] {
  const junk = junkAmong(entries.filter(({ isSwept }) => isSwept));
  if (junk.length === 0) return [];
  const names = listSome(junk.map((name) => quote(name)), 3);
  return [{
    kind: "objection",
    grade: "note",
    message: `\`git add\` swept in ${names}, which projects seldom commit.`,
    hint: "Stage files by name, or add these to .gitignore.",
    subject: names,
  }];
}
