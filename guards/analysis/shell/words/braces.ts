/** Brace expansion: `a{b,c}` and `{1..3}`. */
import { type Frame, unknown } from "../state.ts";
import type { Word, WordPart } from "../syntax/tree.ts";

/** A longer range, such as `{1..100000}`, is not expanded: it becomes one unknown item. */
const MAX_RANGE = 1000;

/** `a{b,c}` gives the words `ab` and `ac`, and `{1..3}` gives `1`, `2` and `3`. */
export function expandBraces(word: Word, frame: Frame): Word[] {
  const done: Word[] = [];
  const pending = [word.flatMap(splitAtBraces)];
  for (let parts; (parts = pending.pop());) {
    frame.analysis.disk.spend(Math.ceil(parts.length / 8));
    const group = findGroup(parts);
    if (!group) done.push(joined(parts));
    for (const choice of group?.choices.reverse() ?? []) {
      pending.push([...parts.slice(0, group!.open), ...choice, ...parts.slice(group!.close + 1)]);
    }
  }
  return done;
}

function splitAtBraces(part: WordPart): WordPart[] {
  if (part.kind !== "text" || part.quoted) return [part];
  return part.text.split(/([{,}])/).filter((text) => text !== "").map((text) => ({ ...part, text }));
}

function joined(parts: Word): Word {
  const word: Word = [];
  for (const part of parts) {
    const last = word.at(-1);
    if (bareText(part) && bareText(last)) word[word.length - 1] = bare(bareText(last) + bareText(part));
    else word.push(part);
  }
  return word;
}

/** The leftmost pair of braces that expands. */
function findGroup(parts: Word): { open: number; close: number; choices: Word[] } | undefined {
  const opened: number[][] = [];
  let best: { cuts: number[]; range?: Word[] } | undefined;
  for (const [at, part] of parts.entries()) {
    const text = bareText(part);
    if (text === "{") opened.push([at]);
    else if (text === ",") opened.at(-1)?.push(at);
    else if (text === "}" && opened.length > 0) {
      const cuts = [...opened.pop()!, at];
      if (best && best.cuts[0] < cuts[0]) continue;
      const range = at === cuts[0] + 2 ? rangeOf(bareText(parts[at - 1])) : undefined;
      if (cuts.length > 2 || range) best = { cuts, range };
    }
  }
  if (!best) return undefined;
  const { cuts, range } = best;
  const choices = range ?? cuts.slice(1).map((cut, index) => parts.slice(cuts[index] + 1, cut));
  return { open: cuts[0], close: cuts.at(-1)!, choices };
}

function rangeOf(text: string): Word[] | undefined {
  const range = /^(?:(-?\d+)\.\.(-?\d+)|([a-zA-Z])\.\.([a-zA-Z]))(?:\.\.-?(\d+))?$/.exec(text);
  if (!range) return undefined;
  const [, first, last, firstLetter, lastLetter, stride] = range;
  const [from, to] = first
    ? [Number(first), Number(last)]
    : [firstLetter.charCodeAt(0), lastLetter.charCodeAt(0)];
  const step = (Number(stride) || 1) * (to < from ? -1 : 1);
  const length = Math.floor((to - from) / step) + 1;
  if (!(length <= MAX_RANGE)) return [[{ kind: "text", text: unknown(`{${text}}`), quoted: true }]];
  const width = first && /^0\d|\.0\d/.test(text) ? Math.max(first.length, last.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = from + index * step;
    return [bare(first ? String(value).padStart(width, "0") : String.fromCharCode(value))];
  });
}

function bareText(part: WordPart | undefined): string {
  return part?.kind === "text" && !part.quoted ? part.text : "";
}

function bare(text: string): WordPart {
  return { kind: "text", text, quoted: false };
}
