/** Each refusal has a short code. The user approves its findings by typing the code, and `explain` looks it up. */
import type { Grade, Store } from "../../guards/guard.ts";
import { fingerprint } from "../../guards/shared/text.ts";
import { type Decision, interrupts, isFloor } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";
import { type FindingKey, keyOf } from "./pardons.ts";

const REFUSALS = "refusals";
const MAX_REFUSALS = 100;

export interface Refusal {
  code: string;
  /** Unix milliseconds. */
  at: number;
  /** The project's root. */
  root: string;
  findings: (FindingKey & { grade?: Grade; line?: number; message: string; hint?: string })[];
}

/** Undefined when nothing is refused, or the floor refuses it. The same findings get the same code. */
export function refusalOf(decisions: Decision[], { event, world }: Run): Refusal | undefined {
  const refused = decisions.filter(interrupts);
  if (refused.length === 0 || refused.some(({ finding }) => isFloor(finding))) return undefined;
  const hash = parseInt(fingerprint(JSON.stringify([event.session, refused.map(keyOf)])), 36);
  return {
    code: `${1000 + hash % 9000}`,
    at: world.now(),
    root: world.project.root,
    findings: refused.map((decision) => {
      const { finding, finding: { line, message, hint } } = decision;
      return {
        ...keyOf(decision),
        grade: "grade" in finding ? finding.grade : undefined,
        line,
        message,
        hint,
      };
    }),
  };
}

export async function saveRefusal(refusal: Refusal, session: Store): Promise<void> {
  await session.update<Refusal[]>(
    REFUSALS,
    [],
    (earlier) => [...earlier.filter(({ code }) => code !== refusal.code), refusal].slice(-MAX_REFUSALS),
  );
}

export function findRefusal(code: string, session: Store): Refusal | undefined {
  return session.read<Refusal[]>(REFUSALS, []).find((refusal) => refusal.code === code);
}
