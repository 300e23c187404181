/** dsh's tool calls and their results. Events and transcripts share these. */
import { asText, type Fields } from "../../guards/shared/values.ts";
import type { Action, Call, CallResult, ShellAction } from "../../guards/guard.ts";
import { FEEDBACK_START, requiredText } from "../adapter.ts";
import { actionOf } from "../claude/tools.ts";
import type { Tools } from "../common.ts";
import { search } from "../search.ts";
import { editorAction } from "../str-replace-editor.ts";

export const TOOLS: Tools = {
  bash: (input) => shell("bash", input),
  pwsh: (input) => shell("powershell", input),
  read: (input) => actionOf("Read", input),
  grep: ({ pattern, path, include }) => search(pattern, path, include),
  write: (input) => actionOf("Write", input),
  edit: (input) => actionOf("Edit", input),
  todo_write: (input) => actionOf("TodoWrite", input),
  str_replace_editor: (input) =>
    editorAction(requiredText(input, "command"), requiredText(input, "path"), input),
};

function shell(dialect: ShellAction["dialect"], input: Fields): Action {
  return { kind: "shell", dialect, script: requiredText(input, "command"), cwd: asText(input.workdir) };
}

const SAVED_FILE = /^\[output truncated; full output: (.*)\]$/m;

/** `isError` is for a call that was blocked or could not be made, and not for a command that failed. */
export function resultOf({ action }: Call, output: string, isError: boolean): CallResult {
  if (isError && output.startsWith(`Error: ${FEEDBACK_START}`)) return { status: "refused", output };
  if (action.kind === "spawn" && output.startsWith("started ")) return { status: "unknown", output };
  if (action.kind !== "shell") return { status: isError ? "failed" : "ok", output };
  if (output.startsWith("started background job ")) return { status: "running", output, cut: true };
  const lastLine = output.slice(output.lastIndexOf("\n") + 1);
  const savedAt = SAVED_FILE.exec(output)?.[1];
  return { status: statusOf(lastLine, isError), output, cut: savedAt !== undefined, savedAt };
}

function statusOf(lastLine: string, isError: boolean): CallResult["status"] {
  if (lastLine.startsWith("[exit code: ")) return "failed";
  if (/^\[(?:timed out|killed by)/.test(lastLine)) return "interrupted";
  return isError ? "refused" : "ok";
}
