/** From what the guards said to a verdict, and what is kept of it. */
import { FEEDBACK_START } from "../../adapters/adapter.ts";
import type { Outcome, Stop, Verdict } from "../../guards/guard.ts";
import { rememberCall } from "../consent/pardons.ts";
import { refusalOf, saveRefusal } from "../consent/refusals.ts";
import { decideAll } from "./decisions.ts";
import { type Decision, interrupts, lossesOf, occasionOf } from "./disposition.ts";
import type { Judgement } from "./judge.ts";
import { logDecisions } from "./record.ts";
import type { Run } from "./run.ts";
import { noteStop } from "./stops.ts";
import { holdNotes, notesOf, summarise, takeNotes, type TurnNote } from "./summary.ts";
import { type Extras, outcomeOn, verdictOf } from "./verdict.ts";

/** The events inside a turn. A note at any other is shown at once. */
const DURING_A_TURN = ["prompt", "beforeCall", "afterCall", "subagentStart", "subagentStop", "stop"];

/** `extras` are said whatever the guards found. */
export async function conclude(judgements: Judgement[], extras: Extras, run: Run): Promise<Verdict> {
  const { what } = run.event;
  let decisions = await decideAll(judgements, occasionOf(what), run);
  if (what.kind === "beforeCall" && decisions.some(interrupts)) {
    const { readAnswers } = await import("../consent/prompt.ts");
    if (await readAnswers(run)) decisions = await decideAll(judgements, "call", run);
  }
  if ("retry" in what) decisions = await countStop(decisions, what, run);
  const isLosing = what.kind === "beforeCall" && decisions.some((one) => lossesOf(one).length > 0);
  if (isLosing && outcomeOn(decisions, run.event) !== "block") {
    decisions = await (await import("../rescue/before-call.ts")).withRescue(decisions, run);
  }

  const outcome = outcomeOn(decisions, run.event);
  const refusal = what.kind === "beforeCall" ? refusalOf(decisions, run) : undefined;
  if (refusal) await saveRefusal(refusal, run.session);
  const goesAhead = what.kind === "beforeCall" && outcome !== "block";
  if (goesAhead) await rememberCall(decisions, what.call.id, run);
  logDecisions(judgements, decisions, refusal?.code, run);

  return verdictOf(decisions, run, {
    code: refusal?.code,
    advice: [...extras.advice ?? [], ...goesAhead ? await howToRecord(decisions, judgements, run) : []],
    notes: [...extras.notes ?? [], summarise(await notesDue(decisions, outcome, run))],
  });
}

/** `check` knows nothing of this conversation, so a change that the user agreed to needs a marker or a trailer. */
async function howToRecord(
  decisions: Decision[],
  judgements: Judgement[],
  { config }: Run,
): Promise<string[]> {
  const agreed = decisions.filter(({ excuse, disposition }) =>
    disposition === "note" && (excuse === "approval" || excuse === "prompt")
  );
  if (agreed.length === 0) return [];
  const { howToAcknowledge } = await import("../diff/trailers.ts");
  return agreed.flatMap(({ guard: id, finding }) => {
    const { guard } = judgements.find(({ guard }) => guard.id === id)!;
    const way = howToAcknowledge(guard, finding, config.markers === "allow");
    return way
      ? [`${FEEDBACK_START}${id}] The user agreed to this. For \`interlock check\` to accept it, ${way}.`]
      : [];
  });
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
async function notesDue(decisions: Decision[], outcome: Outcome, run: Run): Promise<TurnNote[]> {
  const { what } = run.event;
  const notes = notesOf(decisions, run.world.project);
  if (!DURING_A_TURN.includes(what.kind)) return notes;
  if (what.kind === "beforeCall") {
    const about = { call: what.call.id, asked: outcome === "ask" };
    return outcome === "block" ? [] : await holdNotes(notes.map((note) => ({ ...note, ...about })), run);
  }
  if (what.kind !== "stop") return await holdNotes(notes, run);
  // A turn that is sent back is judged again when it next ends, so only its news is kept.
  if (outcome === "block") return await holdNotes(notes.filter(({ news }) => news), run);
  return [...await takeNotes(run), ...notes];
}
