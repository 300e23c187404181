/** Pushes that overwrite or delete what a remote has. */
import { branchBefore, isCurrentBranch } from "../../analysis/git/branch.ts";
import type { GitCall } from "../../analysis/git/call.ts";
import type { Finding } from "../../guard.ts";
import { matchesGlob } from "../../shared/globs.ts";
import { isKnown, quote, UNKNOWN } from "../../shared/text.ts";
import { ask, block, commandSubject } from "../shared/objections.ts";
import type { GitCheck, GitSafetyContext } from "./check.ts";

const SUBSTITUTION = /^(?:\$\(|`)/;
/** These print the name of a ref or a remote, which is never an option. */
const PRINTS_NAME =
  /^(?:\$\(|`) ?git[ _](?:current_branch|branch --show-current|rev-parse|symbolic-ref|describe|remote|tag)\b[^;&`()]*[)`]/;

const MAYBE_DEFAULT = "what may be the default branch";
const INTEGRATE =
  "Bring in the remote's commits with `git pull --rebase` and push without force, or push to a new branch.";

export const rewrittenRemote: GitCheck = async (call, context) => {
  const { flags, config } = call;
  const settings = (name: string) =>
    [...config].flatMap(([key, value]) => key.startsWith("remote.") && key.endsWith(name) ? value : []);
  const refspecs = [...flags.operands.slice(flags.values("repo").length > 0 ? 0 : 1), ...settings(".push")];

  if (flags.has("mirror", "prune") || settings(".mirror").includes("true")) {
    return ask({
      message: "A mirroring or pruning push would delete the remote's branches that this clone lacks.",
      hint: "Push the branches you mean by name.",
      subject: commandSubject(call.command),
    });
  }
  const targets = flags.has("all", "branches") ? ["*"] : refspecs.length > 0 ? refspecs : ["HEAD"];
  if (flags.has("force") || refspecs.some((refspec) => refspec.startsWith("+"))) {
    return await forced("A forced push", targets, call, context);
  }
  const hidden = flags.operands.find((word) =>
    SUBSTITUTION.test(sourceOf(word)) && !PRINTS_NAME.test(sourceOf(word))
  );
  if (hidden !== undefined) {
    return block({
      message: `The push argument ${quote(hidden)} cannot be known beforehand, and could force the push.`,
      hint: "Name the remote and the branch, or push `HEAD`.",
    });
  }

  const deleted = flags.has("delete") ? refspecs : refspecs.filter((refspec) => /^:./.test(refspec));
  const doomed = await defaultAmong(deleted, call, context);
  if (doomed !== undefined) {
    return ask({
      message: `This push would delete ${doomed} from the remote.`,
      hint: "Delete only branches of your own.",
      subject: commandSubject(call.command),
      act: { verb: "delete", targets: await destinations(deleted, call, context), noun: "branch" },
    });
  }
  if (!flags.has("force-with-lease")) return;
  if (!context.options.allow_lease || await defaultAmong(targets, call, context)) {
    return await forced("--force-with-lease", targets, call, context);
  }
};

async function forced(
  how: string,
  refspecs: string[],
  call: GitCall,
  context: GitSafetyContext,
): Promise<Finding> {
  const branches = await destinations(refspecs, call, context);
  const shared = await defaultAmong(refspecs, call, context);
  const lease = context.options.allow_lease && !shared
    ? " On a branch of your own, use `--force-with-lease`."
    : "";
  return ask({
    message: `${how} would overwrite ${shared ?? quote(branches.join(", "))} on the remote. ` +
      "Commits that only the remote has would be lost.",
    hint: INTEGRATE + lease,
    subject: `${how} to ${call.flags.operands[0] ?? "origin"} ${branches.join(", ")} from ${call.cwd}`,
    // Leave to force a push does not reach the default branch, unless the prompt names it.
    act: { verb: "force-push", targets: branches, targetsImplied: !shared },
  });
}

/** The branch that each refspec pushes to, or `*` where that cannot be known. */
function destinations(refspecs: string[], { cwd }: GitCall, context: GitSafetyContext): Promise<string[]> {
  return Promise.all(refspecs.map(async (refspec) => {
    const written = refspec.slice(refspec.lastIndexOf(":") + 1).replace(/^\+?(?:(?:refs\/)?heads\/)?/, "");
    return (isCurrentBranch(written) ? await branchBefore(context.command, cwd, context) : written) || "*";
  }));
}

/** Describes the first destination that is, or could be, a default branch. */
async function defaultAmong(
  refspecs: string[],
  call: GitCall,
  context: GitSafetyContext,
): Promise<string | undefined> {
  for (const branch of await destinations(refspecs, call, context)) {
    if (branch.startsWith("*")) return MAYBE_DEFAULT;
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
