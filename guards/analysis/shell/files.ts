/** Records file effects, and keeps the planned disk in step with them. */
import type { FileChange, Removal } from "../../guard.ts";
import { planChange } from "../edits/changes.ts";
import { isKnown } from "../../shared/text.ts";
import { type Frame, pathOf, type ProgramRun, replaceUnset } from "./state.ts";
import { concatenate, knownText, SILENT, type Stream } from "./streams.ts";

type Actor = Frame & Pick<ProgramRun, "command">;

/** Paths that take output without being files. */
const NOT_A_FILE =
  /^(?:[A-Z]:)?\/(?:dev\/(?:null|zero|stdout|stderr|tty|(?:fd|pts|tcp|udp)\/.*)|proc\/self\/fd\/\d+)$/;

export function isFileName(frame: Frame, word: string): boolean {
  return word !== "" && !NOT_A_FILE.test(pathOf(frame, word));
}

/** The content of the file that a word names. `-` is standard input. */
export function openFile(frame: Frame, word: string): Stream {
  if (word === "-" || word === "/dev/stdin") return frame.stdin;
  return frame.analysis.pipes.get(word) ?? frame.analysis.disk.open(pathOf(frame, word));
}

/** Whether this command line, or the session before it, wrote the script. Any other is the project's own. */
export async function isNewScript(frame: Frame, word: string): Promise<boolean> {
  const { disk, world } = frame.analysis;
  const path = disk.real(pathOf(frame, word));
  return disk.lastChange(path) !== undefined || isKnown(path) && await world.isOwnScript?.(path) === true;
}

/**
 * Records a write.
 * `content` is the added text for `append`, and else the whole new text. Call `settle` on it first.
 */
export function writeFile(actor: Actor, word: string, how: FileChange["how"], content: Stream): void {
  if (!isFileName(actor, word)) return;
  const { disk, effects, world: { files } } = actor.analysis;
  const spelled = pathOf(actor, word);
  const path = disk.real(spelled);
  const kept = how === "append" && disk.kind(path) ? disk.open(path) : SILENT;
  // A file that is removed and written again is compared with what it was.
  const origin = disk.origin(path) ?? path;
  const view = {
    ...files,
    real: () => path,
    read: () => isKnown(origin) ? files.read(origin) : undefined,
    stat: () => isKnown(origin) ? files.stat(origin) : undefined,
  };
  const change = planChange(view, {
    spelled,
    how,
    written: content.supplied,
    source: how === "overwrite" ? content.source : undefined,
    previous: disk.lastChange(path),
    result: () => knownText(concatenate([kept, content])),
    origin: { by: "shell", command: actor.command },
  });
  effects.push(change);
  disk.plan(path, { kind: "file", change });
}

export function removePath(
  actor: Actor & Pick<ProgramRun, "emptying">,
  word: string,
  recursive: boolean,
): void {
  if (word === "") return;
  const { disk, effects } = actor.analysis;
  const spelled = pathOf(actor, word);
  const path = /\/\.?$/.test(word) ? disk.real(spelled) : disk.entry(spelled);
  const removal: Removal = {
    kind: "removal",
    path,
    recursive,
    origin: { by: "shell", command: actor.command },
  };
  const emptying = actor.emptying.get(word);
  if (emptying !== undefined) removal.emptying = disk.real(emptying);
  // If OUT is unset, `rm -r $OUT/*` empties `/`.
  const ifUnset = isKnown(word) ? "" : replaceUnset(actor, word, () => "").replace(/\/\*$/, "/");
  if (ifUnset !== "" && isKnown(pathOf(actor, ifUnset))) removal.pathIfUnset = pathOf(actor, ifUnset);
  effects.push(removal);
  if (recursive || disk.kind(path) !== "folder") disk.plan(path, { kind: "gone" });
}
