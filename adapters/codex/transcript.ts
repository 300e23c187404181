/**
 * Reads Codex's rollouts. Current ones record each finished step as an item, even when the model's own call is a
 * script. Older ones have only the exchange with the model, which is read wherever there is no item.
 */
import { baseName, joinPath } from "../../guards/shared/paths.ts";
import { asFields, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Entry, Transcript, World } from "../../guards/guard.ts";
import type { StoredSession } from "../adapter.ts";
import { textOf } from "../claude/results.ts";
import { isFeedback, soleTranscript } from "../common.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { firstText, readableSize, rowsFromEnd } from "../jsonl.ts";
import { commandItem, fileChangeItem, type Later, modelCall } from "./calls.ts";

/** Rows that describe the client. They are most of a file. */
const BOOKKEEPING =
  /"type":"(?:session_meta|token_usage_record|token_count|world_state|turn_context|additional_tools|reasoning)"/;

type Reader = (fields: Fields, later: Later, turn: string) => Entry | undefined | void;

/** What a search found is not recorded. */
const webSearch: Reader = ({ action }) => ({
  kind: "call",
  call: { tool: "web_search", input: action, action: { kind: "other" } },
});

const ITEMS: Record<string, Reader> = {
  UserMessage: ({ content }, _, turn) => fromUser(textOf(content), turn),
  AgentMessage: ({ content }) => fromAgent(textOf(content)),
  HookPrompt: ({ fragments }) => ({ kind: "context", text: textOf(fragments) }),
  CommandExecution: commandItem,
  FileChange: fileChangeItem,
  WebSearch: webSearch,
};

const noteOutput: Reader = ({ call_id: id, output }, { outputs }) => void outputs.set(id, textOf(output));

/** By the type of a row's payload. */
const PAYLOADS: Record<string, Reader> = {
  item_completed: (payload, later, turn) => {
    const item = asFields(payload.item);
    later.itemised.add(item.id);
    return lookUp(ITEMS, `${item.type}`)?.(item, later, turn);
  },
  user_message: ({ message }, _, turn) => fromUser(textOf(message), turn),
  agent_message: ({ message }) => fromAgent(textOf(message)),
  web_search_call: webSearch,
  function_call: modelCall,
  custom_tool_call: modelCall,
  function_call_output: noteOutput,
  custom_tool_call_output: noteOutput,
};

export function openTranscript(path: string): Transcript | undefined {
  const size = readableSize(path);
  return size === undefined ? undefined : soleTranscript(path, size, (maxBytes) => entriesOf(path, maxBytes));
}

export function recognises(head: string): boolean {
  return /^\s*\{[^{]{0,200}"type": ?"(?:session_meta|response_item|event_msg|turn_context)"/.test(head);
}

/** The folder in which the session began. The first row goes on for many kilobytes after naming it. */
export function startFolder(path: string): string | undefined {
  return firstText(path, "cwd");
}

/** Rollouts are filed by year, month and day. */
export function sessions(world: World): StoredSession[] {
  const within = (folder: string) => world.files.list(folder).map(({ name }) => joinPath(folder, name));
  const years = within(joinPath(userFolder(HOSTS.codex, world), "sessions"));
  return years.flatMap(within).flatMap(within).flatMap(within).filter((path) => path.endsWith(".jsonl"))
    .map((path) => ({ id: firstText(path, "id") ?? baseName(path), path, cwd: startFolder(path) }));
}

function* entriesOf(path: string, maxBytes?: number): Generator<Entry> {
  const later: Later = { itemised: new Set(), outputs: new Map(), polls: new Map() };
  const cwd = startFolder(path);
  for (const row of rowsFromEnd(path, { maxBytes, skipHead: (head) => BOOKKEEPING.test(head) })) {
    if (row === "cut") return yield { kind: "cut" };
    const payload = asFields(row.payload);
    const at = Date.parse(asText(row.timestamp) ?? "") || undefined;
    const turn = asText(payload.turn_id ?? row.timestamp) ?? "";
    const entry = lookUp(PAYLOADS, `${payload.type}`)?.(payload, later, turn);
    if (entry) yield entry.kind === "call" ? { cwd, ...entry, at } : { ...entry, at };
    else if (row.type === "compacted") yield { kind: "compaction", at };
  }
}

function fromUser(text: string, id: string): Entry {
  const fedIn = isFeedback(text) || text.startsWith("<hook_prompt");
  return fedIn ? { kind: "context", text } : { kind: "prompt", id, text };
}

function fromAgent(text: string): Entry | undefined {
  return text.trim() ? { kind: "message", text } : undefined;
}
