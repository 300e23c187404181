/** What stream editors share: they print a changed text, or put it back in place. */
import { isKnown } from "../../../shared/text.ts";
import { attempt } from "../../../shared/values.ts";
import { openFile, writeFile } from "../files.ts";
import { pathOf, type ProgramRun } from "../state.ts";
import { computed, concatenate, deferred, knownText, settle, type Stream } from "../streams.ts";

/** Gives the new text. It may throw, which makes the result unknown. */
export type Transform = (text: string) => string | undefined;

/** The transformed text of the named files, or of the standard input when there are none. */
export function filtered(run: ProgramRun, words: string[], transform: Transform, script = ""): Stream {
  const input = words.length === 0 ? run.stdin : concatenate(words.map((word) => openFile(run, word)));
  return deferred(async () => transformed(run, await settle(input), ifKnown(run, transform), script));
}

/** Edits each file in place. With a `backup` suffix, the old text stays under that name. */
export function editInPlace(
  run: ProgramRun,
  words: string[],
  transform: Transform,
  script: string,
  backup = "",
): void {
  const { disk } = run.analysis;
  const edit = ifKnown(run, transform);
  for (const word of words) {
    const path = pathOf(run, word);
    if (disk.kind(path) === "folder") continue;
    const content = transformed(run, openFile(run, word), edit, script);
    if (backup !== "") disk.plan(disk.entry(path + backup), { kind: "copy", of: disk.real(path) });
    writeFile(run, word, "edit", { ...content, supplied: script });
  }
}

/** The transform, or undefined if any argument is unknown, since the result then cannot be predicted. */
function ifKnown({ args }: ProgramRun, transform: Transform): Transform | undefined {
  return args.every((arg) => isKnown(arg)) ? transform : undefined;
}

function transformed(
  run: ProgramRun,
  input: Stream,
  transform: Transform | undefined,
  script: string,
): Stream {
  return computed(() => {
    run.analysis.world.checkDeadline();
    const text = transform && knownText(input);
    return text === undefined ? undefined : attempt(() => transform?.(text));
  }, input.supplied + script);
}
