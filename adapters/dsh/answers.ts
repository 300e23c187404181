/** What hooks answered earlier, by dsh's own log. Its sandbox lets a hook read that, but not keep notes of its own. */
import { MB } from "../../guards/shared/limits.ts";
import { asFields, asText, type Fields } from "../../guards/shared/values.ts";
import { isFeedback } from "../common.ts";
import { waitUntil } from "../waiting.ts";
import { rowsOf } from "./log.ts";

/** A Stop hook that began longer ago than this is not the present one. */
const RECENT_MS = 10_000;

/**
 * Whether a Stop hook has sent the agent back in this turn, or undefined when the log cannot say. Waits for the log
 * to show the present hook, and so the final message too.
 */
export async function wasSentBack(log: string): Promise<boolean | undefined> {
  if (!await waitUntil(() => showsStop(log))) return undefined;
  for (const row of rowsOf(log, 32 * MB)) {
    if (row === "cut") break;
    if (row.type === "turn/start") return false;
    const { point, decision } = resultIn(row);
    if (point === "Stop" && (decision === "block" || decision === "deny")) return true;
  }
}

/** What Interlock wrote to standard error before a call that it let through. */
export function saidBefore(callId: string | undefined, log: string): string {
  let said = "";
  for (const row of rowsOf(log, MB)) {
    if (row === "cut") break;
    if (row.type === "tool/call" || row.type === "tool/code-dispatch-start") {
      const { callId: own, subCallId = own } = asFields(row.data);
      if (subCallId === callId) return said;
      said = "";
    }
    const { point, exitCode, stderrSummary } = resultIn(row);
    const text = asText(stderrSummary) ?? "";
    if (point === "PreToolUse" && exitCode === 0 && isFeedback(text)) said = text;
  }
  return "";
}

/** What Interlock wrote to standard error as the last turn ended. */
export function saidAtLastStop(log: string): string {
  let turnsEnded = 0;
  for (const row of rowsOf(log, MB)) {
    if (row === "cut" || row.type === "turn/end" && ++turnsEnded > 1) break;
    const { point, exitCode, stderrSummary } = resultIn(row);
    const text = asText(stderrSummary) ?? "";
    if (point === "Stop" && exitCode === 0 && isFeedback(text)) return text;
  }
  return "";
}

function showsStop(log: string): boolean {
  for (const row of rowsOf(log, MB)) {
    if (row === "cut" || !`${row.type}`.startsWith("hook/")) continue;
    const isRecent = Math.abs(Date.now() - Number(row.time)) < RECENT_MS;
    return isRecent && row.type === "hook/invoked" && asFields(row.data).point === "Stop";
  }
  return false;
}

function resultIn({ type, data }: Fields): Fields {
  return type === "hook/result" ? asFields(data) : {};
}
