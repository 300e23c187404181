/** The options of git's subcommands, in the notation of `readFlags`: those that matter, and those with a value. */

const MESSAGE = "m|message= F|file=";
const STRATEGY = "s|strategy= X|strategy-option= S|gpg-sign?";

export const GRAMMAR: Record<string, string> = {
  add: "A|all u|update n|dry-run p|patch N|intent-to-add pathspec-from-file=",
  am: "n|no-verify",
  branch: "d|delete D|force-delete f|force r|remotes m|move M|force-move l|list u|set-upstream-to=",
  checkout:
    "f|force b|create= B|force-create= orphan= p|patch m|merge 2|ours 3|theirs conflict= d|detach recurse-submodules pathspec-from-file=",
  "checkout-index": "f|force a|all prefix=",
  clean: "f|force n|dry-run i|interactive d|folders x|with-ignored X|only-ignored e|exclude=",
  commit: `${MESSAGE} a|all n|no-verify dry-run amend i|include p|patch trailer= C|reuse-message= ` +
    "c|reedit-message= t|template= author= date= fixup= squash= cleanup= S|gpg-sign? u|untracked-files?",
  "commit-tree": `${MESSAGE} p|parent=`,
  config: "f|file= t|type= default= get get-all get-regexp l|list unset unset-all",
  merge: `${MESSAGE} ${STRATEGY} no-verify no-verify-signatures`,
  notes: MESSAGE,
  pull: `${STRATEGY} no-verify no-verify-signatures`,
  push: "f|force force-with-lease? force-if-includes n|dry-run d|delete mirror prune all branches tags " +
    "no-verify o|push-option= repo= receive-pack= exec=",
  "read-tree": "reset u|update n|dry-run",
  rebase: `${STRATEGY} no-verify x|exec= onto=`,
  reflog: "expire= expire-unreachable= n|dry-run",
  reset: "hard soft mixed merge keep recurse-submodules p|patch pathspec-from-file=",
  restore: "S|staged W|worktree s|source= p|patch m|merge 2|ours 3|theirs conflict= pathspec-from-file=",
  rm: "f|force r|recursive cached n|dry-run",
  stash: "m|message= u|include-untracked a|all k|keep-index S|staged p|patch",
  submodule: "f|force all",
  switch: "f|force discard-changes c|create= C|force-create= orphan= d|detach",
  tag: `${MESSAGE} trailer= u|local-user= d|delete l|list`,
  worktree: "f|force b|create= B|force-create=",
};

/** Global options whose value may be the next argument. */
export const VALUED_GLOBALS = new Set(
  "-C -c --git-dir --work-tree --namespace --config-env --super-prefix --attr-source".split(" "),
);

/** Git ignores an alias that has the name of one of its own commands, so these need no look-up. */
export const BUILT_IN = new Set([
  ...Object.keys(GRAMMAR),
  ...("apply archive bisect blame bundle cat-file check-attr check-ignore cherry cherry-pick clone count-objects " +
    "describe diff diff-files diff-index diff-tree fetch for-each-ref format-patch fsck gc grep hash-object help " +
    "init log ls-files ls-remote ls-tree merge-base merge-tree mv name-rev range-diff remote rev-list rev-parse " +
    "revert shortlog show show-ref sparse-checkout status symbolic-ref update-index update-ref " +
    "verify-commit verify-tag version write-tree").split(" "),
]);
