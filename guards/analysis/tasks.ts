/** A session's task list, rebuilt from its transcript, and which of the tasks could start now. */
import type { Action, Task, Transcript } from "../guard.ts";
import { quote } from "../shared/text.ts";

export interface Backlog {
  /** Pending or in progress, oldest first. */
  open: Task[];
  /** Pending, unowned, unblocked and not put off; the most urgent first. */
  ready: Task[];
}

type TaskChange = Extract<Action, { kind: "tasks" }>;

const COORDINATOR = /^(?:|main|orchestrator|coordinator)$/i;
const PUT_OFF = 2;
const RANKS: [RegExp, number][] = [[/^(?:p0|high|critical|urgent)$/i, 0], [
  /^(?:p[2-9]|low|deferred)$/i,
  PUT_OFF,
]];
/** Where a task tool has no field for the priority, agents put it first in the subject: `[P1] …`, `low: …`. */
const PRIORITY_TAG = /^\s*(?:[[(]?(p\d)\b|[[(](\w+)[\])]|(\w+):)/i;

export function readBacklog(transcript: Transcript, maxBytes: number): Backlog {
  const tasks = new Map<string, Task>();
  for (const change of changesSinceReplacement(transcript, maxBytes).reverse()) {
    for (const fields of change.tasks) {
      if (fields.id !== undefined) apply(tasks, fields.id, fields);
    }
  }

  const open = [...tasks.values()].filter(isOpen);
  const awaited = new Set(open.flatMap((task) => task.blocks ?? []));
  const isSettled = (id: string) => tasks.has(id) && !isOpen(tasks.get(id)!);
  const ready = open.filter((task) =>
    task.status === "pending" && COORDINATOR.test(task.owner?.trim() ?? "") && rank(task) < PUT_OFF &&
    !awaited.has(task.id) && (task.blockedBy ?? []).every(isSettled)
  );
  return { open, ready: ready.sort((a, b) => rank(a) - rank(b)) };
}

/** `#3 "Fix the importer"`. */
export function showTask({ id, subject }: Task, maxChars: number): string {
  return `#${quote(id, 12)}${subject ? ` "${quote(subject, maxChars)}"` : ""}`;
}

/** Newest first. */
function changesSinceReplacement(transcript: Transcript, maxBytes: number): TaskChange[] {
  const changes: TaskChange[] = [];
  for (const entry of transcript.entries({ maxBytes, only: ["tasks"] })) {
    if (entry.kind !== "call" || entry.call.action.kind !== "tasks") continue;
    if (["failed", "refused", "interrupted"].includes(entry.result?.status ?? "")) continue;
    changes.push(entry.call.action);
    if (entry.call.action.replace) break;
  }
  return changes;
}

function apply(tasks: Map<string, Task>, id: string, fields: Partial<Task>): void {
  const old = tasks.get(id);
  const status = fields.status ?? old?.status;
  // An update to a task that was created before the part that was read says nothing of its status.
  if (status === undefined) return;
  tasks.set(id, {
    subject: "",
    ...old,
    ...fields,
    id,
    status,
    blockedBy: [...old?.blockedBy ?? [], ...fields.blockedBy ?? []],
    blocks: [...old?.blocks ?? [], ...fields.blocks ?? []],
  });
}

function isOpen({ status }: Task): boolean {
  return status === "pending" || status === "in_progress";
}

function rank({ priority, subject }: Task): number {
  const word = priority?.trim() ?? PRIORITY_TAG.exec(subject)?.slice(1).find(Boolean) ?? "";
  return RANKS.find(([pattern]) => pattern.test(word))?.[1] ?? 1;
}
