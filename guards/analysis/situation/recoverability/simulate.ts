/**
 * Simulates what a command line does to uncommitted work: after `git stash`, a `git reset --hard` loses nothing.
 * What the line itself writes is the agent's own, and is not added.
 */
import type { Command, Effect, FileChange, Move, UnsavedFile, World } from "../../../guard.ts";
import { baseName, comparable, isInside, joinPath, parentOf } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { lookUp } from "../../../shared/values.ts";
import { type GitCall, readGitCall, stashName } from "../../git/call.ts";
import { selector } from "../../git/pathspec.ts";
import { repositoryTop } from "../../git/repository.ts";
import { isTracked } from "./status.ts";

/** Keyed by `comparable(path)`. */
type FileIndex = Map<string, UnsavedFile>;

export interface WorkTree {
  root: string;
  files: FileIndex;
  /** As git lists them: an ignored folder is one entry. */
  ignored: FileIndex;
  repositories: string[];
  stashed: UnsavedFile[];
  committed: UnsavedFile[];
  unignored: string[];
}

type FileTest = (file: UnsavedFile) => boolean;

export function filesUnder(index: FileIndex, path: string, { files }: World): UnsavedFile[] {
  const exact = index.get(comparable(path));
  if (exact || files.stat(path)?.kind === "file") return exact ? [exact] : [];
  const prefix = joinPath(comparable(path), "");
  return [...index.keys()].filter((key) => key.startsWith(prefix)).map((key) => index.get(key)!);
}

/** Updates `tree` in place. */
export async function simulate(tree: WorkTree, effect: Effect, world: World): Promise<void> {
  world.checkDeadline();
  if (effect.kind === "change") write(tree, effect);
  if (effect.kind === "move") move(tree, effect, world);
  if (effect.kind === "removal") remove(tree, effect.path);
  if (effect.kind === "command") await runGit(tree, effect, world);
}

function write(tree: WorkTree, change: FileChange): void {
  const { path, origin, how } = change;
  const writer = origin.by === "shell" ? readGitCall(origin.command) : undefined;
  if (writer?.subcommand === "diff") return savePatch(tree, writer);
  if (how === "overwrite") changeIgnoreFile(tree, path);

  const written = tree.files.get(comparable(path));
  if (written && !writer) written.unstaged = true;
}

/** `git diff > file` backs up the changes that it prints, so they no longer count as unsaved. */
function savePatch(tree: WorkTree, { args }: GitCall): void {
  if (!args.every((arg) => arg === "HEAD" || arg === "--binary")) return;
  if (args.includes("HEAD")) take(tree, isTracked);
  else for (const file of select(tree, isTracked)) file.unstaged = false;
}

function move(tree: WorkTree, { from, to }: Move, world: World): void {
  const isArriving = !isInside(tree.root, from) && isInside(tree.root, to);
  const moved = isArriving ? [{ path: from, unstaged: true }] : filesUnder(tree.files, from, world);
  for (const file of moved) {
    remove(tree, file.path);
    const path = to + file.path.slice(from.length);
    put(tree, [{ movedFrom: file.path, ...file, path, state: "untracked" }]);
  }
  changeIgnoreFile(tree, from);
}

function remove(tree: WorkTree, path: string): void {
  tree.files.delete(comparable(path));
  changeIgnoreFile(tree, path);
}

function changeIgnoreFile(tree: WorkTree, path: string): void {
  if (baseName(path) === ".gitignore") tree.unignored.push(parentOf(path));
}

