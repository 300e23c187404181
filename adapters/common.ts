/** What Codex CLI, Gemini CLI and dsh share: events modelled on Claude Code's, and no way to ask the user. */
import { asFields, asText, attempt, type Fields, isFields, lookUp } from "../guards/shared/values.ts";
import type {
  Action,
  Call,
  Entry,
  EventDetail,
  Host,
  Scan,
  ShellAction,
  Transcript,
  Verdict,
} from "../guards/guard.ts";
import { EventError, FEEDBACK_START, type HostEvent, requiredText } from "./adapter.ts";

/** A host's tools, by name. Each throws `EventError` when its input lacks what it needs. */
export type Tools = Record<string, (input: Fields) => Action>;

/** The shell behind a tool that takes the platform's own. */
export const NATIVE_SHELL: ShellAction["dialect"] = Deno.build.os === "windows" ? "powershell" : "bash";

const ASK_THE_USER =
  "This needs the user's approval, which a hook cannot ask for here. Tell the user what you want to do and why. " +
  "They can do it themselves, or allow it with `interlock skip`.";

/** A host whose subagents, if it has any, Interlock does not size or steer. */
export function plainHost(name: string, isScratchpad: Host["isScratchpad"] = () => false): Host {
  return { name, offers: [], isScratchpad, findAgent: () => undefined };
}

export function eventOf(payload: Fields, what: EventDetail = { kind: "nothing" }): HostEvent {
  return {
    session: asText(payload.session_id) ?? "",
    cwd: asText(payload.cwd) ?? "",
    transcriptPath: asText(payload.transcript_path) || undefined,
    role: "unknown",
    what,
  };
}

export function sessionStart(payload: Fields): EventDetail {
  return { kind: "sessionStart", source: asText(payload.source) ?? "startup" };
}

export function prompt(payload: Fields): EventDetail {
  const text = asText(payload.prompt) ?? "";
  return { kind: "prompt", text, human: !isFeedback(text) };
}

/** Whether this is Interlock's own text, handed back. Read as a prompt, it would open a new turn at each stop. */
export function isFeedback(text: string): boolean {
  return text.trimStart().startsWith(FEEDBACK_START);
}

export function callOf(payload: Fields, tools: Tools): Call {
  const tool = requiredText(payload, "tool_name");
  const input = payload.tool_input;
  const read = lookUp(tools, tool);
  if (read && !isFields(input)) throw new EventError("`tool_input` is missing or is not an object");
  return {
    id: asText(payload.tool_use_id),
    tool,
    input,
    action: read?.(asFields(input)) ?? { kind: "other" },
  };
}

/** A transcript also holds calls that the host refused as malformed. */
export function recordedCall(id: string, tool: string, input: Fields, tools: Tools): Call {
  return { id, tool, input, action: attempt(() => lookUp(tools, tool)?.(input)) ?? { kind: "other" } };
}

/** A transcript of one agent, from a reader that gives every entry. */
export function soleTranscript(
  path: string,
  size: number,
  read: (maxBytes?: number) => Iterable<Entry>,
): Transcript {
  function* entries({ maxBytes, only }: Scan = {}): Generator<Entry> {
    for (const entry of read(maxBytes)) {
      if (entry.kind !== "call" || (only?.includes(entry.call.action.kind) ?? true)) yield entry;
    }
  }
  return { path, size, entries, subagents: () => [] };
}

/** Told to ask, Codex runs the call, headless Gemini hangs and dsh loses the reason. So the agent must ask. */
export function withoutAsking(verdict: Verdict): Verdict {
  if (verdict.outcome !== "ask") return verdict;
  return { ...verdict, outcome: "block", reason: `${verdict.reason}\n${ASK_THE_USER}` };
}

export function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}
