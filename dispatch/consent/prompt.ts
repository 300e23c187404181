/** What a person's prompt approves, asks for and rules out. */
import { INSTRUCTIONS } from "../../guards/analysis/situation/situation.ts";
import { afterPrompt } from "../../guards/analysis/situation/user-word/history.ts";
import { isAgreement } from "../../guards/analysis/situation/user-word/instructions.ts";
import { typedSentences } from "../../guards/analysis/situation/user-word/typed-text.ts";
import type { Instruction, Verdict } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { fingerprint } from "../../guards/shared/text.ts";
import type { Run } from "../hook/run.ts";
import { cameFromAnAgent, isInACall } from "./authorship.ts";
import { addPardons } from "./pardons.ts";
import { findRefusal } from "./refusals.ts";

const ANSWER_BYTES = 2 * MB;
const APPROVAL =
  /(?:^|[,;] |\band )(?:(?:please|ok|okay|yes|i|go ahead and)\s+)*`?allow((?:[\s,#]+(?:and )?\d{4}\b)+)/gi;

/** What to tell the agent and the user about the codes in the prompt. */
export type PromptAnswer = Pick<Verdict, "advice" | "note">;

export async function readPrompt(text: string, run: Run): Promise<PromptAnswer[]> {
  if (run.event.agent || await cameFromAnAgent(text, run)) return [];
  return await takeIn(text, isAgreement(text) ? await agentsLastMessage(run) : "", run);
}

/**
 * Takes in what the user has answered through the host's question tool in this turn, which no event brings.
 * Says whether there was anything new.
 */
export async function readAnswers(run: Run): Promise<boolean> {
  const fresh = [];
  for (const entry of (await run.transcript())?.entries({ maxBytes: ANSWER_BYTES }) ?? []) {
    if (entry.kind === "prompt") break;
    if (entry.kind === "answer" && run.session.claim(`answer-${fingerprint(JSON.stringify(entry))}`)) {
      fresh.push(entry);
    }
  }
  for (const { text, question } of fresh.toReversed()) await takeIn(text, question, run);
  return fresh.length > 0;
}

/** `question` is what the agent said before, to which the text may be a bare "yes". */
async function takeIn(text: string, question: string, run: Run): Promise<PromptAnswer[]> {
  const { session, world } = run;
  const standing = session.read<Instruction[]>(INSTRUCTIONS, []);
  const next = afterPrompt(standing, text, question, world.now());
  if (next.length > 0 || standing.length > 0) {
    await session.update<Instruction[]>(INSTRUCTIONS, [], () => next);
  }
  const answers = [];
  for (const code of codesIn(text)) answers.push(await approve(code, text, run));
  return answers;
}

async function agentsLastMessage({ transcript }: Run): Promise<string> {
  for (const entry of (await transcript())?.entries({ maxBytes: MB }) ?? []) {
    if (entry.kind === "message") return entry.text;
    if (entry.kind === "call") break;
  }
  return "";
}

function codesIn(text: string): Set<string> {
  const sentences = typedSentences(text).filter(({ text, doubtful }) => !doubtful && !text.endsWith("?"));
  return new Set(
    sentences.flatMap(({ text }) =>
      [...text.matchAll(APPROVAL)].flatMap(([, codes]) => codes.match(/\d+/g)!)
    ),
  );
}

async function approve(code: string, text: string, run: Run): Promise<PromptAnswer> {
  const refusal = findRefusal(code, run.session);
  const refused = (why: string) => ({ advice: "", note: `Interlock: ${code} approves nothing: ${why}` });
  // "Allow 3000 connections" is no mistyped code.
  if (!refusal) {
    return /^\W*allow \d+\W*$/i.test(text)
      ? refused("no refusal in this session has that code.")
      : { advice: "", note: "" };
  }
  if (await isInACall(code, refusal.at, run)) {
    return refused(
      "the agent used that code in a call of its own. Have it try again, then approve that refusal.",
    );
  }
  await addPardons(
    refusal.findings.map(({ guard, path, subject, verb }) => ({ guard, path, subject, verb, by: "code" })),
    run,
  );
  return {
    advice: `The user approved what Interlock refused with the code ${code}. Repeat that call as it was.`,
    note: "",
  };
}