async function runGit(tree: WorkTree, command: Command, world: World): Promise<void> {
  const call = readGitCall(command);
  if (call === undefined || call.flags.has("dry-run", "patch") || command.followedBy === "&") return;
  const step = lookUp(STEPS, call.subcommand);
  const cwd = step && world.files.real(call.cwd);
  if (!cwd || repositoryTop(cwd, world.files) !== tree.root) return;
  const git = async (...args: string[]) => await world.git.run(args, { cwd: tree.root }) ?? "";

  await step(tree, call, {
    named(pathspecs) {
      const selects = selector(pathspecs, { root: tree.root, cwd }, false);
      return ({ path }) => selects(path);
    },
    async bringBack(from, to) {
      const commit = isKnown(from + to) && (await git("rev-parse", "--quiet", "--verify", to)).trim();
      if (!commit) return;
      const names = (await git("diff", "--name-only", "--no-renames", "-z", from, commit, "--")).split("\0");
      const paths = names.filter(Boolean).map((name) => joinPath(tree.root, name))
        .filter((path) => !tree.files.has(comparable(path)));
      put(tree, paths.map((path) => ({ path, state: "modified", unstaged: true, commit })));
    },
  });
}

interface StepTools {
  /** A test for the files that pathspecs select. */
  named(pathspecs: string[]): FileTest;
  /** Adds the changes between two revisions to the uncommitted work. */
  bringBack(from: string, to: string): Promise<void>;
}

type Step = (tree: WorkTree, call: GitCall, tools: StepTools) => void | Promise<void>;

const STEPS: Record<string, Step> = {
  add(tree, { flags }, { named }) {
    for (const file of select(tree, named(flags.operands))) {
      if (file.state === "untracked" && !flags.has("update")) file.state = "added";
      if (isTracked(file)) file.unstaged = flags.has("intent-to-add");
    }
  },
  commit(tree, { flags }, { named }) {
    const isTaken: FileTest = flags.operands.length > 0
      ? named(flags.operands)
      : (file) => flags.has("all") || !file.unstaged;
    tree.committed = tree.committed.concat(take(tree, (file) => isTracked(file) && isTaken(file)));
  },
  async stash(tree, { args, flags }, { named, bringBack }) {
    const action = args.length === 0 || args[0].startsWith("-") ? undefined : args[0];
    if (action === "pop" || action === "apply") {
      const name = stashName(flags.operands[1]);
      if (tree.stashed.length > 0) put(tree, tree.stashed.splice(0));
      else if (action === "pop") await bringBack(`${name}^1`, name);
    }
    if (action !== undefined && action !== "push" && action !== "save") return;
    const isNamed = named(action === "save" ? [] : flags.operands.slice(action ? 1 : 0));
    const isTaken: FileTest = (file) => isTracked(file) || flags.has("all", "include-untracked");
    const isLeft: FileTest = (file) => flags.has("staged") && file.unstaged;
    tree.stashed = tree.stashed.concat(take(tree, (file) => isNamed(file) && isTaken(file) && !isLeft(file)));
  },
  async reset(tree, { flags }, { named, bringBack }) {
    if (flags.has("hard", "keep", "merge")) return;
    const [first = "HEAD", ...rest] = flags.operands;
    if (/[~^]/.test(first) && rest.length === 0) await bringBack(first, "HEAD");
    if (!flags.has("soft")) unstage(tree, named(first.startsWith("HEAD") ? rest : flags.operands));
  },
  checkout: leaveBranch,
  switch(tree, { flags }) {
    // Unlike `checkout --orphan`, this removes every tracked file, `.gitignore` included.
    if (flags.has("orphan")) tree.unignored.push(tree.root);
    leaveBranch(tree);
  },
  restore(tree, { flags }, { named }) {
    if (flags.has("staged")) unstage(tree, named(flags.operands));
  },
};

function leaveBranch(tree: WorkTree): void {
  tree.committed = [];
}

function unstage(tree: WorkTree, test: FileTest): void {
  for (const file of select(tree, test)) {
    file.unstaged = true;
    if (file.state === "added") file.state = "untracked";
  }
}

function select(tree: WorkTree, test: FileTest): UnsavedFile[] {
  return [...tree.files.values()].filter(test);
}

function put(tree: WorkTree, files: UnsavedFile[]): void {
  for (const file of files) tree.files.set(comparable(file.path), file);
}

/** Removes the files that pass the test, and gives them. */
function take(tree: WorkTree, test: FileTest): UnsavedFile[] {
  const taken = select(tree, test);
  for (const { path } of taken) tree.files.delete(comparable(path));
  return taken;
}
