/** Gemini CLI's tool calls and their results. Events and transcripts share these. */
import { asText } from "../../guards/shared/values.ts";
import type { Call, CallResult } from "../../guards/guard.ts";
import { requiredText } from "../adapter.ts";
import { NATIVE_SHELL, type Tools } from "../common.ts";
import { search } from "../search.ts";

export const TOOLS: Tools = {
  run_shell_command: (input) => ({
    kind: "shell",
    dialect: NATIVE_SHELL,
    script: requiredText(input, "command"),
    cwd: asText(input.dir_path),
  }),
  read_file: (input) => ({ kind: "read", path: asText(input.file_path ?? input.absolute_path) ?? "" }),
  read_many_files: ({ include }) => search("", ".", include),
  grep_search: (input) =>
    search(input.pattern, input.dir_path, input.include_pattern, input.names_only !== true),
  write_file: (input) => ({
    kind: "write",
    path: requiredText(input, "file_path"),
    content: requiredText(input, "content"),
  }),
  replace: (input) => ({
    kind: "edit",
    path: requiredText(input, "file_path"),
    replacements: [{
      old: requiredText(input, "old_string"),
      new: requiredText(input, "new_string"),
      all: input.allow_multiple === true || Number(input.expected_replacements) > 1,
    }],
    looseness: "spacing",
  }),
};

/** The lines that follow a command's output. */
const TRAILER = /^(Exit Code|Signal|Background PIDs|Process Group PGID): (.*)/;
const BACKGROUND = /^Command (?:is running in|moved to) background/;
const CANCELLED = /^Command was (?:automatically )?cancelled/;
const SAVED_FILE = /(?:For full output see|Full output available at): ([^\n\]]+)/;

/** `text` is what the model was told, and `error` is set when the tool itself failed. */
export function resultOf({ action }: Call, text: string, error: boolean): CallResult {
  if (error && text.startsWith("Tool execution blocked")) return { status: "refused", output: text };
  if (action.kind !== "shell") return { status: error ? "failed" : "ok", output: text };

  const lines = unwrapped(text).split("\n");
  const trailer = new Map<string, string>();
  // Each name counts once, so that output which ends in such a line is not read as the trailer.
  for (let match; (match = TRAILER.exec(lines.at(-1) ?? "")) && !trailer.has(match[1]); lines.pop()) {
    trailer.set(match[1], match[2]);
  }
  const output = lines.join("\n").replace(/^Output: /, "");
  const savedAt = SAVED_FILE.exec(output)?.[1];
  const failed = error || Number(trailer.get("Exit Code") ?? 0) !== 0;
  const stopped = CANCELLED.test(lines[0] ?? "") || /^\w/.test(trailer.get("Signal") ?? "");
  let status: CallResult["status"] = "ok";
  if (BACKGROUND.test(lines[0] ?? "")) status = "running";
  else if (stopped) status = "interrupted";
  else if (failed) status = "failed";
  else if (savedAt && trailer.size === 0) status = "unknown";
  return { status, output, cut: savedAt !== undefined || status === "running", savedAt };
}

/** Without the tags around a command's output, or what a hook added after them. */
function unwrapped(text: string): string {
  const end = text.lastIndexOf("\n</untrusted_context>");
  const own = end < 0 ? text.split("\n\n<hook_context>")[0] : text.slice(0, end);
  return own.replace(/^<untrusted_context>\n/, "");
}

/** A prompt without the context that hooks put around it. Gemini escapes every `<` inside these tags. */
export function withoutContext(text: string): string {
  return text.replace(/<hook_context>[^<]*<\/hook_context>/g, "").trim();
}
