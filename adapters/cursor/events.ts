/** Cursor's events. Their shapes come from its documents and its users' reports: no client was run. */
import { asFields, asText, attempt, type Fields, lookUp, parseJson } from "../../guards/shared/values.ts";
import type { Action, Call, CallResult, EventDetail } from "../../guards/guard.ts";
import { requiredText } from "../adapter.ts";
import { actionOf } from "../claude/tools.ts";
import { callOf, NATIVE_SHELL, prompt, sessionStart, type Tools } from "../common.ts";
import { search } from "../search.ts";

const TOOLS: Tools = {
  Shell: (input) => ({
    kind: "shell",
    dialect: NATIVE_SHELL,
    script: requiredText(input, "command"),
    cwd: asText(input.working_directory ?? input.cwd) || undefined,
  }),
  Read: (input) => ({ kind: "read", path: pathIn(input) ?? "" }),
  Grep: (input) =>
    search(input.pattern, pathIn(input), input.glob, (input.output_mode ?? "content") === "content"),
  Write: change,
  Edit: change,
  StrReplace: change,
  Delete(input) {
    const path = pathIn(input);
    return path
      ? { kind: "patch", text: `*** Begin Patch\n*** Delete File: ${path}\n*** End Patch\n` }
      : OTHER;
  },
  Task: (input) => actionOf("Task", input),
};

const OTHER: Action = { kind: "other" };

const EVENTS: Record<string, (payload: Fields) => EventDetail | undefined> = {
  sessionStart,
  beforeSubmitPrompt: prompt,
  preToolUse: (payload) => ({ kind: "beforeCall", call: callIn(payload) }),
  postToolUse: (payload) => {
    const call = callIn(payload);
    return { kind: "afterCall", call, result: resultOf(call, asText(payload.tool_output) ?? "") };
  },
  postToolUseFailure: (payload) => {
    const status = lookUp(FAILURES, `${payload.failure_type}`) ??
      (payload.is_interrupt ? "interrupted" : "failed");
    return {
      kind: "afterCall",
      call: callIn(payload),
      result: { status, output: asText(payload.error_message) ?? "" },
    };
  },
  // The stop has no message. Dispatch takes it from the transcript, where this event leaves it.
  afterAgentResponse: ({ text }) => ({ kind: "stop", message: asText(text) ?? "", retry: false }),
  stop: ({ status = "completed", loop_count: count }) =>
    status === "completed" ? { kind: "stop", message: "", retry: Number(count) > 0 } : undefined,
};

const FAILURES: Record<string, CallResult["status"]> = {
  permission_denied: "refused",
  timeout: "interrupted",
};

/** An entry in Claude Code's settings names its event as Claude Code does. */
export function ownName(eventName: string): string {
  if (eventName === "UserPromptSubmit") return "beforeSubmitPrompt";
  return eventName.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
}

export function detailOf(eventName: string, payload: Fields): EventDetail | undefined {
  return lookUp(EVENTS, eventName)?.(payload);
}

function callIn(payload: Fields): Call {
  const given = payload.tool_input;
  return callOf({ ...payload, tool_input: typeof given === "string" ? parseJson(given) : given }, TOOLS);
}

function pathIn(input: Fields): string | undefined {
  return asText(input.file_path ?? input.path);
}

/** No document gives the shape of an edit. One that is not understood passes, and the turn's review sees it. */
function change(input: Fields): Action {
  const content = input.content ?? input.contents;
  const tool = "edits" in input ? "MultiEdit" : content === undefined ? "Edit" : "Write";
  return attempt(() => actionOf(tool, { ...input, file_path: pathIn(input), content })) ?? OTHER;
}

function resultOf({ action }: Call, text: string): CallResult {
  if (action.kind !== "shell") return { status: "ok", output: text };
  const { exitCode, output, stdout, stderr } = asFields(parseJson(text));
  if (typeof exitCode !== "number") return { status: "unknown", output: text };
  const printed = [output ?? stdout, stderr].flatMap((part) => asText(part) || []).join("\n");
  return { status: exitCode === 0 ? "ok" : "failed", output: printed };
}
