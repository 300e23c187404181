/** Says what an effect does in the user's terms, and objects where they ruled that out. */
import { kindOf } from "../../analysis/files/classify.ts";
import { branchBefore } from "../../analysis/git/branch.ts";
import { gitCalls } from "../../analysis/shell/git-calls.ts";
import type { Act, Command, Context, Effect, Finding } from "../../guard.ts";
import { ancestors, isInside, joinPath, resolvePath } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";

const HINT = "Keep to what the user said, or tell them why you need to do this.";
const PUBLISHES =
  /^(?:(?:npm|pnpm|yarn|bun|deno|cargo|poetry|uv) publish|twine upload|gem push|gh release create)\b/;
const READS_THE_STASH = /^(?:list|show)$/;

export async function judge(effect: Effect, context: Context): Promise<Finding[]> {
  const word = await context.situation.userWord();
  const acts = effect.kind === "command" ? await commandActs(effect, context) : fileActs(effect, context);
  const findings: Finding[] = [];
  for (const act of acts) {
    const instruction = word.on(act);
    if (!instruction || instruction.permits) continue;
    const path = effect.kind === "command" ? undefined : act.targets?.[0];
    // What the agent has just made is not what the user meant to keep it from.
    if (path && await isOwnNewFile(path, context)) continue;
    if (/\bexisting\b/i.test(instruction.object) && onlyAddsLines(effect)) continue;
    findings.push({
      kind: "objection",
      grade: "ask",
      message: `This would ${act.verb}${path ? " it" : ""}, though the user said: "${
        quote(instruction.sentence, 160)
      }"`,
      hint: HINT,
      path,
      subject: [act.verb, ...path ? [] : act.targets ?? []].join(" "),
      act,
    });
  }
  return findings;
}

function onlyAddsLines(effect: Effect): boolean {
  if (effect.kind !== "change" || effect.after === undefined) return false;
  const kept = new Set(effect.after.split("\n"));
  return effect.before.split("\n").every((line) => kept.has(line));
}

async function isOwnNewFile(path: string, { git, situation }: Context): Promise<boolean> {
  return await git.committed(path) === null && await (await situation.ownership()).ofFile(path) !== "user";
}

function fileActs(effect: Effect, context: Context): Act[] {
  if (effect.kind !== "change" && effect.kind !== "removal" && effect.kind !== "move") return [];
  const path = effect.kind === "move" ? effect.from : effect.path;
  const kind = kindOf(path, context);
  if (kind === "outside" || kind === "derived" || context.host.isScratchpad(path, context)) return [];
  const isNew = effect.kind === "change" && !effect.existed;
  return [{
    verb: effect.kind === "removal" ? "delete" : "edit",
    targets: [path],
    onTests: kind === "test" && !isNew,
  }];
}

async function commandActs(command: Command, context: Context): Promise<Act[]> {
  const line = [command.program, ...command.args].join(" ");
  if (line.includes(" --dry-run")) return [];
  if (PUBLISHES.test(line)) return [{ verb: "publish" }];
  if (line.startsWith("gh pr merge")) return [{ verb: "merge" }];

  const acts: Act[] = [];
  for (const call of await gitCalls(command, context)) {
    if (isScratchRepository(call.cwd, context)) continue;
    const { subcommand, flags } = call;
    if (subcommand === "commit") acts.push({ verb: "commit", targets: filesAdded(context) });
    if (subcommand === "merge" && !flags.has("abort")) acts.push({ verb: "merge" });
    if (subcommand === "stash" && !READS_THE_STASH.test(call.args[0])) acts.push({ verb: "stash" });
    if (subcommand === "push") {
      const named = flags.operands.slice(1).map((refspec) => refspec.replace(/^.*[:+]/, ""));
      const branches = named.length > 0 && !named.includes("HEAD")
        ? named
        : [await branchBefore(command, call.cwd, context) ?? ""];
      acts.push({ verb: "push", targets: branches });
    }
  }
  return acts;
}

/** "Do not commit" is not said of a repository elsewhere that is neither a worktree nor a clone. */
function isScratchRepository(cwd: string, { files, project }: Context): boolean {
  if (!isKnown(cwd) || isInside(project.root, cwd) || isInside(cwd, project.root)) return false;
  const dotGit = [...ancestors(cwd)].map((folder) => joinPath(folder, ".git")).find((path) =>
    files.stat(path)
  );
  return dotGit === undefined ||
    files.stat(dotGit)?.kind === "folder" && !files.stat(joinPath(dotGit, "refs/remotes"));
}

/** The paths that the same command line gives to `git add`. */
function filesAdded({ effects }: Context): string[] {
  return effects.flatMap((effect) =>
    effect.kind === "command" && effect.program === "git" && effect.args[0] === "add"
      ? effect.args.slice(1).map((arg) => resolvePath(effect.cwd, arg))
      : []
  );
}
