/** Verdicts in Claude Code's dialect. */
import type { Verdict } from "../../guards/guard.ts";
import { jsonReply, type Reply } from "../adapter.ts";

/** The events at which added context reaches the model without restarting a turn. */
const TAKES_CONTEXT = /^(?:SessionStart|SubagentStart|UserPromptSubmit|PreToolUse|PostToolUse(?:Failure)?)$/;

export function reply(hookEventName: string, { outcome, reason, advice, note }: Verdict): Reply {
  const systemMessage = note || undefined;
  const additionalContext = advice && TAKES_CONTEXT.test(hookEventName) ? advice : undefined;
  if (outcome === "pass") {
    const hookSpecificOutput = additionalContext && { hookEventName, additionalContext };
    return jsonReply({ systemMessage, hookSpecificOutput });
  }
  if (hookEventName.endsWith("Stop")) return jsonReply({ decision: "block", reason, systemMessage });
  if (hookEventName !== "PreToolUse") return { exitCode: 2, stdout: "", stderr: `${reason}\n` };

  const decision = (permissionDecision: string, permissionDecisionReason: string, extra = {}) =>
    jsonReply({
      systemMessage,
      hookSpecificOutput: { hookEventName, permissionDecision, permissionDecisionReason, ...extra },
    });
  if (outcome === "ask") return decision("ask", reason, { additionalContext });
  // Exit 2 blocks whatever becomes of stdout; the JSON keeps the hook's command line out of what the model reads.
  const text = advice ? `${reason}\n\n${advice}` : reason;
  return { ...decision("deny", text), exitCode: 2, stderr: `${text}\n` };
}
