/**
 * Reads Gemini CLI's chat logs, which hold updates: a message is written again whenever it changes. Lines that
 * trim the model's context (`$patch`) are passed over, since what they remove still happened.
 */
import { resolvePath } from "../../guards/shared/paths.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { asFields, asList, asText, attempt, type Fields } from "../../guards/shared/values.ts";
import type { Entry, Transcript } from "../../guards/guard.ts";
import { textOf } from "../claude/results.ts";
import { isFeedback, recordedCall, soleTranscript, type Tools } from "../common.ts";
import { readableSize, rowsFromEnd } from "../jsonl.ts";
import { resultOf, TOOLS, withoutContext } from "./tools.ts";

/** A delegation is not judged, but it tells the claims check that there is work which this log does not show. */
const RECORDED: Tools = {
  ...TOOLS,
  invoke_agent: (input) => ({
    kind: "spawn",
    agentType: asText(input.agent_name) ?? "",
    prompt: asText(input.prompt) ?? "",
  }),
};

/** User messages that the client wrote. */
const CLIENT_TEXT = /^(?:<session_context>|<state_snapshot>|System: )/;

export function openTranscript(path: string): Transcript | undefined {
  const size = readableSize(path);
  return size === undefined ? undefined : soleTranscript(path, size, (maxBytes) => entriesOf(path, maxBytes));
}

export function recognises(head: string): boolean {
  return /^\s*\{"sessionId": ?"[^"]*", ?"projectHash"/.test(head);
}

function* entriesOf(path: string, maxBytes?: number): Generator<Entry> {
  // Beside its folder of chats, Gemini notes which project they belong to.
  const marker = resolvePath(path, "../../.project_root");
  const cwd = attempt(() => decodeText(Deno.readFileSync(marker)).trim());
  const seen = new Set<unknown>();
  let rewoundTo: unknown;
  for (const row of rowsFromEnd(path, { maxBytes, skipHead: (head) => /^\{"\$(?:set|patch)"/.test(head) })) {
    if (row === "cut") return yield { kind: "cut" };
    rewoundTo ??= row.$rewindTo;
    if (row.id === undefined || seen.has(row.id)) continue;
    seen.add(row.id);
    if (rewoundTo !== undefined) {
      if (row.id === rewoundTo) rewoundTo = undefined;
      continue;
    }
    if (row.type !== "gemini" && row.type !== "user") continue;
    const entries = row.type === "gemini" ? fromAgent(row, cwd) : fromUser(row);
    for (const entry of entries.reverse()) yield { at: timeOf(row), ...entry };
  }
}

function fromUser({ id, content }: Fields): Entry[] {
  const text = textOf(content);
  if (text.trim() === "") return [];
  const typed = withoutContext(text);
  const isResult = asList(content).some((part) => asFields(part).functionResponse);
  if (isResult || typed === "" || isFeedback(typed) || CLIENT_TEXT.test(typed)) {
    return [{ kind: "context", text }];
  }
  return [{ kind: "prompt", id: `${id}`, text: typed }];
}

function fromAgent(row: Fields, cwd?: string): Entry[] {
  const text = textOf(row.content);
  const model = asText(row.model);
  const calls = asList(row.toolCalls).map(asFields).map((recorded): Entry => {
    const { id, name, args, status, result } = recorded;
    const call = recordedCall(`${id}`, `${name}`, asFields(args), RECORDED);
    const entry = { kind: "call", call, cwd, model, at: timeOf(recorded) ?? timeOf(row) } as const;
    if (status === "cancelled") return { ...entry, result: { status: "refused", output: "" } };
    if (status !== "success" && status !== "error") return entry;
    const { output, error } = asFields(asFields(asFields(asList(result)[0]).functionResponse).response);
    return { ...entry, result: resultOf(call, asText(output ?? error) ?? "", status === "error") };
  });
  return text.trim() ? [{ kind: "message", text, model }, ...calls] : calls;
}

function timeOf({ timestamp }: Fields): number | undefined {
  return Date.parse(asText(timestamp) ?? "") || undefined;
}
