/** One Claude Code session against the hook in this process, with the steps of docs/examples.md. */
import { startSession } from "../../adapters/claude/example-events.ts";
import { hook } from "./run.ts";

/** Gives a function that sends a step, and resolves to what the host would make of the reply. */
export function sessionIn(scratch) {
  const eventOf = startSession(scratch);
  return async (step) => {
    scratch.write(step.disk ?? {});
    const event = eventOf(step);
    const { stdout } = await hook(event, scratch);
    const { systemMessage = "", decision, reason, hookSpecificOutput: specific = {} } = JSON.parse(
      stdout || "{}",
    );
    const text = specific.permissionDecisionReason ?? reason ?? "";
    return {
      id: event.tool_use_id,
      outcome: specific.permissionDecision ?? decision ?? "pass",
      reason: text,
      code: /allow (\d{4})/.exec(text)?.[1],
      advice: specific.additionalContext ?? "",
      note: systemMessage,
    };
  };
}

/** Transcript rows that show how an earlier call ended. */
export function ended(id, { refused = false } = {}) {
  const content = refused
    ? "The user doesn't want to proceed with this tool use. The tool use was rejected."
    : "ok";
  return [
    {
      row: {
        type: "assistant",
        message: { content: [{ type: "tool_use", id, name: "Bash", input: { command: "x" } }] },
      },
    },
    {
      row: {
        type: "user",
        message: { content: [{ type: "tool_result", tool_use_id: id, content, is_error: refused }] },
      },
    },
  ];
}
