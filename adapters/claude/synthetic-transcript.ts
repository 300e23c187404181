/** Makes up Claude Code's events and transcript rows, for playing examples. */
import type { Fields } from "../../guards/shared/values.ts";

/** One transcript row. `id` must be unique in the file. */
function row(
  type: "user" | "assistant",
  content: unknown,
  id: string,
  extra: Fields = {},
  model?: string,
): Fields {
  return {
    type,
    uuid: id,
    timestamp: new Date().toISOString(),
    message: { id, role: type, content, model },
    ...extra,
  };
}

export function promptRows(id: string, text: string): Fields[] {
  return [row("user", text, id, { promptSource: "typed", origin: { kind: "human" } })];
}

export function messageRows(id: string, text: string, model?: string): Fields[] {
  return [row("assistant", [{ type: "text", text }], id, {}, model)];
}

export function callRows(id: string, name: string, input: Fields, output: string, failed: boolean): Fields[] {
  const isShell = name === "Bash" || name === "PowerShell";
  const content = failed && isShell && !output.startsWith("Exit code") ? `Exit code 1\n${output}` : output;
  const streams = isShell ? { stdout: output, stderr: "" } : undefined;
  const toolUseResult = failed ? `Error: ${content}` : streams;
  return [
    row("assistant", [{ type: "tool_use", id, name, input }], `${id}-call`),
    row("user", [{ type: "tool_result", tool_use_id: id, content, is_error: failed }], `${id}-result`, {
      toolUseResult,
    }),
  ];
}
