/** The branch that is checked out when a command runs. */
import type { Command, Context } from "../../guard.ts";
import { resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import { gitCallsBefore } from "./history.ts";

const PRINTS_CURRENT_BRANCH =
  /^\0(?:\$\(|`) ?git[ _](?:current_branch|branch --show-current|rev-parse --abbrev-ref|symbolic-ref)[\w @-]*[)`]$/;

/** `HEAD`, or a substitution such as `$(git branch --show-current)`. */
export function isCurrentBranch(word: string): boolean {
  return word === "HEAD" || word === "@" || PRINTS_CURRENT_BRANCH.test(word);
}

/**
 * The branch that an earlier `checkout` or `switch` in the command line selects, or else the current one.
 * Gives `HEAD` when detached, and undefined when it cannot be known.
 */
export async function branchBefore(
  command: Command,
  cwd: string,
  context: Context,
): Promise<string | undefined> {
  const { files, git } = context;
  if (!isKnown(cwd)) return undefined;
  for (const { subcommand, flags, cwd: where } of gitCallsBefore(command, context).reverse()) {
    if (subcommand !== "checkout" && subcommand !== "switch" || files.real(where) !== files.real(cwd)) {
      continue;
    }
    const [created] = flags.values("create", "force-create", "orphan");
    if (created !== undefined) return created;
    const [name, ...others] = flags.operands;
    const isBranch = flags.dashesAt === undefined && others.length === 0 && name !== undefined &&
      files.stat(resolvePath(cwd, name)) === undefined;
    if (isBranch) return name === "-" ? undefined : name;
  }
  return (await git.run(["rev-parse", "--abbrev-ref", "HEAD"], { cwd }))?.trim();
}
