/** Sends an agent back at most once a turn. Not every host caps the loop or flags a retry, so this keeps count. */
import { MB } from "../../guards/shared/limits.ts";
import type { Stop } from "../../guards/guard.ts";
import type { Run } from "./run.ts";

/** Blocks in a row after which the agent may stop, even if each seemed to be in a new turn. */
const MAX_STREAK = 6;

/** `turn` is the one last blocked ("" when unknown), and `streak` counts the blocks since a stop went through. */
const NEVER_BLOCKED = { turn: "", streak: 0 };

/** Stands in `turn` once a prompt has ended the turn that was blocked. */
const TURN_OVER = "over";

/** How far back the transcript is read for the turn's prompt, and for its final message. */
const SCAN_BYTES = { prompt: 8 * MB, message: 4 * MB };

function keyOf({ event }: Run): string {
  return `stops-${event.agent?.id || "main"}`;
}

/** Completes what the host left out of a stop: whether it is a retry, and the final message. */
export async function completeStop<Given extends Stop>(stop: Given, run: Run): Promise<Given> {
  const message = stop.message || await lastMessage(run);
  return { ...stop, message, retry: stop.retry || await alreadyBlocked(run) };
}

/** Notes how a stop was answered. False when a block could not be noted, and so must not be given. */
export async function noteStop(blocked: boolean, run: Run): Promise<boolean> {
  if (!blocked && run.session.read(keyOf(run), NEVER_BLOCKED).streak === 0) return true;
  const turn = blocked ? await turnOf(run) : "";
  const saved = await run.session.update(
    keyOf(run),
    NEVER_BLOCKED,
    (last) => blocked ? { turn, streak: last.streak + 1 } : { ...last, streak: 0 },
  );
  return saved !== undefined;
}

/** Where the host does not number its turns, a person's prompt is the sign of a new one. */
export async function notePrompt(run: Run): Promise<void> {
  if (run.event.turnId !== undefined) return;
  const last = run.session.read(keyOf(run), NEVER_BLOCKED);
  if (last.turn === "" && last.streak === 0) return;
  await run.session.update(keyOf(run), NEVER_BLOCKED, ({ streak }) => ({ turn: TURN_OVER, streak }));
}

async function alreadyBlocked(run: Run): Promise<boolean> {
  const last = run.session.read(keyOf(run), NEVER_BLOCKED);
  if (last.streak >= MAX_STREAK) return true;
  if (last.turn === TURN_OVER) return false;
  const turn = last.turn && await turnOf(run);
  return turn ? turn === last.turn : last.streak > 0;
}

async function turnOf(run: Run): Promise<string> {
  if (run.event.turnId) return run.event.turnId;
  for (const entry of (await run.transcript())?.entries({ maxBytes: SCAN_BYTES.prompt }) ?? []) {
    if (entry.kind === "prompt") return entry.id;
  }
  return "";
}

/** A message from before the turn's last call, prompt or feedback is not its final one. */
async function lastMessage(run: Run): Promise<string> {
  for (const entry of (await run.transcript())?.entries({ maxBytes: SCAN_BYTES.message }) ?? []) {
    if (entry.kind === "message") return entry.text;
    if (entry.kind === "call" && entry.call.action.kind === "report") return entry.call.action.text;
    if (entry.kind === "call" || entry.kind === "prompt") break;
  }
  return "";
}
