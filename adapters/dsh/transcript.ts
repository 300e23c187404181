/** Reads dsh's session logs. */
import { baseName, joinPath } from "../../guards/shared/paths.ts";
import { asFields, asList, asText, type Fields, lookUp, parseJson } from "../../guards/shared/values.ts";
import type { CallResult, Entry, Transcript, World } from "../../guards/guard.ts";
import type { StoredSession } from "../adapter.ts";
import { textOf } from "../claude/results.ts";
import { recordedCall, soleTranscript, type Tools } from "../common.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { readableSize } from "../jsonl.ts";
import { headerOf, rowsOf } from "./log.ts";
import { resultOf, TOOLS } from "./tools.ts";

/** A delegation is not judged, but it tells the claims check that there is work which this log does not show. */
const RECORDED: Tools = {
  ...TOOLS,
  subagent: (input) => ({ kind: "spawn", agentType: "", prompt: asText(input.prompt) ?? "" }),
};

/** What later rows said about calls that the backward scan has not reached yet. */
interface Later {
  /** By call id. */
  results: Map<unknown, Fields>;
  /** What reading a background job showed, by job id. */
  jobs: Map<unknown, Partial<CallResult>>;
}

const JOB_END = /\[status: (completed|failed|killed)(?:, exit code: (\d+))?[^\]\n]*\]$/;

const ROWS: Record<string, (data: Fields, later: Later) => Entry | undefined | void> = {
  "user/message": ({ id, content, source }) => {
    const text = textOf(content);
    return asFields(source).kind === "user"
      ? { kind: "prompt", id: `${id}`, text }
      : { kind: "context", text };
  },
  "assistant/message": ({ message }) => {
    const { content, source } = asFields(message);
    const text = textOf(asList(content).filter((block) => asFields(block).type === "text"));
    return text.trim() ? { kind: "message", text, model: asText(asFields(source).model) } : undefined;
  },
  "tool/result": ({ message }, { results }) => {
    for (const block of asList(asFields(message).content).map(asFields)) results.set(block.toolCallId, block);
  },
  "tool/call": (data, later) => {
    const result = later.results.get(data.callId);
    later.results.delete(data.callId);
    return callEntry(data.callId, data, result, later);
  },
  // A call made from the model's own script is one row with its result.
  "tool/code-dispatch": (data, later) => callEntry(data.subCallId, data, data, later),
};

export function openTranscript(path: string): Transcript | undefined {
  const size = readableSize(path);
  return size === undefined ? undefined : soleTranscript(path, size, (maxBytes) => entriesOf(path, maxBytes));
}

/** The second form is the start of a zstd frame, read as text. */
export function recognises(head: string): boolean {
  return /^\{"type": ?"session", ?"version"|^\(\ufffd\/\ufffd/.test(head);
}

/** A log is at `sessions/<project>/<session id>/`. */
export function sessions(world: World): StoredSession[] {
  const within = (folder: string) => world.files.list(folder).map(({ name }) => joinPath(folder, name));
  return within(joinPath(userFolder(HOSTS.dsh, world), "sessions")).flatMap(within).flatMap((folder) => {
    const path = within(folder).findLast((path) => /\/session[^/]*\.jsonl(?:\.zstd)?$/.test(path));
    return path ? { id: baseName(folder), path, cwd: asText(headerOf(path).cwd) } : [];
  });
}

function* entriesOf(path: string, maxBytes?: number): Generator<Entry> {
  const later: Later = { results: new Map(), jobs: new Map() };
  const cwd = asText(headerOf(path).cwd);
  for (const row of rowsOf(path, maxBytes)) {
    if (row === "cut") return yield { kind: "cut" };
    const entry = lookUp(ROWS, `${row.type}`)?.(asFields(row.data), later);
    if (entry) yield { ...entry, ...entry.kind === "call" && { cwd }, at: Number(row.time) || undefined };
  }
}

function callEntry(id: unknown, data: Fields, block: Fields | undefined, { jobs }: Later): Entry {
  const input = asFields(typeof data.arguments === "string" ? parseJson(data.arguments) : data.arguments);
  const call = recordedCall(`${id}`, `${data.name}`, input, RECORDED);
  if (!block) return { kind: "call", call };

  const result = resultOf(call, textOf(block.content), block.isError === true);
  if (call.tool === "job_output") jobs.set(input.job_id, withRead(result.output, jobs.get(input.job_id)));
  const job = result.status === "running" ? jobs.get(result.output.split(" ").at(-1)) : undefined;
  return { kind: "call", call, result: { ...result, ...job } };
}

/** Each read gives the output since the one before, so an earlier one goes in front. */
function withRead(text: string, job: Partial<CallResult> = {}): Partial<CallResult> {
  const [, ending, code = "0"] = JOB_END.exec(text.slice(-200)) ?? [];
  const outcome = ending === "completed" && code === "0" ? "ok" : "failed";
  const status = ending === "killed" ? "interrupted" : outcome;
  return { ...ending && { status }, ...job, output: `${text}\n${job.output ?? ""}` };
}
