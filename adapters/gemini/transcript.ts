/**
 * Reads Gemini CLI's chat logs, which hold updates: a message is written again whenever it changes. Lines that
 * trim the model's context (`$patch`) are passed over, since what they remove still happened.
 */
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { asFields, asList, asText, attempt, type Fields } from "../../guards/shared/values.ts";
import type { Entry, Transcript, World } from "../../guards/guard.ts";
import type { StoredSession } from "../adapter.ts";
import { textOf } from "../claude/results.ts";
import { isFeedback, recordedCall, soleTranscript, type Tools } from "../common.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { firstText, readableSize, rowsFromEnd } from "../jsonl.ts";
import { withRealPath } from "./paths.ts";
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

export function sessions(world: World): StoredSession[] {
  const projects = joinPath(userFolder(HOSTS.gemini, world), "tmp");
  return world.files.list(projects).flatMap((project) => {
    const chats = joinPath(projects, `${project.name}/chats`);
    return world.files.list(chats).filter(({ name }) => name.endsWith(".jsonl")).map(({ name }) => {
      const path = joinPath(chats, name);
      return { id: firstText(path, "sessionId") ?? name, path, cwd: startFolder(path) };
    });
  });
}

/** Beside its folder of chats, Gemini notes which project they belong to. */
function startFolder(path: string): string | undefined {
  return attempt(() => decodeText(Deno.readFileSync(resolvePath(path, "../../.project_root"))).trim());
}

function* entriesOf(path: string, maxBytes?: number): Generator<Entry> {
  const cwd = startFolder(path);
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
    if (cwd) call.action = withRealPath(call.action, cwd);
    const entry = { kind: "call", call, cwd, model, at: timeOf(recorded) ?? timeOf(row) } as const;
    if (status === "cancelled") return { ...entry, result: { status: "refused", output: "" } };
    if (status !== "success" && status !== "error") return entry;
    const { output, error } = asFields(asFields(asFields(asList(result)[0]).functionResponse).response);
    const ending = resultOf(call, asText(output ?? error) ?? "", status === "error");
    const { isNewFile, originalContent } = asFields(recorded.resultDisplay);
    const original = isNewFile === true ? null : asText(originalContent);
    return { ...entry, result: { ...ending, ...original !== undefined && { original } } };
  });
  return text.trim() ? [{ kind: "message", text, model }, ...calls] : calls;
}

function timeOf({ timestamp }: Fields): number | undefined {
  return Date.parse(asText(timestamp) ?? "") || undefined;
}
