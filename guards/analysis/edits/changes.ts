/** Builds file-change effects, whose texts are read and computed only when a guard asks for them. */
import { multisetDifference } from "../../shared/collections.ts";
import type { FileChange, Files } from "../../guard.ts";
import { isTooBig } from "../files/size.ts";
import { normalizeText } from "../../shared/text.ts";
import { once } from "../../shared/memoize.ts";

export interface ChangePlan extends Pick<FileChange, "spelled" | "written" | "how" | "source" | "origin"> {
  /** The text afterwards, or undefined when it cannot be known. Call `before` only if the result needs it. */
  result(before: () => string): string | undefined;
  /** An earlier change to the same file in this call, which this one starts from. */
  previous?: FileChange;
}

export function planChange(files: Files, { result, previous, ...plan }: ChangePlan): FileChange {
  const path = files.real(plan.spelled);
  const before = once(() => previous ? previous.after ?? previous.before : files.read(path) ?? "");
  const after = once(() => {
    if (previous && plan.how !== "overwrite" && previous.after === undefined) return undefined;
    const text = result(before);
    return text === undefined ? undefined : normalizeText(text);
  });
  return {
    kind: "change",
    ...plan,
    path,
    existed: previous !== undefined || files.stat(path) !== undefined,
    get before(): string {
      return before();
    },
    get after(): string | undefined {
      return after();
    },
  };
}

/** For a guard that can judge what is written on its own: a file too big to read counts as empty, with an unknown result. */
export function readableSides(change: FileChange, files: Files): Pick<FileChange, "before" | "after"> {
  return isTooBig(change.path, files) ? { before: "", after: undefined } : change;
}

/** The lines of `after` that `before` lacks. A line that only moved is not new; a further copy of one is. */
export function addedLines(before: string, after: string): { line: number; text: string }[] {
  const linesOf = (whole: string) => whole.split("\n").map((text, index) => ({ line: index + 1, text }));
  return multisetDifference(linesOf(before), linesOf(after), ({ text }) => text);
}
