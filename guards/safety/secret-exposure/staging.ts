/** Works out what a command line would stage, commit or push, taking its own earlier steps into account. */
import { type AddedText, PATCH_OPTIONS, readPatch } from "../../analysis/edits/added-text.ts";
import { type GitCall, readGitCall } from "../../analysis/git/call.ts";
import { selector } from "../../analysis/git/pathspec.ts";
import { repositoryTop } from "../../analysis/git/repository.ts";
import { isInstalled } from "../../analysis/files/disposable.ts";
import type { Context, FileChange } from "../../guard.ts";
import { readFlags } from "../../shared/getopt.ts";
import { MB } from "../../shared/limits.ts";
import { baseName, isInside, joinPath, parentOf, relativeTo, resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";

/** A text on its way into git's history. */
export interface Outgoing extends AddedText {
  step: "stages" | "commits" | "pushes";
  /** The repository's top. */
  root: string;
  /** An untracked file that a wider pathspec takes along. */
  isSwept?: boolean;
  /** There was too much to read, so its text is empty. */
  isUnread?: boolean;
}

/** How much untracked text is read, and how many commits before a push. */
const MAX_BYTES = 16 * MB;
const MAX_COMMITS = 100;

export async function entriesOf(context: Context): Promise<Outgoing[]> {
  let entries: Outgoing[] = [];
  /** Tests for the paths that the line has removed or unstaged, which git does not know of yet. */
  const withdrawn: ((path: string) => boolean)[] = [];
  const changes = new Map<string, FileChange>();
  let rewritten = false;
  for (const effect of context.effects) {
    if (effect.kind === "change") changes.set(effect.path, effect);
    if (effect.kind === "removal") withdrawn.push((path) => isInside(effect.path, path));
    const call = effect.kind === "command" ? readGitCall(effect) : undefined;
    const root = call && isKnown(call.cwd) && repositoryTop(call.cwd, context.files);
    if (!call || !root || call.flags.has("dry-run")) continue;

    if (unstages(call)) {
      const paths = call.flags.operands.filter((operand) => !/^(?:HEAD|@)/.test(operand));
      withdrawn.push(selector(paths, { root, cwd: call.cwd }, false));
      entries = entries.filter(({ path, step }) => step !== "stages" || !withdrawn.at(-1)!(path));
    }
    const found = rewritten && call.subcommand === "push"
      ? []
      : await entriesOfCall(call, root, changes, context);
    const isAdding = call.subcommand === "add" && !context.effects.some(({ kind }) => kind === "removal");
    entries.push(...found.filter(({ path }) => isAdding || !withdrawn.some((covers) => covers(path))));
    rewritten ||= /^(?:rebase|reset|filter-\w+)$/.test(call.subcommand) || call.flags.has("amend");
  }
  // A file that the line rewrites before staging it no longer holds what is on disk now.
  return entries.flatMap((entry) => {
    const after = entry.step === "pushes" ? undefined : changes.get(entry.path)?.after;
    if (after === undefined) return entry;
    const kept = new Set(after.split("\n"));
    return { ...entry, text: entry.text.split("\n").map((line) => kept.has(line) ? line : "").join("\n") };
  });
}

function isForced({ args }: GitCall): boolean {
  return readFlags(args, "f|force").has("force");
}

function unstages({ subcommand, flags }: GitCall): boolean {
  return subcommand === "reset" && !flags.has("soft") || subcommand === "rm" ||
    subcommand === "restore" && flags.has("staged");
}

async function entriesOfCall(
  call: GitCall,
  root: string,
  changes: Map<string, FileChange>,
  context: Context,
): Promise<Outgoing[]> {
  const { subcommand, flags, cwd } = call;
  const { operands } = flags;
  const patch = async (step: Outgoing["step"], [command, ...args]: string[]) => {
    const output = await context.git.run([command, ...PATCH_OPTIONS, ...args], { cwd });
    return readPatch(output ?? "", root).map((added) => ({ ...added, step, root }));
  };
  // Where the pathspecs cannot be known, they may select anything.
  const pathspecs = operands.every(isKnown) && operands.length > 0 ? operands : [":/"];

  if (subcommand === "add" || subcommand === "stage") {
    if (operands.length === 0 && !flags.has("all", "update")) return [];
    const [tracked, untracked] = await Promise.all([
      patch("stages", ["diff", "--", ...pathspecs]),
      flags.has("update") ? [] : untrackedFiles(call, pathspecs, root, changes, context),
    ]);
    const named = new Set(operands.map((operand) => resolvePath(cwd, operand)));
    return [
      ...tracked,
      ...readFiles(untracked, context).map((added) => ({
        ...added,
        root,
        step: "stages" as const,
        isSwept: !named.has(added.path) && !isForced(call),
      })),
    ];
  }
  if (subcommand === "commit") {
    const isPartial = flags.has("all") || operands.length > 0;
    const restaged = await (isPartial ? patch("commits", ["diff", "HEAD", "--", ...pathspecs]) : []);
    return isPartial && restaged.length > 0 ? restaged : await patch("commits", ["diff", "--cached"]);
  }
  if (subcommand !== "push" || flags.has("delete")) return [];
  const sources = operands.slice(1).map((refspec) => refspec.replace(/^\+|:.*/g, "")).filter((ref) =>
    ref && isKnown(ref)
  );
  const tips = flags.has("all", "branches", "mirror")
    ? ["--branches"]
    : sources.length > 0
    ? sources
    : ["HEAD"];
  const log = ["log", "-p", "--format=", `--max-count=${MAX_COMMITS}`, "--ignore-missing"];
  return await patch("pushes", [...log, ...tips, "--not", "--remotes", "--"]);
}

/** Those that `git add` would take, by the ignore rules as the line leaves them. */
async function untrackedFiles(
  call: GitCall,
  pathspecs: string[],
  root: string,
  changes: Map<string, FileChange>,
  { git }: Context,
): Promise<string[]> {
  const { cwd } = call;
  const list = async (...options: string[]) => {
    const output = await git.run([
      "ls-files",
      "-z",
      "--others",
      "--full-name",
      ...options,
      "--",
      ...pathspecs,
    ], { cwd });
    return (output ?? "").split("\0").filter(Boolean).map((name) => joinPath(root, name));
  };
  if (isForced(call)) return await list();
  const visible = await list("--exclude-standard");
  const rules = [...changes.values()].filter(({ path }) =>
    baseName(path) === ".gitignore" || path.endsWith("/info/exclude")
  );
  if (rules.length === 0) return visible;

  const { matchesGlob } = await import("../../shared/globs.ts");
  const ignoredBy = (side: "before" | "after", path: string) =>
    rules.some((change) => {
      const relative = relativeTo(change.path.endsWith("exclude") ? root : parentOf(change.path), path);
      return relative && matchesGlob((change[side] ?? change.before).split("\n"), relative);
    });
  const ignored = await list("--exclude-standard", "--ignored", "--directory");
  return [...visible, ...ignored.filter((path) => ignoredBy("before", path))].filter((path) =>
    !ignoredBy("after", path)
  );
}

/** Smaller files first, so that a large one cannot use up the budget. Installed packages are not read. */
function readFiles(
  paths: string[],
  { files, checkDeadline }: Context,
): (AddedText & { isUnread: boolean })[] {
  const sized = paths.map((path) => {
    const info = isInstalled(path) ? undefined : files.stat(path, { link: true });
    return { path, size: info?.kind === "file" ? info.size : Infinity };
  });
  let budget = MAX_BYTES;
  return sized.sort((a, b) => a.size - b.size || 0).map(({ path, size }) => {
    checkDeadline();
    budget -= size;
    const text = budget >= 0 ? files.read(path) ?? "" : "";
    return {
      path,
      text: text.slice(0, 8000).includes("\0") ? "" : text,
      before: "",
      isUnread: budget < 0 && size < Infinity,
    };
  });
}
