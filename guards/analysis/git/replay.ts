/**
 * Simulates what a command line does to uncommitted work: after `git stash`, a `git reset --hard`
 * loses nothing.
 */
import type { Command, Effect, FileChange, Move, World } from "../../guard.ts";
import { isInside, joinPath, relativeTo } from "../../shared/paths.ts";
import { lookUp } from "../../shared/values.ts";
import { type GitCall, readGitCall } from "./call.ts";
import { selector } from "./pathspec.ts";
import { repositoryTop } from "./repository.ts";
import { isTracked, type Unsaved } from "./status.ts";

export interface WorkTree {
  root: string;
  unsaved: Unsaved[];
  /** What this command line has put in the stash, and in commits that only the current branch has. */
  stashed: Unsaved[];
  committed: Unsaved[];
}

/**
 * Programs that do not run the files that were just edited. Once any other program has run, those edits count as
 * an experiment that may be undone: `sed -i … a.py && pytest; git checkout a.py` loses no work.
 */
const RUNS_NO_CODE = new Set(["", ..."git cd echo printf cat sed tee ls cp mv mkdir touch".split(" ")]);

/** Updates `tree` in place with each effect in turn. */
export function replay(tree: WorkTree, effects: Effect[], world: World): void {
  for (const effect of effects) {
    world.checkDeadline();
    if (effect.kind === "change") write(tree, effect);
    if (effect.kind === "move") move(tree, effect);
    if (effect.kind === "removal") take(tree, ({ path }) => path === effect.path);
    if (effect.kind === "command") run(tree, effect, world);
  }
}

function write(tree: WorkTree, { path, existed, origin }: FileChange): void {
  const writer = origin.by === "shell" ? readGitCall(origin.command) : undefined;
  if (writer?.subcommand === "diff") return savePatch(tree, writer);
  if (writer !== undefined || !isInside(tree.root, path)) return;

  const known = tree.unsaved.find((entry) => !entry.anywhere && isInside(entry.path, path));
  if (known) known.unstaged = true;
  else tree.unsaved.push({ path, state: existed ? "modified" : "untracked", unstaged: true, fresh: true });
}

/** `git diff > file` backs up the changes that it prints, so they no longer count as unsaved. */
function savePatch(tree: WorkTree, { args }: GitCall): void {
  if (!args.every((arg) => arg === "HEAD" || arg === "--binary")) return;
  if (args.includes("HEAD")) take(tree, isTracked);
  else for (const entry of tree.unsaved.filter(isTracked)) entry.unstaged = false;
}

function move(tree: WorkTree, { from, to }: Move): void {
  for (const entry of take(tree, ({ path }) => isInside(from, path))) {
    const rest = relativeTo(from, entry.path);
    tree.unsaved.push({ ...entry, path: rest ? joinPath(to, rest) : to, state: "untracked" });
  }
  if (!isInside(tree.root, from) && isInside(tree.root, to)) {
    tree.unsaved.push({ path: to, state: "untracked", unstaged: true });
  }
}

function run(tree: WorkTree, command: Command, world: World): void {
  if (!RUNS_NO_CODE.has(command.program)) take(tree, ({ fresh }) => fresh === true);
  const call = readGitCall(command);
  if (call === undefined || call.flags.has("dry-run", "patch") || command.followedBy === "&") return;
  if (repositoryTop(world.files.real(call.cwd), world.files) !== tree.root) return;
  const select = (pathspecs: string[]) => {
    const selects = selector(pathspecs, { root: tree.root, cwd: world.files.real(call.cwd) }, false);
    return ({ path }: Unsaved) => selects(path);
  };
  lookUp(STEPS, call.subcommand)?.(tree, call, select);
}

type Step = (
  tree: WorkTree,
  call: GitCall,
  select: (pathspecs: string[]) => (entry: Unsaved) => boolean,
) => void;

const STEPS: Record<string, Step> = {
  add(tree, { flags }, select) {
    for (const entry of tree.unsaved.filter(select(flags.operands))) {
      if (entry.state === "untracked" && !flags.has("update")) entry.state = "added";
      if (isTracked(entry)) entry.unstaged = flags.has("intent-to-add");
    }
  },
  commit(tree, { flags }, select) {
    const named = flags.operands.length > 0 ? select(flags.operands) : undefined;
    const isTaken = named ?? ((entry: Unsaved) => flags.has("all") || !entry.unstaged);
    tree.committed.push(...take(tree, (entry) => isTracked(entry) && isTaken(entry)));
  },
  stash(tree, { args, flags }, select) {
    const action = args.length === 0 || args[0].startsWith("-") ? undefined : args[0];
    if (action === "pop" || action === "apply") {
      const back = tree.stashed.splice(0);
      tree.unsaved.push(...back.length > 0 || action === "apply" ? back : [unlisted(tree)]);
    }
    if (action !== undefined && action !== "push" && action !== "save") return;
    const isSelected = select(action === "save" ? [] : flags.operands.slice(action ? 1 : 0));
    const isTaken = (entry: Unsaved) =>
      flags.has("all") || (entry.state === "untracked" ? flags.has("include-untracked") : isTracked(entry));
    const isLeft = (entry: Unsaved) => flags.has("staged") && entry.unstaged;
    tree.stashed.push(...take(tree, (entry) => isSelected(entry) && isTaken(entry) && !isLeft(entry)));
  },
  reset(tree, { flags }, select) {
    if (flags.has("hard", "keep", "merge")) return;
    const [first = "HEAD", ...rest] = flags.operands;
    if (/[~^]/.test(first) && rest.length === 0) tree.unsaved.push(unlisted(tree));
    if (!flags.has("soft")) unstage(tree, select(first.startsWith("HEAD") ? rest : flags.operands));
  },
  checkout: leaveBranch,
  switch: leaveBranch,
  restore(tree, { flags }, select) {
    if (flags.has("staged")) unstage(tree, select(flags.operands));
  },
};

function leaveBranch(tree: WorkTree): void {
  tree.committed = [];
}

function unstage(tree: WorkTree, isSelected: (entry: Unsaved) => boolean): void {
  for (const entry of tree.unsaved.filter(isSelected)) {
    entry.unstaged = true;
    if (entry.state === "added") entry.state = "untracked";
  }
}

/** An entry for changes to unknown files, such as those that `stash pop` or `reset HEAD~` brings back. */
function unlisted({ root }: WorkTree): Unsaved {
  return { path: root, state: "modified", unstaged: true, anywhere: true };
}

/** Removes the entries that pass the test, and gives them. */
function take(tree: WorkTree, test: (entry: Unsaved) => boolean): Unsaved[] {
  const taken = tree.unsaved.filter(test);
  tree.unsaved = tree.unsaved.filter((entry) => !test(entry));
  return taken;
}
