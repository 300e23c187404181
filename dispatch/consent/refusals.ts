/** Each refusal has a short code. The user approves its findings by typing the code, and `explain` looks it up. */
import type { Grade, Store } from "../../guards/guard.ts";
import { fingerprint } from "../../guards/shared/text.ts";
import { type Decision, interrupts, isFloor } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";
import { type ApprovalScope, scopeOf } from "./pardons.ts";

const REFUSALS = "refusals";
const MAX_REFUSALS = 100;

export interface Refusal {
  code: string;
  /** A fingerprint of its findings. */
  identity: string;
  /** Unix milliseconds. */
  at: number;
  /** The project's root. */
  root: string;
  findings: (ApprovalScope & { grade?: Grade; line?: number; message: string; hint?: string })[];
}

/** Undefined when nothing is refused, or the floor refuses it. The same findings get the same code. */
export function refusalOf(decisions: Decision[], { event, session, world }: Run): Refusal | undefined {
  const refused = decisions.filter(interrupts);
  if (refused.length === 0 || refused.some(({ finding }) => isFloor(finding))) return undefined;
  const identity = fingerprint(JSON.stringify([event.session, refused.map(scopeOf)]));
  return {
    code: codeFor(identity, session),
    identity,
    at: world.now(),
    root: world.project.root,
    findings: refused.map((decision) => {
      const { finding, finding: { line, message, hint } } = decision;
      return {
        ...scopeOf(decision),
        grade: "grade" in finding ? finding.grade : undefined,
        line,
        message,
        hint,
      };
    }),
  };
}

/** A code that another refusal has is passed over, or approving one would approve the other. */
function codeFor(identity: string, session: Store): string {
  for (let number = parseInt(identity, 36);; number++) {
    const code = `${1000 + number % 9000}`;
    if ((findRefusal(code, session)?.identity ?? identity) === identity) return code;
  }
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
