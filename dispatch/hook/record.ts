/** What is kept of the guards' findings: lines for the log, and a memory of what was let through. */
import { clip } from "../../guards/shared/text.ts";
import type { Effect, Finding } from "../../guards/guard.ts";
import type { LogEntry } from "../log.ts";
import { failureEntry } from "./failure.ts";
import type { Judgement } from "./judge.ts";
import type { Run } from "./run.ts";
import { type FindingGroup, placed } from "./verdict.ts";

/** An objection that a marker, a skip, a warning or the user's own say let through, for turn-review to pass over. */
export interface SuppressedFinding {
  guard: string;
  path: string;
}

export const PARDONS = "pardons";

const LOGGED_AS: Partial<Record<FindingGroup["fate"], LogEntry["verdict"]>> = {
  block: "block",
  ask: "ask",
  warn: "warn",
  advise: "warn",
  tell: "warn",
};

export function logJudgement(
  { guard, failure, skipped }: Judgement,
  statements: FindingGroup[],
  run: Run,
): void {
  const { project } = run.world;
  const entry = (type: string, verdict: LogEntry["verdict"], findings: Finding[]) => {
    if (findings.length === 0) return;
    const message = clip(findings.slice(0, 20).map((finding) => placed(finding, project)).join("\n"), 800);
    const subject = findings[0].path && project.show(findings[0].path);
    // What is said at a stop quotes the agent's own words, which stay out of the log.
    const payload = { findings: findings.length, message: "retry" in run.event.what ? undefined : message };
    run.journal.push({ type, guard: guard.id, verdict, subject, payload });
  };

  if (failure) run.journal.push(failureEntry(failure.error, guard.id));
  for (const { fate, findings } of statements) {
    entry("escape", "allow", findings.filter(({ kind }) => kind === "excused"));
    entry(
      skipped ? "skip" : "verdict",
      LOGGED_AS[fate] ?? "allow",
      findings.filter(({ kind }) => kind !== "excused"),
    );
  }
}

/** A finding that names no file is about all that its call touches. */
export async function rememberPardons(
  statements: FindingGroup[],
  effects: Effect[],
  run: Run,
): Promise<void> {
  const touched = () => effects.flatMap(pathsTouched);
  const pardons = statements.flatMap(({ guard, findings }) =>
    findings.filter(({ kind }) => kind === "objection" || kind === "excused")
      .flatMap(({ path }) => path ?? touched()).map((path) => ({ guard, path }))
  );
  if (pardons.length > 0) {
    await run.session.update<SuppressedFinding[]>(PARDONS, [], (earlier) => [...earlier, ...pardons]);
  }
}

function pathsTouched(effect: Effect): string[] {
  if (effect.kind === "move") return [effect.from];
  return effect.kind === "change" || effect.kind === "removal" ? [effect.path] : [];
}
