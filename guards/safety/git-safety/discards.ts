/** Which uncommitted work each git subcommand throws away. */
import type { GitCall } from "../../analysis/git/call.ts";
import { isTracked, type Unsaved } from "../../analysis/git/status.ts";
import { matchesGlob } from "../../shared/globs.ts";
import { lookUp } from "../../shared/values.ts";
import type { Context } from "../../guard.ts";
import { isKnown } from "../../shared/text.ts";
import { baseName, relativeTo, resolvePath } from "../../shared/paths.ts";

export interface Discard {
  /** Empty for the whole work tree. */
  pathspecs: string[];
  loses(entry: Unsaved): boolean;
}

const EVERYTHING_TRACKED: Discard = { pathspecs: [], loses: isTracked };

const isUnstaged = (entry: Unsaved) => isChanged(entry) && entry.unstaged;
/** Overwriting one conflicted file is how a side is picked. */
const isChanged = ({ state }: Unsaved) => state === "modified" || state === "added";

type Rule = (call: GitCall, context: Context) => Discard | undefined | Promise<Discard | undefined>;

const RULES: Record<string, Rule> = {
  reset: ({ flags }) => flags.has("hard") ? EVERYTHING_TRACKED : undefined,
  switch: ({ flags }) => flags.has("force", "discard-changes") ? EVERYTHING_TRACKED : undefined,
  "read-tree": ({ flags }) => flags.has("reset") && flags.has("update") ? EVERYTHING_TRACKED : undefined,
  "checkout-index": ({ flags }) =>
    flags.has("force") && !flags.has("prefix") ? { pathspecs: flags.operands, loses: isUnstaged } : undefined,
  rm: ({ flags }) =>
    flags.has("force") && flags.has("recursive") && !flags.has("cached")
      ? { pathspecs: flags.operands, loses: isChanged }
      : undefined,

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
    const isPath = (word: string) => /[*?]|^:/.test(word) || files.stat(resolvePath(cwd, word)) !== undefined;
    const isListing = (word: string) => !isKnown(word) && /--name-only|ls-files/.test(word);
    const revisions = dashesAt ?? (first === undefined || isPath(first) || isListing(first) ? 0 : 1);
    const pathspecs = flags.has("create", "force-create") ? [] : operands.slice(revisions);
    if (pathspecs.length === 0 && !flags.has("pathspec-from-file")) {
      return flags.has("force") ? EVERYTHING_TRACKED : undefined;
    }
    return { pathspecs, loses: revisions > 0 ? isChanged : isUnstaged };
  },

  async clean({ flags, config, cwd }, { git }) {
    if (flags.has("interactive") || !flags.has("force") && !config.has("clean.requireforce")) return;
    const listing = ["ls-files", "-z", "--others", "--directory", "--exclude-standard"];
    const entersFolders = flags.has("folders") || flags.operands.length > 0;
    const others = entersFolders || !isKnown(cwd) ? undefined : await git.run(listing, { cwd });
    const spared = others?.split("\0").filter((name) => name.endsWith("/")) ?? [];
    return {
      pathspecs: flags.operands.length > 0 ? flags.operands : ["."],
      loses({ path, state }) {
        const name = relativeTo(cwd, path) ?? path;
        if (spared.some((folder) => name.startsWith(folder))) return false;
        if (!flags.has("only-ignored") && matchesGlob(flags.values("exclude"), name)) return false;
        if (state === "ignored") return flags.has("with-ignored", "only-ignored");
        return state === "untracked" && !flags.has("only-ignored");
      },
    };
  },
};

export async function discardOf(call: GitCall, context: Context): Promise<Discard | undefined> {
  return await lookUp(RULES, call.subcommand)?.(call, context);
}
