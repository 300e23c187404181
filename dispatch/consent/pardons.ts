/** The findings that were let through in this session, so that the user is not asked about one twice. */
import type { Objection, Verb } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { isInside } from "../../guards/shared/paths.ts";
import type { Decision } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";

const PARDONS = "pardons";
const MAX_PARDONS = 2_000;
const SCAN_BYTES = 16 * MB;

/** What identifies a finding. Without a subject, it stands for all that its guard finds at or under the path. */
export interface FindingKey {
  guard: string;
  path?: string;
  subject?: string;
}

/** What an approval covers: a finding, and only for the act that was refused. */
export interface ApprovalScope extends FindingKey {
  verb?: Verb;
}

export interface SuppressedFinding extends ApprovalScope {
  /** The user typed its code, or was asked by the host. Otherwise a marker, a prompt or a mode let it through. */
  by?: "code" | "question";
  /** The call that it came with. */
  call?: string;
  /** The turn of that call, where the host numbers them. */
  turn?: string;
  /** Unix milliseconds. */
  at?: number;
}

/** What the shell was allowed to write, test-mutation answered for; a diff shows it to test-tampering. */
const ALSO_COVERS: Record<string, string> = { "test-mutation": "test-tampering" };

export function keyOf({ guard, finding: { foundBy, path, subject } }: Decision): FindingKey {
  return { guard: foundBy ?? guard, path, subject };
}

export function scopeOf(decision: Decision): ApprovalScope {
  return { ...keyOf(decision), verb: "act" in decision.finding ? decision.finding.act?.verb : undefined };
}

export function readPardons({ session }: Run): SuppressedFinding[] {
  return session.read<SuppressedFinding[]>(PARDONS, []);
}

export async function addPardons(
  pardons: SuppressedFinding[],
  { session, world, event }: Run,
): Promise<void> {
  if (pardons.length === 0) return;
  const dated = pardons.map((pardon) => ({ ...pardon, turn: event.turnId, at: world.now() }));
  await session.update<SuppressedFinding[]>(
    PARDONS,
    [],
    (earlier) => [...earlier, ...dated].slice(-MAX_PARDONS),
  );
}

/** Notes the objections to a call that is not refused. */
export async function rememberCall(decisions: Decision[], call: string | undefined, run: Run): Promise<void> {
  const letThrough = decisions.filter(({ finding, disposition, excuse }) =>
    finding.kind === "objection" && !finding.floor &&
    (excuse || disposition === "ask" || disposition === "warn")
  );
  await addPardons(
    letThrough.map((one) => ({
      ...scopeOf(one),
      call,
      by: one.disposition === "ask" ? "question" : undefined,
    })),
    run,
  );
}

export function covers(pardon: ApprovalScope, guard: string, { path, subject, act }: Objection): boolean {
  if (pardon.guard !== guard && ALSO_COVERS[pardon.guard] !== guard) return false;
  if (pardon.guard === guard && pardon.verb && act && pardon.verb !== act.verb) return false;
  if (pardon.subject) return pardon.subject === subject && pardon.path === path;
  return pardon.path !== undefined && path !== undefined && isInside(pardon.path, path);
}

/** For those of these calls that the record shows as finished, whether each ran or was refused. */
export async function callsThatRan(
  wanted: { call?: string; at?: number }[],
  { transcript }: Run,
): Promise<Map<string, boolean>> {
  const ids = new Set(wanted.flatMap(({ call }) => call ?? []));
  const main = ids.size > 0 ? await transcript() : undefined;
  const ran = new Map<string, boolean>();
  for (const record of main ? [main, ...main.subagents(wanted[0].at ?? 0)] : []) {
    for (const entry of record.entries({ maxBytes: SCAN_BYTES })) {
      if (entry.kind !== "call" || !ids.delete(entry.call.id ?? "")) continue;
      if (entry.result) ran.set(entry.call.id!, entry.result.status !== "refused");
      if (ids.size === 0) return ran;
    }
  }
  return ran;
}
