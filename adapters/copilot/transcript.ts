/** Reads Copilot CLI's `events.jsonl`. A subagent's rows stand among its parent's, marked with `agentId`. */
import { MB } from "../../guards/shared/limits.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { MINUTE } from "../../guards/shared/time.ts";
import { asFields, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { CallResult, Entry, Transcript, World } from "../../guards/guard.ts";
import type { StoredSession } from "../adapter.ts";
import { isFeedback, type MarkedEntry, recordedCall, sharedTranscript } from "../common.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { firstText, readableSize, rowsFromEnd } from "../jsonl.ts";
import { waitUntil } from "../waiting.ts";
import { inputOf, readShellOutput, resultOf, TOOLS } from "./tools.ts";

/** Rows that describe the client, or repeat what other rows hold. */
const BOOKKEEPING = /^\{"type": ?"(?:hook\.|system\.message|session\.usage|assistant\.turn)/;
/** Tools that fetch the output of a command which was left running. */
const POLLS = ["read_bash", "read_powershell"];

/** What later rows said about calls that the backward scan has not reached yet. */
interface Later {
  /** By call id. */
  endings: Map<unknown, Fields>;
  /** What became of a command that was left running, by the id of its shell. */
  shells: Map<unknown, Partial<CallResult>>;
}

const ROWS: Record<string, (data: Fields, later: Later) => Entry | undefined | void> = {
  // `source` names the agent or the feature that wrote a message. A person's has none.
  "user.message": ({ content, source = "user", messageId }) => {
    const text = asText(content) ?? "";
    if (source !== "user" || isFeedback(text)) return { kind: "context", text };
    return { kind: "prompt", id: asText(messageId) ?? "", text };
  },
  "system.notification": ({ content, kind }, { shells }) => {
    const { shellId, exitCode } = asFields(kind);
    const status = exitCode === 0 ? "ok" : "failed";
    if (typeof exitCode === "number") shells.set(shellId, { status, ...shells.get(shellId) });
    return { kind: "context", text: asText(content) ?? "" };
  },
  "assistant.message": ({ content, model }) => {
    const text = asText(content) ?? "";
    return text.trim() ? { kind: "message", text, model: asText(model) } : undefined;
  },
  "tool.execution_complete": (data, { endings }) => void endings.set(data.toolCallId, data),
  "tool.execution_start": callEntry,
  "session.compaction_complete": () => ({ kind: "compaction" }),
};

export function openTranscript(path: string): Transcript | undefined {
  const size = readableSize(path);
  if (size === undefined) return undefined;
  return sharedTranscript(path, size, (maxBytes) => entriesOf(path, maxBytes));
}

export function recognises(head: string): boolean {
  return /^\s*\{"type": ?"session\.start"/.test(head);
}

export function sessions(world: World): StoredSession[] {
  const folder = joinPath(userFolder(HOSTS.copilot, world), "session-state");
  return world.files.list(folder).map(({ name: id }) => {
    const path = joinPath(folder, `${id}/events.jsonl`);
    return { id, path, cwd: firstText(path, "cwd") };
  });
}

/** Copilot CLI writes its transcript late. Waits for a row as new as the stop, which follows the final message. */
export async function caughtUp(path: string, stoppedAt: number): Promise<void> {
  if (!(Date.now() - stoppedAt < MINUTE)) return;
  await waitUntil(() => {
    const [last] = rowsFromEnd(path, { maxBytes: MB });
    return !last || last === "cut" || Date.parse(`${last.timestamp}`) >= stoppedAt;
  });
}

function* entriesOf(path: string, maxBytes?: number): Generator<MarkedEntry> {
  const later: Later = { endings: new Map(), shells: new Map() };
  const cwd = firstText(path, "cwd");
  for (const row of rowsFromEnd(path, { maxBytes, skipHead: (head) => BOOKKEEPING.test(head) })) {
    if (row === "cut") return yield { kind: "cut" };
    const entry = lookUp(ROWS, `${row.type}`)?.(asFields(row.data), later);
    if (!entry) continue;
    const at = Date.parse(asText(row.timestamp) ?? "") || undefined;
    yield { ...entry, ...entry.kind === "call" && { cwd }, at, bySubagent: row.agentId !== undefined };
  }
}

function callEntry(data: Fields, { endings, shells }: Later): Entry {
  const input = asFields(inputOf(data.arguments));
  const call = recordedCall(`${data.toolCallId}`, `${data.toolName}`, input, TOOLS);
  const entry = { kind: "call", call, model: asText(data.model) } as const;
  const ending = endings.get(data.toolCallId);
  endings.delete(data.toolCallId);
  if (!ending) return entry;
  if (ending.success === false) {
    const { code, message } = asFields(ending.error);
    const status = code === "denied" || code === "rejected" ? "refused" : "failed";
    return { ...entry, result: { status, output: asText(message) ?? "" } };
  }

  const text = asText(asFields(ending.result).content) ?? "";
  const isPoll = POLLS.includes(call.tool);
  if (!isPoll && call.action.kind !== "shell") return { ...entry, result: resultOf(call, text) };
  const { result, shellId } = readShellOutput(text);
  const sequel = shells.get(shellId);
  const whole = result.status === "running"
    ? { ...result, ...sequel, output: result.output + (sequel?.output ?? "") }
    : result;
  if (isPoll) shells.set(shellId, whole);
  else shells.delete(shellId);
  return { ...entry, result: isPoll ? resultOf(call, text) : whole };
}
