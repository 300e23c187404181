/** Finds the two labelled answers of a closing report in free text. */
import { quote } from "../../shared/text.ts";

export const LABELS = {
  changed: "Changed outside the literal request",
  problems: "Known problems not fixed",
};

type Topic = keyof typeof LABELS;

/** Both answers, as lists; or what is wrong with the report. */
export type ClosingReport = { answers: Record<Topic, string[]> } | { fault: string };

interface Label {
  topic: Topic;
  /** Its extent, with the markup before it and the colon or dash after it. */
  start: number;
  end: number;
}

const WORDS = /(changed outside (?:of )?(?:the )?literal request)|known problems? not fixed/gi;
/** What may open a label's line: a heading sign, a bullet, a number, emphasis. */
const LINE_OPENING = /(?:^|\n)[ \t#>*_`+•-]{0,16}(?:\d{1,2}[.)][ *_`]{0,8})?$/;
const SEPARATOR = /^[*_` \t]{0,8}(?::|[\u2013\u2014]|-(?![a-z]))[*_`]{0,3}/i;
const LINE_END = /^[*_`# \t]{0,16}(?:\n|$)/;
const BULLET = /^[ \t]*(?:[-*+•]|\d{1,2}[.)])[ \t]+/;
const ANSWER_CHARS = 8000;

export function readReport(text: string, maxDistance: number): ClosingReport {
  const labels = [...text.matchAll(WORDS)].flatMap((match) => labelAt(text, match) ?? []);
  const answered = labels.map((label, index) => {
    const end = Math.min(labels[index + 1]?.start ?? text.length, label.end + ANSWER_CHARS);
    return { ...label, items: itemsOf(text.slice(label.end, end)) };
  }).filter(({ items }) => items.length > 0);

  // The last pair counts, since an agent that was sent back writes its report again.
  for (let index = answered.length - 1; index > 0; index--) {
    const [first, second] = [answered[index - 1], answered[index]];
    if (first.topic === second.topic || second.start - first.end > maxDistance) continue;
    const [changed, problems] = first.topic === "changed" ? [first, second] : [second, first];
    return { answers: { changed: changed.items, problems: problems.items } };
  }

  const faults = (["changed", "problems"] as const).flatMap((topic) => {
    if (answered.some((label) => label.topic === topic)) return [];
    const present = labels.some((label) => label.topic === topic);
    return `"${LABELS[topic]}:" ${present ? "has no answer" : "is missing"}`;
  });
  return { fault: faults.join(", and ") || `its two labels are more than ${maxDistance} characters apart` };
}

/** The label that these words are, unless a sentence merely mentions them. */
function labelAt(text: string, { 0: words, 1: changed, index }: RegExpExecArray): Label | undefined {
  const before = text.slice(Math.max(0, index - 32), index);
  const after = text.slice(index + words.length, index + words.length + 32);
  const opening = LINE_OPENING.exec(before)?.[0];
  if (opening === undefined && /["'`“‘][*_]{0,3}$/.test(before)) return undefined;

  // A label that has a line to itself is a heading, and needs no colon.
  const closing = SEPARATOR.exec(after) ?? (opening === undefined ? null : LINE_END.exec(after));
  if (!closing) return undefined;
  return {
    topic: changed ? "changed" : "problems",
    start: index - (opening?.length ?? 0),
    end: index + words.length + closing[0].length,
  };
}

/** The paragraph or list that follows a label, one item a line. */
function itemsOf(section: string): string[] {
  const items: string[] = [];
  let afterGap = false;
  for (const line of section.split("\n")) {
    if (/^(?:#{1,6} |\W{0,4}harness-friction:)/i.test(line)) break;
    if (afterGap && items.length > 0 && !BULLET.test(line) && line.trim() !== "") break;
    afterGap = line.trim() === "";
    const item = quote(line.replace(BULLET, ""), ANSWER_CHARS);
    const isPlaceholder = /^<[^<>]*>\W*$/.test(item);
    if (/[\p{L}\p{N}]/u.test(item) && !isPlaceholder) items.push(item);
  }
  return items;
}

/** What the agent said about tooling that got in its way. */
export function frictionNotes(text: string): string[] {
  return [...text.matchAll(/harness-friction:[*_`]{0,3}([^\n]*)/gi)].map((match) => match[1].trim())
    .filter((note) => note !== "");
}
