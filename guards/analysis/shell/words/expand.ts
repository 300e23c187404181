/** Turns words into arguments: braces, `~`, variables, substitutions, splitting and wildcards. */
import { once } from "../../../shared/memoize.ts";
import type { Frame } from "../state.ts";
import type { Word } from "../syntax/tree.ts";
import { type Piece, textOf } from "./field.ts";
import { expandTilde } from "./tilde.ts";

const loadSubstitute = once(() => import("./substitute.ts"));

/**
 * With `ext=log`, the words `rm *.$ext` give `["rm", "a.log", "b.log"]`.
 * For a wildcard that selects all of a folder, as `dist/*` does, `emptying` maps each match to that folder.
 */
export async function expandWords(
  words: Word[],
  frame: Frame,
  emptying?: Map<string, string>,
): Promise<string[]> {
  const args: string[] = [];
  for (const written of words) {
    const braced = written.some((part) => part.kind === "text" && !part.quoted && part.text.includes("{"));
    for (const word of braced ? (await import("./braces.ts")).expandBraces(written, frame) : [written]) {
      for (const field of await fieldsOf(word, frame, true)) {
        const isPattern = field.some(({ text, quoted }) => !quoted && /[*?[(]/.test(text));
        const found = isPattern
          ? (await import("./glob.ts")).expandArgument(field, args, frame, emptying)
          : [textOf(field)];
        for (const arg of found) args.push(arg);
      }
    }
  }
  return args;
}

/** A word as one text, neither split nor matched against files: a variable's value, or a heredoc. */
export async function expandText(word: Word, frame: Frame): Promise<string> {
  return (await fieldsOf(word, frame, false)).map(textOf).join(" ");
}

async function fieldsOf(written: Word, frame: Frame, split: boolean): Promise<Piece[][]> {
  const word = expandTilde(written, frame);
  if (word.every((part) => part.kind === "text")) return word.length > 0 ? [word] : [];
  // A substitution's exit status is lost in a command's arguments, and kept in an assignment.
  return (await loadSubstitute()).substitute(
    word,
    split ? { ...frame, followedBy: ";" } : frame,
    split,
  );
}
