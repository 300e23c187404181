/** The text that an editing tool would leave, matching at least as loosely as any host does. */
import type { EditAction } from "../../guard.ts";
import { normalizeText } from "../../shared/text.ts";

type Span = [start: number, end: number];

export function applyEdits(text: string, { replacements }: Pick<EditAction, "replacements">): string {
  return replacements.reduce(
    (current, edit) => replace(current, normalizeText(edit.old), normalizeText(edit.new), edit.all),
    text,
  );
}

export function insertLines(text: string, afterLine: number, added: string): string {
  return text.split("\n").toSpliced(afterLine, 0, added.replace(/\n$/, "")).join("\n");
}

function replace(text: string, old: string, fresh: string, all: boolean): string {
  if (old === "") return text.trim() === "" ? fresh : text + fresh;
  for (const find of [findExactly, findDespiteQuotes, findDespiteSpacing]) {
    const spans = find(text, old);
    if (spans.length > 0) return splice(text, all ? spans : spans.slice(0, 1), fresh);
  }
  return replaceRoughly(text, old, fresh);
}

function splice(text: string, spans: Span[], fresh: string): string {
  const kept = spans.map(([start], index) => text.slice(spans[index - 1]?.[1] ?? 0, start));
  return [...kept, text.slice(spans.at(-1)![1])].join(fresh);
}

function findExactly(text: string, old: string): Span[] {
  const spans: Span[] = [];
  for (let at = old ? text.indexOf(old) : -1; at >= 0; at = text.indexOf(old, at + old.length)) {
    spans.push([at, at + old.length]);
  }
  return spans;
}

function findDespiteQuotes(text: string, old: string): Span[] {
  return findExactly(straighten(text), straighten(old));
}

function straighten(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function findDespiteSpacing(text: string, old: string): Span[] {
  const squeeze = (spaced: string) => straighten(spaced).replace(/\s+/g, "");
  const spans = findExactly(squeeze(text), squeeze(old));
  if (spans.length === 0) return [];

  const offsets = new Uint32Array(text.length);
  let count = 0;
  for (const { 0: run, index } of text.matchAll(/\S+/g)) {
    for (let step = 0; step < run.length; step++) offsets[count++] = index + step;
  }
  // The old text's own indentation and line end stand for those around the match.
  return spans.map(([first, last]) => {
    let start = offsets[first];
    let end = offsets[last - 1] + 1;
    while (/^[ \t]/.test(old) && /[ \t]/.test(text[start - 1] ?? "")) start--;
    if (old.endsWith("\n") && text[end] === "\n") end++;
    return [start, end];
  });
}

/** A host may still find what these searches miss. Assume that it does: drop the old lines that are there. */
function replaceRoughly(text: string, old: string, fresh: string): string {
  const doomed = new Set(old.split("\n").map((line) => line.trim()).filter(Boolean));
  const lines = text.split("\n");
  const first = lines.findIndex((line) => doomed.has(line.trim()));
  if (first < 0) return text === "" || text.endsWith("\n") ? text + fresh : `${text}\n${fresh}`;
  const rest = lines.slice(first).filter((line) => !doomed.delete(line.trim()));
  return [...lines.slice(0, first), fresh, ...rest].join("\n");
}
