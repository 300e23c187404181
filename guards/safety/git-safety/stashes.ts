/** `git stash drop` and `git stash clear`. */
import { stashName } from "../../analysis/git/call.ts";
import { gitCallsBefore } from "../../analysis/git/history.ts";
import type { Finding } from "../../guard.ts";
import { isKnown, listSome, quote } from "../../shared/text.ts";
import { judgeLoss } from "../shared/only-copies.ts";
import type { GitCheck, GitSafetyContext } from "./check.ts";

const APPLY_FIRST = "Leave the stash as it is, or apply it first. `git stash show -p` shows what it holds.";
/** `git stash clear` is judged by this many of the newest stashes. */
const MAX_STASHES = 20;

export const lostStashes: GitCheck = async ({ flags: { operands: [action, operand] }, cwd }, context) => {
  if (!isKnown(cwd)) return;
  const earlier = gitCallsBefore(context.command, context).filter(({ subcommand }) => subcommand === "stash")
    .map(({ flags }) => flags.operands[0] ?? "push").filter((done) => done !== "list" && done !== "show");
  const name = stashName(operand !== undefined && isKnown(operand) ? operand : undefined);

  if (earlier.length > 0) {
    const work = await (await context.situation.recoverability()).unsavedWork(cwd, context.command);
    const justStashed = await judgeLoss({
      files: work?.stashed ?? [],
      by: context.command,
      describe: (names) =>
        `git stash ${action} would discard what this line stashes: the changes to ${names}`,
      act: { verb: "discard" },
      hint: "Bring the work back with `git stash pop` instead.",
    }, context);
    // The stash that is dropped is the one that the line has just made or applied.
    if (justStashed || action === "drop") return justStashed;
  }
  if (action === "drop") return await judgeStash(name, action, cwd, context);

  let note;
  for (let index = 0; index < MAX_STASHES; index++) {
    const finding = await judgeStash(stashName(`${index}`), action, cwd, context);
    if (finding?.kind === "objection" && finding.grade === "ask") return finding;
    note ??= finding;
  }
  return note;
};

async function judgeStash(
  name: string,
  action: string,
  cwd: string,
  { situation, project }: GitSafetyContext,
): Promise<Finding | undefined> {
  const stash = await (await situation.recoverability()).onlyInStash(name, cwd);
  if (!stash?.paths.length) return;
  const owner = await (await situation.ownership()).ofCommit(stash.id);
  if (owner === "turn") return;
  const names = listSome(stash.paths.map((path) => quote(project.show(path))));
  return {
    kind: "objection",
    grade: owner === "user" ? "ask" : "note",
    message: `git stash ${action} would discard ${quote(name)} (${stash.id.slice(0, 8)}), ` +
      `the only copy of changes to ${names}.`,
    hint: APPLY_FIRST,
    subject: `stash ${action} ${stash.id}`,
    act: { verb: "delete", targets: [action === "clear" ? "stashes" : "stash"] },
  };
}
