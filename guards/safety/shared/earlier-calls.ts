/** What the session's record shows of the calls before this one. */
import type { Call, CallResult, Context } from "../../guard.ts";
import { MB } from "../../shared/limits.ts";

const SCAN_BYTES = 8 * MB;

/** The finished calls of these kinds, newest first. */
export async function earlierCalls(
  only: Call["action"]["kind"][],
  { transcript }: Context,
): Promise<{ call: Call; result: CallResult }[]> {
  return [...(await transcript())?.entries({ only, maxBytes: SCAN_BYTES }) ?? []].flatMap((entry) =>
    entry.kind === "call" && entry.result && entry.result.status !== "refused"
      ? { call: entry.call, result: entry.result }
      : []
  );
}

/** The result of the latest shell call whose text matches. */
export async function lastResultOf(command: RegExp, context: Context): Promise<CallResult | undefined> {
  const calls = await earlierCalls(["shell"], context);
  return calls.find(({ call: { action } }) => action.kind === "shell" && command.test(action.script))?.result;
}
