/** The events that Interlock's plugin sends from inside OpenCode. They are named after Claude Code's. */
import { asFields, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Call, CallResult, EventDetail } from "../../guards/guard.ts";
import { requiredText } from "../adapter.ts";
import { actionOf } from "../claude/tools.ts";
import {
  callOf,
  isFeedback,
  literalPath,
  NATIVE_SHELL,
  prompt,
  sessionStart,
  type Tools,
} from "../common.ts";
import { search } from "../search.ts";

const TOOLS: Tools = {
  bash: (input) => ({
    kind: "shell",
    dialect: NATIVE_SHELL,
    script: requiredText(input, "command"),
    cwd: typeof input.workdir === "string" ? literalPath(input.workdir) : undefined,
  }),
  read: (input) => ({ kind: "read", path: pathIn(input) }),
  grep: ({ pattern, path, include }) => search(pattern, path, include),
  write: (input) => ({ kind: "write", path: pathIn(input), content: requiredText(input, "content") }),
  edit(input) {
    const [path, old, fresh] = [
      pathIn(input),
      requiredText(input, "oldString"),
      requiredText(input, "newString"),
    ];
    if (old === "") return { kind: "write", path, content: fresh };
    const replacements = [{ old, new: fresh, all: input.replaceAll === true }];
    return { kind: "edit", path, replacements, looseness: "spacing" };
  },
  apply_patch: (input) => ({ kind: "patch", text: requiredText(input, "patchText") }),
  task: (input) => actionOf("Task", input),
  todowrite: (input) => actionOf("TodoWrite", input),
  webfetch: (input) => actionOf("WebFetch", input),
};

const EVENTS: Record<string, (payload: Fields) => EventDetail> = {
  SessionStart: sessionStart,
  UserPromptSubmit: (payload) => prompt({ prompt: asTyped(payload) }),
  PreToolUse: (payload) => ({ kind: "beforeCall", call: callOf(payload, TOOLS) }),
  PostToolUse: (payload) => {
    const call = callOf(payload, TOOLS);
    return { kind: "afterCall", call, result: resultOf(call, asFields(payload.tool_response)) };
  },
  PostToolUseFailure: (payload) => {
    const output = asText(payload.error) ?? "";
    const status = isFeedback(output) || /^The user (?:rejected|has specified)/.test(output)
      ? "refused"
      : "failed";
    return { kind: "afterCall", call: callOf(payload, TOOLS), result: { status, output } };
  },
  Stop: (payload) => ({
    kind: "stop",
    message: asText(payload.last_assistant_message) ?? "",
    retry: payload.stop_hook_active === true,
    retryRecorded: true,
  }),
};

export function detailOf(eventName: string, payload: Fields): EventDetail | undefined {
  return lookUp(EVENTS, eventName)?.(payload);
}

function pathIn(input: Fields): string {
  return literalPath(requiredText(input, "filePath"));
}

/** `opencode run` puts quotes around an argument that has a space in it. */
function asTyped({ prompt, headless }: Fields): string {
  const text = asText(prompt) ?? "";
  const inner = text.slice(1, -1);
  const isQuoted = headless === true && text === `"${inner}"` && !/(?<!\\)"/.test(inner);
  return isQuoted ? inner.replaceAll('\\"', '"') : text;
}

function resultOf({ action }: Call, { output, exit, outputPath, answers }: Fields): CallResult {
  if (answers) return { status: "ok", output: JSON.stringify({ answers }) };
  const savedAt = asText(outputPath);
  const result: CallResult = {
    status: "ok",
    output: asText(output) ?? "",
    cut: savedAt !== undefined,
    savedAt,
  };
  if (action.kind !== "shell" || exit === 0) return result;
  // A command that was stopped, or ran out of time, has no exit code.
  return { ...result, status: typeof exit === "number" ? "failed" : "interrupted" };
}
