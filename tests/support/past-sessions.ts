/**
 * Writes an invented session where a host would keep it. A step is `{prompt}`, `{say}`, `{bash, output, failed}`,
 * `{edit, old, new, original}` or `{write, content}`. `original` is the file as the host recorded it.
 */
import { callRows, messageRows, promptRows } from "../../adapters/claude/synthetic-transcript.ts";

/** A minute from now, so that the scratch project's first commit lies before every session. */
export const START = Date.now() + 60_000;

const timeOf = (index) => new Date(START + index * 5_000).toISOString();
const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const signed = (sign, text) => text.replace(/\n$/, "").replace(/^/gm, sign);

export function claudeRows(root, steps, from = 0) {
  return lines(steps.flatMap((step, at) => {
    const id = `step-${from + at}`;
    const call = (tool, input, toolUseResult) => {
      const [use, result] = callRows(id, tool, input, step.output ?? "", step.failed ?? false);
      return [use, { ...result, ...toolUseResult && { toolUseResult } }];
    };
    const rows = step.prompt
      ? promptRows(id, step.prompt)
      : step.say
      ? messageRows(id, step.say)
      : step.bash
      ? call("Bash", { command: step.bash })
      : step.edit
      ? call("Edit", { file_path: `${root}/${step.edit}`, old_string: step.old, new_string: step.new }, {
        originalFile: step.original,
      })
      : call("Write", { file_path: `${root}/${step.write}`, content: step.content }, { type: "create" });
    return rows.map((row) => ({ cwd: root, ...row, timestamp: timeOf(from + at) }));
  }));
}

function claude({ root }, steps, id) {
  return {
    [`~/.claude/projects/${root.replace(/[^A-Za-z0-9]/g, "-")}/${id}.jsonl`]: claudeRows(root, steps),
  };
}

function codex({ root }, steps, id) {
  const change = (path, fields) => ({ type: "FileChange", changes: { [`${root}/${path}`]: fields } });
  const itemOf = (step) =>
    step.prompt || step.say
      ? { type: step.say ? "AgentMessage" : "UserMessage", content: [{ text: step.prompt ?? step.say }] }
      : step.bash
      ? {
        type: "CommandExecution",
        command: ["bash", "-lc", step.bash],
        aggregated_output: step.output,
        exit_code: step.failed ? 1 : 0,
      }
      : step.edit
      ? change(step.edit, {
        type: "update",
        unified_diff: `@@ -1 +1 @@\n${signed("-", step.old)}\n${signed("+", step.new)}\n`,
      })
      : change(step.write, { type: "add", content: step.content });
  const rows = steps.map((step, at) => ({
    timestamp: timeOf(at),
    type: "event_msg",
    payload: { type: "item_completed", item: { id: `step-${at}`, ...itemOf(step) } },
  }));
  const head = { type: "session_meta", payload: { id, cwd: root } };
  return { [`~/.codex/sessions/2030/01/01/rollout-${id}.jsonl`]: lines([head, ...rows]) };
}

function gemini({ root }, steps, id) {
  const callOf = (step) =>
    step.bash ? { name: "run_shell_command", args: { command: step.bash } } : step.edit
      ? {
        name: "replace",
        args: { file_path: `${root}/${step.edit}`, old_string: step.old, new_string: step.new },
        resultDisplay: { originalContent: step.original },
      }
      : {
        name: "write_file",
        args: { file_path: `${root}/${step.write}`, content: step.content },
        resultDisplay: { isNewFile: true },
      };
  const rows = steps.map((step, at) => {
    const row = { id: `row-${at}`, timestamp: timeOf(at), type: step.prompt ? "user" : "gemini" };
    if (step.prompt || step.say) return { ...row, content: step.prompt ?? step.say };
    const output = `Output: ${step.output ?? ""}${step.failed ? "\nExit Code: 1" : ""}`;
    const result = [{ functionResponse: { response: { output } } }];
    return { ...row, toolCalls: [{ id: `step-${at}`, status: "success", result, ...callOf(step) }] };
  });
  return {
    "~/.gemini/tmp/project/.project_root": root,
    [`~/.gemini/tmp/project/chats/${id}.jsonl`]: lines([{ sessionId: id, projectHash: "0" }, ...rows]),
  };
}

export const WRITERS = { claude, codex, gemini };

export function recordSession(scratch, steps, { host = "claude", id = "monday" } = {}) {
  scratch.write(WRITERS[host](scratch, steps, id));
}
