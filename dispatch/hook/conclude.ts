/** From what the guards said to a verdict, and what is kept of it. */
import type { Stop, Verdict } from "../../guards/guard.ts";
import { rememberCall } from "../consent/pardons.ts";
import { refusalOf, saveRefusal } from "../consent/refusals.ts";
import { decideAll } from "./decisions.ts";
import { type Decision, occasionOf } from "./disposition.ts";
import type { Judgement } from "./judge.ts";
import { logDecisions } from "./record.ts";
import type { Run } from "./run.ts";
import { noteStop } from "./stops.ts";
import { holdNotes, notesOf, summarise, takeNotes, type TurnNote } from "./summary.ts";
import { verdictOf } from "./verdict.ts";

/** The events inside a turn. A note at any other is shown at once. */
const DURING_A_TURN = ["prompt", "beforeCall", "afterCall", "subagentStart", "subagentStop", "stop"];

export async function conclude(judgements: Judgement[], notices: string[], run: Run): Promise<Verdict> {
  const { what } = run.event;
  let decisions = await decideAll(judgements, occasionOf(what), run);
  if ("retry" in what) decisions = await countStop(decisions, what, run);

  const refusal = what.kind === "beforeCall" ? refusalOf(decisions, run) : undefined;
  if (refusal) await saveRefusal(refusal, run.session);
  const { outcome } = verdictOf(decisions, run);
  if (what.kind === "beforeCall" && outcome !== "block") await rememberCall(decisions, what.call.id, run);
  logDecisions(judgements, decisions, refusal?.code, run);

  const summary = summarise(await notesDue(decisions, outcome === "block", run));
  const notes = [...notices.map((notice) => `Interlock: ${notice}`), summary];
  return verdictOf(decisions, run, { code: refusal?.code, notes });
}

/** The same refusal as the first delivery gave, with nothing kept and nothing else said. */
export async function concludeDuplicate(judgements: Judgement[], run: Run): Promise<Verdict> {
  const decisions = await decideAll(judgements, occasionOf(run.event.what), run);
  return { ...verdictOf(decisions, run, { code: refusalOf(decisions, run)?.code }), advice: "" };
}

/** Notes the stop. With no record of a block there would be no end to them, so the user hears of it instead. */
async function countStop(decisions: Decision[], stop: Stop, run: Run): Promise<Decision[]> {
  const noted = await noteStop(decisions.some(({ disposition }) => disposition === "block"), run);
  if (noted || stop.retryRecorded) return decisions;
  return decisions.map((one) => one.disposition === "block" ? { ...one, disposition: "note" } : one);
}

/** The notes to show now. The others are kept for the turn's end. */
async function notesDue(decisions: Decision[], blocked: boolean, run: Run): Promise<TurnNote[]> {
  const { what } = run.event;
  const notes = notesOf(decisions, run.world.project);
  if (!DURING_A_TURN.includes(what.kind)) return notes;
  // A refused call changes nothing, and a turn that is sent back is judged again when it next ends.
  if (blocked) return await holdNotes(notes.filter(({ news }) => news && what.kind !== "stop"), run);
  return what.kind === "stop" ? [...await takeNotes(run), ...notes] : await holdNotes(notes, run);
}
