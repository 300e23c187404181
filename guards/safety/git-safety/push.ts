/** Pushes that overwrite or delete what a remote has. */
import { branchBefore } from "../../analysis/git/branch.ts";
import type { GitCall } from "../../analysis/git/call.ts";
import { matchesGlob } from "../../shared/globs.ts";
import { isKnown, quote, UNKNOWN } from "../../shared/text.ts";
import type { GitSafetyContext, Risk, RiskCheck } from "./risk.ts";

const SUBSTITUTION = /^(?:\$\(|`)/;
const CURRENT_BRANCH =
  /^(?:\$\(|`) ?git[ _](?:current_branch|branch --show-current|rev-parse --abbrev-ref|symbolic-ref)[\w @-]*[)`]$/;
/** These print the name of a ref or a remote, which is never an option. */
const PRINTS_NAME =
  /^(?:\$\(|`) ?git[ _](?:current_branch|branch --show-current|rev-parse|symbolic-ref|describe|remote|tag)\b[^;&`()]*[)`]/;

const MAYBE_DEFAULT = "what may be the default branch";
const INTEGRATE =
  "Bring in the remote's commits with `git pull --rebase` and push without force, or push to a new branch.";

export const rewrittenRemote: RiskCheck = async (call, context) => {
  const { flags, config } = call;
  const settings = (name: string) =>
    [...config].flatMap(([key, value]) => key.startsWith("remote.") && key.endsWith(name) ? value : []);
  const refspecs = [...flags.operands.slice(flags.values("repo").length > 0 ? 0 : 1), ...settings(".push")];

  if (flags.has("mirror", "prune") || settings(".mirror").includes("true")) {
    return {
      message: "A mirroring or pruning push deletes the remote's branches that this clone lacks.",
      instead: "Push the branches you mean by name.",
    };
  }
  if (flags.has("force") || refspecs.some((refspec) => refspec.startsWith("+"))) {
    const lease = context.options.allow_lease
      ? " On a branch of your own, use `git push --force-with-lease`."
      : "";
    return { message: "A forced push overwrites the remote's history.", instead: INTEGRATE + lease };
  }
  const hidden = flags.operands.find((word) =>
    SUBSTITUTION.test(sourceOf(word)) && !PRINTS_NAME.test(sourceOf(word))
  );
  if (hidden !== undefined) {
    return {
      message: `The push argument ${quote(hidden)} cannot be known beforehand, and could force the push.`,
      instead: "Name the remote and the branch, or push `HEAD`.",
    };
  }

  const deleted = flags.has("delete") ? refspecs : refspecs.filter((refspec) => /^:./.test(refspec));
  const doomed = await defaultAmong(deleted, call, context);
  if (doomed !== undefined) {
    return {
      message: `This push deletes ${doomed} from the remote.`,
      instead: "Delete only branches of your own.",
    };
  }
  if (flags.has("force-with-lease")) return await leased(refspecs, call, context);
};

async function leased(
  refspecs: string[],
  call: GitCall,
  context: GitSafetyContext,
): Promise<Risk | undefined> {
  const targets = call.flags.has("all", "branches") ? ["*"] : refspecs.length > 0 ? refspecs : ["HEAD"];
  const branch = context.options.allow_lease
    ? await defaultAmong(targets, call, context)
    : "the remote branch";
  if (branch === undefined) return;
  return { message: `--force-with-lease overwrites the history of ${branch}.`, instead: INTEGRATE };
}

/** Describes the first destination that is, or could be, a default branch. */
async function defaultAmong(
  refspecs: string[],
  call: GitCall,
  context: GitSafetyContext,
): Promise<string | undefined> {
  for (const refspec of refspecs) {
    const written = refspec.slice(refspec.lastIndexOf(":") + 1).replace(/^(?:refs\/)?heads\//, "");
    const isCurrent = written === "HEAD" || written === "@" || CURRENT_BRANCH.test(sourceOf(written));
    const branch = isCurrent ? await branchBefore(context.command, call.cwd, context) : written;
    if (!branch || branch.startsWith("*")) return MAYBE_DEFAULT;
    if (sourceOf(branch) && !call.flags.has("delete")) return MAYBE_DEFAULT;
    if (isKnown(branch) && await isDefault(branch, call, context)) {
      return `the default branch ${quote(branch)}`;
    }
  }
}

async function isDefault(
  branch: string,
  { flags, cwd }: GitCall,
  { git, options }: GitSafetyContext,
): Promise<boolean> {
  if (matchesGlob(options.default_branches.map((name) => `/${name}`), branch)) return true;
  const remote = /^[\w.-]+$/.test(flags.operands[0] ?? "") ? flags.operands[0] : "origin";
  if (!isKnown(cwd)) return false;
  const head = await git.run(["symbolic-ref", "--quiet", `refs/remotes/${remote}/HEAD`], { cwd });
  return head?.trim() === `refs/remotes/${remote}/${branch}`;
}

/** The source text of a word that starts with something unknown, else "". */
function sourceOf(word: string): string {
  return word.startsWith(UNKNOWN) ? word.slice(1) : "";
}
