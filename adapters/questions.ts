/** What the user answered when the agent asked through the host's question tool. */
import { asFields, asList, asText, isFields, parseJson } from "../guards/shared/values.ts";
import type { Entry } from "../guards/guard.ts";

const QUESTION_TOOLS = ["AskUserQuestion", "ask_user", "ask_user_question", "question", "request_user_input"];

/**
 * A result is `User responded: Yes`, or JSON whose `answers` are listed in order or keyed by each question's number,
 * id or text. `recorded` stands in for those where the host keeps them beside the result.
 */
export function answersTo(
  { call, result, at }: Extract<Entry, { kind: "call" }>,
  recorded?: unknown,
): Entry[] {
  if (!QUESTION_TOOLS.includes(call.tool) || !result || !["ok", "unknown"].includes(result.status)) return [];
  const input = asFields(call.input);
  const questions = asList(input.questions ?? [input]).map(asFields);
  const inWords = /^User (?:responded|selected):\s+([^]*)/.exec(result.output)?.slice(1);
  const answers = recorded ?? inWords ?? asFields(parseJson(result.output)).answers;
  return Object.entries(isFields(answers) ? answers : asList(answers)).flatMap(([key, answer]): Entry[] => {
    const asked = questions.find(({ id, question }, index) => [id, question, `${index}`].includes(key));
    const text = textsIn(answer).join("\n");
    return text
      ? [{ kind: "answer", text, question: asText(asked?.question ?? asked?.message) ?? "", at }]
      : [];
  });
}

function textsIn(answer: unknown): string[] {
  const { answers, selected, custom } = asFields(answer);
  return [answer, answers, selected, custom].flat().flatMap((part) => asText(part) || []);
}
