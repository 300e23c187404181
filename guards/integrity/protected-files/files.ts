/** Judges writes, removals and moves against the built-in rules and the locked list. */
import { isInside } from "../../shared/paths.ts";
import type { FileChange, Finding, Grade, Move, Removal } from "../../guard.ts";
import { gradeOf, type Touch } from "./grades.ts";
import { disarming, type ProtectedFilesContext } from "./objection.ts";
import { judgePersonalFile } from "./personal-files.ts";
import { isInterlocks, type Rule, ruleFor } from "./rules.ts";

type Judged = Promise<Finding | undefined>;

const locks = () => import("./locked.ts");

export async function judgeChange(change: FileChange, context: ProtectedFilesContext): Judged {
  const { path, spelled, existed, origin } = change;
  const verb = existed ? "changes" : "creates";
  const finding = await judgeTouch({ path, spelled, verb, origin, change }, context);
  if (!mayBeLocked(finding, context)) return finding;
  return (await locks()).judgeLockedChange(change, context) ?? finding;
}

export async function judgeRemoval(
  { path, recursive, origin }: Removal,
  context: ProtectedFilesContext,
): Judged {
  if (!recursive && context.files.stat(path, { link: true })?.kind === "folder") return;
  return await judgeLeaving({ path, verb: "removes", origin }, context);
}

export async function judgeMove(move: Move, context: ProtectedFilesContext): Promise<Finding[]> {
  const { from, to, origin } = move;
  let arrival = await judgeTouch({ path: to, verb: "creates", origin }, context);
  if (mayBeLocked(arrival, context)) {
    arrival = (await locks()).judgeLockedArrival(move, context) ?? arrival;
  }
  return [await judgeLeaving({ path: from, verb: "moves", origin }, context) ?? [], arrival ?? []].flat();
}

async function judgeLeaving(touch: Touch, context: ProtectedFilesContext): Judged {
  const { path, verb, origin } = touch;
  if (isInside(path, context.interlockHome)) {
    return disarming(`This ${verb} Interlock's binary, configuration and state.`, path);
  }
  const finding = await judgeTouch(touch, context);
  if (!mayBeLocked(finding, context)) return finding;
  return (await locks()).judgeLockedRemoval(path, origin, context) ?? finding;
}

function mayBeLocked(finding: Finding | undefined, { options }: ProtectedFilesContext): boolean {
  return options.locked.length > 0 && !(finding?.kind === "objection" && finding.floor);
}

async function judgeTouch(touch: Touch, context: ProtectedFilesContext): Judged {
  const { path, spelled = path, verb } = touch;
  const rule = ruleFor(path, context) ?? ruleFor(spelled, context);
  // Of a diff, only a migration is judged as at a call. A lock file there is its package manager's work.
  if (touch.origin.by === "diff" && rule?.name !== "migration") {
    return judgePersonalFile(touch, rule, context);
  }
  if (isInterlocks(path, context) || isInterlocks(spelled, context)) {
    return disarming(`This ${verb} one of Interlock's own files.`, path);
  }
  const grade = rule && await gradeOf(rule, touch, context);
  if (!rule || !grade) return;
  const isUsers = grade === "ask" || grade === "note";
  const isOnlyCopy = isUsers && rule.name !== "migration" && losesText(touch);
  return {
    kind: "objection",
    grade,
    message: `This ${verb} ${describe(rule, grade)}.`,
    hint: rule.route,
    path,
    subject: verb === "removes" ? "removal" : "change",
    callOnly: rule.name !== "migration",
    act: { verb: verb === "removes" ? "delete" : "edit", targets: [path] },
    loses: isOnlyCopy ? [path] : undefined,
  };
}

function describe({ name, what, atStake }: Rule, grade: Grade): string {
  if (grade === "note" && name === "migration") return `the comments of ${what}`;
  return grade === "ask" && atStake ? `${what}, ${atStake}` : what;
}

function losesText({ verb, change }: Touch): boolean {
  if (verb !== "changes") return verb === "removes";
  return change?.how !== "append" && !change?.after?.includes(change.before);
}
