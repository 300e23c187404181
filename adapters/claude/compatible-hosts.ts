/**
 * Cursor and Copilot CLI load Claude Code's settings, and send payloads of their own.
 * What can be understood of a call is judged. The rest passes, so that their users are not locked out.
 */
import { asFields, asText, attempt, type Fields, parseJson } from "../../guards/shared/values.ts";
import type { EventDetail } from "../../guards/guard.ts";
import { actionOf } from "./tools.ts";

/** Fields that Claude Code never sends. */
const FOREIGN_FIELDS = ["cursor_version", "conversation_id", "workspace_roots", "toolName", "sessionId"];
const FOREIGN_INPUTS = ["path", "old_str", "file_text", "input", "patch"];

export function isFromCompatibleHost(payload: Fields): boolean {
  const isStampedCall = "tool_name" in payload && "timestamp" in payload && !("tool_use_id" in payload);
  return FOREIGN_FIELDS.some((name) => name in payload) || isStampedCall || isForeignEdit(payload);
}

function isForeignEdit(payload: Fields): boolean {
  const input = asFields(payload.tool_input);
  if (payload.tool_name !== "Edit" && payload.tool_name !== "Write") return false;
  return !("file_path" in input) && FOREIGN_INPUTS.some((name) => name in input);
}

export function readCompatibleEvent(eventName: string, payload: Fields): EventDetail {
  if (eventName !== "PreToolUse") return { kind: "nothing" };
  const tool = asText(payload.tool_name ?? payload.toolName) ?? "";
  const given = payload.tool_input ?? payload.toolArgs;
  const input = asFields(typeof given === "string" ? parseJson(given) : given);
  const action = attempt(() => actionOf(ownNameOf(tool), input)) ?? { kind: "other" };
  return { kind: "beforeCall", call: { tool, input, action } };
}

/** Their subagents and models are not Claude Code's, so only shell and file tools have a counterpart. */
function ownNameOf(tool: string): string {
  if (/^(?:shell|bash)$/i.test(tool)) return "Bash";
  return ["Edit", "Write", "PowerShell"].includes(tool) ? tool : "";
}
