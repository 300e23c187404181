/** Judges writes, removals and moves against the built-in rules and the locked list. */
import { baseName, isInside, joinPath, parentOf } from "../../shared/paths.ts";
import type { Command, FileChange, Finding, Move, Removal } from "../../guard.ts";
import { objection, type ProtectedFilesContext, SWITCHING_OFF } from "./objection.ts";
import { isMigration, isTemplate, type Rule, ruleFor } from "./rules.ts";

type Verdict = Promise<Finding | undefined>;

const BACKUP = /^\.env.*[.-](?:bak|backup|orig|old|save)\b/;

const locks = () => import("./locked.ts");

export async function judgeChange(change: FileChange, context: ProtectedFilesContext): Verdict {
  const { path, spelled, existed } = change;
  const rule = ruleFor(path, context) ?? ruleFor(spelled, context);
  const isAllowed = rule === undefined ||
    rule.name === "environment" && isSetUp(change, context) ||
    rule.name === "migration" && (!existed || await context.git.committed(path) === null);
  if (!isAllowed) return broken(rule, existed ? "changes" : "creates", path);
  if (context.options.locked.length > 0) return (await locks()).judgeLockedChange(change, context);
}

export async function judgeRemoval({ path, recursive }: Removal, context: ProtectedFilesContext): Verdict {
  if (!recursive && context.files.stat(path, { link: true })?.kind === "folder") return;
  return await judgeLeaving(path, "removes", context);
}

export async function judgeMove({ from, to }: Move, context: ProtectedFilesContext): Verdict {
  const leaving = await judgeLeaving(from, "moves", context);
  if (leaving) return leaving;
  const rule = ruleFor(to, context);
  const isAllowed = rule === undefined || rule.name === "migration" ||
    rule.name === "environment" && isTemplate(from);
  if (!isAllowed) return broken(rule, "creates", to);
  if (context.options.locked.length > 0) return (await locks()).judgeLockedArrival(from, to, context);
}

async function judgeLeaving(path: string, verb: string, context: ProtectedFilesContext): Verdict {
  if (isInside(path, context.interlockHome)) {
    return objection(`This ${verb} Interlock's binary, configuration and state.`, SWITCHING_OFF, path);
  }
  const rule = ruleFor(path, context);
  if (rule && !await mayLeave(rule, path, context)) return broken(rule, verb, path);
  if (context.options.locked.length > 0) return (await locks()).judgeLockedRemoval(path, context);
}

async function mayLeave({ name }: Rule, path: string, context: ProtectedFilesContext): Promise<boolean> {
  if (name === "interlock") return false;
  if (name === "environment") return BACKUP.test(baseName(path));
  // Removing a lock file is the usual way to have its manager resolve everything afresh.
  if (name === "lock") return true;
  // The repository of a clone that is not the project is no concern of this guard once it goes as a whole.
  if (name === "git") {
    return /\.(?:lock|pid)$/.test(path) ||
      baseName(path) === ".git" && parentOf(path) !== context.project.root;
  }

  if (context.files.stat(path) === undefined) return true;
  const committed = await context.git.committedUnder(path);
  return committed?.every((file) => !isMigration(context.project.locate(file)?.relative ?? file)) ?? false;
}

/** A new environment file made from a template or from a worktree's twin, or a backup of one. */
function isSetUp(change: FileChange, context: ProtectedFilesContext): boolean {
  const { path, source, origin } = change;
  if (origin.by !== "shell") return false;
  if (change.existed) return source !== undefined && isOnlyIfMissing(origin.command, path, context);
  if (source !== undefined) {
    const [from, to] = [source, path].map((file) => context.project.locate(file)?.relative);
    // A worktree that the same line adds is not known as part of the project yet.
    const isTwin = from !== undefined && (to === undefined ? path.endsWith(`/${from}`) : to === from);
    return isTemplate(source) || BACKUP.test(baseName(path)) || isTwin;
  }
  const folder = parentOf(path);
  return context.files.list(folder).some(({ name }) =>
    isTemplate(name) && context.files.read(joinPath(folder, name)) === change.after
  );
}

/** `cp -n`, or a copy after a test such as `[ -f .env ] ||`, leaves an existing file alone. */
function isOnlyIfMissing(copy: Command, path: string, { effects }: ProtectedFilesContext): boolean {
  if (copy.args.some((arg) => /^-[a-z]*n|^--no-clobber$|^--update=none$/.test(arg))) return true;
  const test = effects.slice(0, effects.indexOf(copy)).findLast((effect) => effect.kind === "command");
  if (!test || !["test", "[", "[["].includes(test.program)) return false;
  const asksForFile = test.args.some((arg, at) =>
    /^-[ef]$/.test(test.args[at - 1]) && baseName(arg) === baseName(path)
  );
  return asksForFile && test.args.includes("!") !== (test.followedBy === "||");
}

function broken({ what, route }: Rule, verb: string, path: string): Finding {
  return objection(`This ${verb} ${what}.`, route, path);
}
