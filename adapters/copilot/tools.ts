/** Copilot CLI's tool calls and their results. Events and transcripts share these. */
import { asText, type Fields, parseJson } from "../../guards/shared/values.ts";
import type { Action, Call, CallResult } from "../../guards/guard.ts";
import { requiredText } from "../adapter.ts";
import { literalPath, NATIVE_SHELL, type Tools } from "../common.ts";
import { search } from "../search.ts";
import { editorAction } from "../str-replace-editor.ts";

/** By the names that the model and the transcript use. */
const OWN_TOOLS: Tools = {
  bash: (input) => ({ kind: "shell", dialect: "bash", script: requiredText(input, "command") }),
  powershell: (input) => ({ kind: "shell", dialect: "powershell", script: requiredText(input, "command") }),
  view: (input) => editor("view", input),
  create: (input) => editor("create", input),
  edit: (input) => editor("str_replace", input),
  str_replace_editor: (input) => editor(requiredText(input, "command"), input),
  apply_patch: (input) => ({ kind: "patch", text: asText(input.patch) ?? requiredText(input, "input") }),
  grep,
  rg: grep,
  task: (input) => ({
    kind: "spawn",
    agentType: asText(input.agent_type) ?? "",
    model: asText(input.model),
    prompt: asText(input.prompt) ?? "",
  }),
};

/** Hooks are given Claude Code's names, one of which may stand for several tools. */
export const TOOLS: Tools = {
  ...OWN_TOOLS,
  Bash: OWN_TOOLS[NATIVE_SHELL],
  Read: OWN_TOOLS.view,
  Write: OWN_TOOLS.create,
  Edit: (input) => {
    if (!("path" in input)) return OWN_TOOLS.apply_patch(input);
    return editor(asText(input.command) ?? "str_replace", input);
  },
  Grep: grep,
  Agent: OWN_TOOLS.task,
};

/** A tool's input is an object, that object as JSON text, or the bare text of a patch. */
export function inputOf(given: unknown): unknown {
  return typeof given === "string" ? parseJson(given) ?? { input: given } : given;
}

function grep({ pattern, paths, path, glob, output_mode: mode }: Fields): Action {
  return search(pattern, paths ?? path, glob, mode === "content");
}

function editor(command: string, input: Fields): Action {
  return editorAction(command, literalPath(requiredText(input, "path")), input);
}

/** The last line of a command's result: `<shellId: 0 completed with exit code 1>`, or why there is none yet. */
const TRAILER = /\n?<(?:command [^<>]*?)?shellId: ([^\s<>]+)([^<>]*)>$/;
const SAVED_FILE = /^Output too large[^\n]{0,80}Saved to: ([^\n]+)/;

/** `text` is what the model was told of a call that the client could make. */
export function resultOf({ action }: Call, text: string): CallResult {
  return action.kind === "shell" ? readShellOutput(text).result : { status: "ok", output: text };
}

export function readShellOutput(text: string): { result: CallResult; shellId?: string } {
  const [trailer = "", shellId, ending = ""] = TRAILER.exec(text.slice(-500)) ?? [];
  const code = /exit code (-?\d+)/.exec(ending)?.[1];
  const savedAt = SAVED_FILE.exec(text)?.[1];
  let status: CallResult["status"] = trailer.includes("<command") ? "running" : "unknown";
  if (code !== undefined) status = code === "0" ? "ok" : "failed";
  const output = text.slice(0, text.length - trailer.length);
  return { result: { status, output, cut: savedAt !== undefined || status === "running", savedAt }, shellId };
}
