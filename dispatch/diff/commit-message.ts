/** The message of the commit about to be made, and what to do at a stage that comes before it. */
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";

const MESSAGE_HOOK = "interlock-commit-msg";
const LISTS_MESSAGE_HOOK = new RegExp(`^[^#\\n]*["' ]${MESSAGE_HOOK}\\b`, "m");
/** Under `git commit --verbose`, the diff follows this line. */
const SCISSORS = /^\S+ -+ >8 -+$/m;

export function readMessage(file: string, { cwd, files }: World): string {
  const text = files.read(resolvePath(cwd, file));
  if (text === undefined) throw new Error(`cannot read the commit message from ${quote(file, 300)}.`);
  return text.split(SCISSORS)[0];
}

/** The file that git gives its commit-msg hook: `git merge` writes one, and `git commit` the other. */
export async function messageFile(world: World): Promise<string> {
  const [committing, merging] = await Promise.all(
    ["COMMIT_EDITMSG", "MERGE_MSG"].map((name) => gitPath(name, world)),
  );
  const modified = (path: string) => world.files.stat(path)?.modified ?? 0;
  return modified(merging) > modified(committing) ? merging : committing;
}

/** Whether pre-commit is running this before a commit, and will run the check again once there is a message. */
export async function isCheckedWithMessage(world: World): Promise<boolean> {
  const { PRE_COMMIT, GIT_INDEX_FILE, SKIP = "" } = world.env;
  return Boolean(PRE_COMMIT && GIT_INDEX_FILE) && !SKIP.includes(MESSAGE_HOOK) && listsMessageHook(world) &&
    Boolean(world.files.read(await gitPath("hooks/commit-msg", world))?.includes("--hook-type=commit-msg"));
}

/** What has to happen before a trailer can count, when `check --staged` was given no message. */
export function howToShowMessage(world: World): string {
  const steps = [
    ...listsMessageHook(world) ? [] : [`add the hook \`${MESSAGE_HOOK}\` to .pre-commit-config.yaml`],
    "run `pre-commit install --hook-type commit-msg`",
  ];
  return world.env.PRE_COMMIT
    ? steps.join(", ")
    : "run this check from git's commit-msg hook, with `--message FILE`";
}

function listsMessageHook({ files, project }: World): boolean {
  return LISTS_MESSAGE_HOOK.test(files.read(joinPath(project.root, ".pre-commit-config.yaml")) ?? "");
}

async function gitPath(name: string, { git, project }: World): Promise<string> {
  return resolvePath(project.root, (await git.run(["rev-parse", "--git-path", name]))?.trim() ?? name);
}
