/** Judges writes, removals and moves against the built-in rules and the locked list. */
import { isInside } from "../../shared/paths.ts";
import type { FileChange, Finding, Move, Removal } from "../../guard.ts";
import { gradeOf, type Touch } from "./grades.ts";
import { disarming, type ProtectedFilesContext } from "./objection.ts";
import { isInterlocks, ruleFor } from "./rules.ts";

type Judged = Promise<Finding | undefined>;

const locks = () => import("./locked.ts");

export async function judgeChange(change: FileChange, context: ProtectedFilesContext): Judged {
  const { path, spelled, existed } = change;
  const finding = await judgeTouch({ path, spelled, verb: existed ? "changes" : "creates", change }, context);
  if (!mayBeLocked(finding, context)) return finding;
  return (await locks()).judgeLockedChange(change, context) ?? finding;
}

export async function judgeRemoval({ path, recursive }: Removal, context: ProtectedFilesContext): Judged {
  if (!recursive && context.files.stat(path, { link: true })?.kind === "folder") return;
  return await judgeLeaving(path, "removes", context);
}

export async function judgeMove({ from, to }: Move, context: ProtectedFilesContext): Promise<Finding[]> {
  let arrival = await judgeTouch({ path: to, verb: "creates" }, context);
  if (mayBeLocked(arrival, context)) {
    arrival = (await locks()).judgeLockedArrival(from, to, context) ?? arrival;
  }
  return [await judgeLeaving(from, "moves", context) ?? [], arrival ?? []].flat();
}

async function judgeLeaving(path: string, verb: "removes" | "moves", context: ProtectedFilesContext): Judged {
  if (isInside(path, context.interlockHome)) {
    return disarming(`This ${verb} Interlock's binary, configuration and state.`, path);
  }
  const finding = await judgeTouch({ path, verb }, context);
  if (!mayBeLocked(finding, context)) return finding;
  return (await locks()).judgeLockedRemoval(path, context) ?? finding;
}

function mayBeLocked(finding: Finding | undefined, { options }: ProtectedFilesContext): boolean {
  return options.locked.length > 0 && !(finding?.kind === "objection" && finding.floor);
}

async function judgeTouch(touch: Touch, context: ProtectedFilesContext): Judged {
  const { path, spelled = path, verb } = touch;
  if (isInterlocks(path, context) || isInterlocks(spelled, context)) {
    return disarming(`This ${verb} one of Interlock's own files.`, path);
  }
  const rule = ruleFor(path, context) ?? ruleFor(spelled, context);
  const grade = rule && await gradeOf(rule, touch, context);
  if (!rule || !grade) return;
  const isOnlyCopy = grade === "ask" && rule.name !== "migration" && losesText(touch);
  return {
    kind: "objection",
    grade,
    message: `This ${verb} ${grade === "ask" && rule.atStake ? `${rule.what}, ${rule.atStake}` : rule.what}.`,
    hint: rule.route,
    path,
    subject: "",
    act: { verb: verb === "removes" ? "delete" : "edit", targets: [path] },
    loses: isOnlyCopy ? [path] : undefined,
  };
}

function losesText({ verb, change }: Touch): boolean {
  return verb === "removes" || verb === "changes" && change?.how !== "append";
}
