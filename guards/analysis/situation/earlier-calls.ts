/** What the session's record shows of the calls before this one. */
import type { Call, CallResult, Effect, SituationInput } from "../../guard.ts";
import { LimitError, MB } from "../../shared/limits.ts";
import { resolvePath } from "../../shared/paths.ts";
import { analyseShell } from "../shell/analyse.ts";

const SCAN_BYTES = 8 * MB;
/** Working out a call's effects takes time, so only this many of the latest are looked into. */
const MAX_ANALYSED = 20;

/** The finished calls of these kinds, newest first. */
export async function earlierCalls(
  only: Call["action"]["kind"][],
  { transcript }: SituationInput,
): Promise<{ call: Call; cwd?: string; result: CallResult }[]> {
  return [...(await transcript())?.entries({ only, maxBytes: SCAN_BYTES }) ?? []].flatMap((entry) =>
    entry.kind === "call" && entry.result && entry.result.status !== "refused"
      ? { ...entry, result: entry.result }
      : []
  );
}

/** The result of the latest shell call whose text matches. */
export async function lastResultOf(text: RegExp, input: SituationInput): Promise<CallResult | undefined> {
  const calls = await earlierCalls(["shell"], input);
  return calls.find(({ call: { action } }) => action.kind === "shell" && text.test(action.script))?.result;
}

/** The effects of the latest shell calls whose text matches and whose result is accepted, as they would be now. */
export async function earlierEffects(
  text: RegExp,
  input: SituationInput,
  accepts = (_: CallResult) => true,
): Promise<Effect[]> {
  const effects: Effect[][] = [];
  for (const { call: { action }, cwd = ".", result } of await earlierCalls(["shell"], input)) {
    if (effects.length >= MAX_ANALYSED) break;
    if (action.kind !== "shell" || !text.test(action.script) || !accepts(result)) continue;
    try {
      effects.push(await analyseShell(action, input.files.real(resolvePath(input.cwd, cwd)), input));
    } catch (error) {
      // A call that is too large to follow shows nothing, unless it is the hook's own time that ran out.
      input.checkDeadline();
      if (!(error instanceof LimitError)) throw error;
    }
  }
  return effects.flat();
}
