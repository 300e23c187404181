/** Which uncommitted work each git subcommand throws away. */
import type { GitCall } from "../../analysis/git/call.ts";
import { isTracked } from "../../analysis/situation/recoverability/status.ts";
import type { Context, UnsavedFile } from "../../guard.ts";
import { matchesGlob } from "../../shared/globs.ts";
import { baseName, relativeTo, resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import { lookUp } from "../../shared/values.ts";

export interface Discard {
  /** The call as a message names it: `git reset --hard`. */
  name: string;
  /** Empty for the whole work tree. */
  pathspecs: string[];
  loses(file: UnsavedFile): boolean;
  /** Which files it discards inside submodules, if it enters them. */
  inSubmodules?(file: UnsavedFile): boolean;
  takesIgnored?: boolean;
  /** It deletes other repositories that lie in the work tree. */
  takesRepositories?: boolean;
}

type Selection = Omit<Discard, "name"> & { option?: string };
type Rule = (call: GitCall, context: Context) => Selection | undefined | Promise<Selection | undefined>;

const EVERYTHING_TRACKED: Selection = { pathspecs: [], loses: isTracked };

/** Overwriting one conflicted file is how a side is picked. */
const isChanged = ({ state }: UnsavedFile) => state === "modified" || state === "added";
const isUnstaged = (file: UnsavedFile) => isChanged(file) && file.unstaged;
const isNotIgnored = ({ state }: UnsavedFile) => state !== "ignored";

const RULES: Record<string, Rule> = {
  async reset({ flags, cwd }, { git }) {
    if (flags.has("hard")) return { ...EVERYTHING_TRACKED, option: "--hard" };
    // During a merge, what is staged came from the other branch, and this is how the merge is given up.
    if (!flags.has("merge") || isKnown(cwd) && await git.run(["ls-files", "--unmerged"], { cwd })) return;
    return { pathspecs: [], loses: (file) => isChanged(file) && !file.unstaged, option: "--merge" };
  },
  switch: ({ flags }) => flags.has("force", "discard-changes") ? EVERYTHING_TRACKED : undefined,
  "read-tree": ({ flags }) => flags.has("reset") && flags.has("update") ? EVERYTHING_TRACKED : undefined,
  "checkout-index": ({ flags }) =>
    flags.has("force") && !flags.has("prefix") ? { pathspecs: flags.operands, loses: isUnstaged } : undefined,
  rm: ({ flags }) =>
    flags.has("force") && !flags.has("cached")
      ? { pathspecs: flags.operands, loses: isChanged, inSubmodules: isNotIgnored }
      : undefined,
  worktree: ({ flags }) =>
    flags.has("force") ? { pathspecs: [], loses: isNotIgnored, option: "remove" } : undefined,

  submodule({ flags: { operands: [action, ...pathspecs], has } }) {
    if (!has("force") || action !== "update" && action !== "deinit") return;
    const inSubmodules = action === "update" ? isTracked : isNotIgnored;
    return { pathspecs, loses: () => false, inSubmodules, option: `${action} --force` };
  },

  /** `git show HEAD:file > file` is a checkout by other means. */
  show({ command, args }, { effects }) {
    const named = args.map((arg) => baseName(arg.slice(arg.indexOf(":") + 1)));
    const pathspecs = effects.flatMap((effect) =>
      effect.kind === "change" && effect.origin.by === "shell" && effect.origin.command === command &&
        effect.existed && named.includes(baseName(effect.path))
        ? effect.path
        : []
    );
    return pathspecs.length > 0 ? { pathspecs, loses: isUnstaged } : undefined;
  },

  restore({ flags }) {
    if (flags.has("patch") || flags.has("staged") && !flags.has("worktree")) return;
    return { pathspecs: flags.operands, loses: flags.has("staged") ? isChanged : isUnstaged };
  },

  checkout({ flags, cwd }, { files }) {
    if (flags.has("patch")) return;
    const { operands, dashesAt } = flags;
    const [first] = operands;
    // Without `--`, a first operand that names nothing on disk is a branch or a commit.
    const isPath = (word: string) =>
      /[*?]|^:|^\.$/.test(word) || isKnown(cwd) && files.stat(resolvePath(cwd, word)) !== undefined;
    const isListing = (word: string) => !isKnown(word) && /--name-only|ls-files/.test(word);
    const revisions = dashesAt ?? (first === undefined || isPath(first) || isListing(first) ? 0 : 1);
    const pathspecs = flags.has("create", "force-create") ? [] : operands.slice(revisions);
    if (pathspecs.length === 0 && !flags.has("pathspec-from-file")) {
      return flags.has("force") ? { ...EVERYTHING_TRACKED, option: "--force" } : undefined;
    }
    return { pathspecs, loses: revisions > 0 ? isChanged : isUnstaged };
  },

  async clean({ flags, config, cwd }, { git }) {
    if (flags.has("interactive") || !flags.has("force") && !config.has("clean.requireforce")) return;
    const listing = ["ls-files", "-z", "--others", "--directory"];
    const entersFolders = flags.has("folders") || flags.operands.length > 0;
    const others = entersFolders || !isKnown(cwd) ? undefined : await git.run(listing, { cwd });
    const spared = others?.split("\0").filter((name) => name.endsWith("/")) ?? [];
    const isOnlyIgnored = flags.has("only-ignored");
    return {
      pathspecs: flags.operands.length > 0 ? flags.operands : ["."],
      takesIgnored: isOnlyIgnored || flags.has("with-ignored"),
      takesRepositories: entersFolders && flags.options.filter(({ name }) => name === "force").length > 1,
      loses({ path, state }) {
        const name = relativeTo(cwd, path) ?? path;
        if (spared.some((folder) => name.startsWith(folder))) return false;
        if (!isOnlyIgnored && matchesGlob(flags.values("exclude"), name)) return false;
        return state === "ignored" || state === "untracked" && !isOnlyIgnored;
      },
    };
  },
};

export async function discardOf(call: GitCall, context: Context): Promise<Discard | undefined> {
  const selection = await lookUp(RULES, call.subcommand)?.(call, context);
  if (!selection) return;
  const name = ["git", call.subcommand, selection.option].filter(Boolean).join(" ");
  return { inSubmodules: call.flags.has("recurse-submodules") ? isTracked : undefined, ...selection, name };
}
