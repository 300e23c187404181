/** dsh's tool calls and their results. Events and transcripts share these. */
import { asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Action, Call, CallResult, ShellAction } from "../../guards/guard.ts";
import { requiredText } from "../adapter.ts";
import { actionOf } from "../claude/tools.ts";
import type { Tools } from "../common.ts";

/** The commands of `str_replace_editor`. */
const EDITOR: Record<string, (path: string, input: Fields) => Action> = {
  view: (path) => ({ kind: "read", path }),
  create: (path, input) => ({ kind: "write", path, content: requiredText(input, "file_text") }),
  str_replace: (path, input) => ({
    kind: "edit",
    path,
    replacements: [{ old: requiredText(input, "old_str"), new: asText(input.new_str) ?? "", all: false }],
    looseness: "quotes",
  }),
  insert: (path, input) => ({
    kind: "insert",
    path,
    afterLine: Number(input.insert_line) || 0,
    text: requiredText(input, "new_str"),
  }),
};

export const TOOLS: Tools = {
  bash: (input) => shell("bash", input),
  pwsh: (input) => shell("powershell", input),
  read: (input) => actionOf("Read", input),
  write: (input) => actionOf("Write", input),
  edit: (input) => actionOf("Edit", input),
  todo_write: (input) => actionOf("TodoWrite", input),
  str_replace_editor: (input) =>
    lookUp(EDITOR, requiredText(input, "command"))?.(requiredText(input, "path"), input) ?? { kind: "other" },
};

function shell(dialect: ShellAction["dialect"], input: Fields): Action {
  return { kind: "shell", dialect, script: requiredText(input, "command"), cwd: asText(input.workdir) };
}

const SAVED_FILE = /^\[output truncated; full output: (.*)\]$/m;

/** `isError` is for a call that was blocked or could not be made, and not for a command that failed. */
export function resultOf({ action }: Call, output: string, isError: boolean): CallResult {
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
