/** Turns the loosenings of one configuration file into objections, less those that are a move or an undo. */
import { addedLines } from "../../analysis/edits/changes.ts";
import { establishedText } from "../../analysis/edits/established.ts";
import { bestMarker } from "../../analysis/markers.ts";
import { readSettings } from "../../analysis/settings/read.ts";
import type { Setting } from "../../analysis/settings/setting.ts";
import type { Context, FileChange, Move, Objection, Removal } from "../../guard.ts";
import { once } from "../../shared/memoize.ts";
import { parentOf } from "../../shared/paths.ts";
import { type ConfigFile, configFileAt } from "./files.ts";
import type { Loosening, SettingsChange } from "./loosening.ts";
import { committedFiles } from "./selection.ts";

/** What a guard looks for, and how it words the way forward. */
export interface GateRules {
  compare(change: SettingsChange): Promise<Loosening[]>;
  marker: string;
  hint: string;
}

export async function reviewSettings(
  change: FileChange,
  rules: GateRules,
  context: Context,
): Promise<Objection[]> {
  const { path, origin, after = "" } = change;
  const found = await looseningsIn(change, rules, context);
  if (found.length === 0) return [];

  const hasComments = !/(?:\.json|\.nycrc|\.c8rc)$/.test(path);
  const comments = addedLines(change.before, after).map(({ text }) => commentIn(text));
  if (origin.by === "shell") comments.push(...origin.command.script.comments);
  const marker = {
    name: rules.marker,
    where: "in a comment beside it",
    found: bestMarker(comments, [rules.marker]),
  };
  return found.map(({ grade, message, subject, line, act = { verb: "disable", targets: [subject] } }) => ({
    kind: "objection",
    grade,
    message,
    hint: rules.hint,
    subject,
    act,
    path,
    line,
    marker: hasComments ? marker : undefined,
  }));
}

/** Judges each CI file that is removed, or moved to where nothing reads it, as if it were emptied. */
export async function reviewRemoval(
  effect: Removal | Move,
  rules: GateRules,
  context: Context,
): Promise<Objection[]> {
  const from = effect.kind === "move" ? effect.from : effect.path;
  const objections: Objection[] = [];
  for (const path of await context.git.committedUnder(from) ?? []) {
    const isWrittenAgain = context.effects.slice(context.effects.indexOf(effect) + 1)
      .some((later) => later.kind === "change" && later.path === path);
    const isStillRead = effect.kind === "move" &&
      configFileAt(effect.to + path.slice(from.length))?.tool === "ci";
    const before = configFileAt(path)?.tool === "ci" && !isWrittenAgain && !isStillRead &&
      context.files.read(path);
    if (!before) continue;
    const texts = { before, after: "", written: "" };
    const change: FileChange = {
      kind: "change",
      path,
      spelled: path,
      existed: true,
      how: "overwrite",
      origin: effect.origin,
      ...texts,
    };
    for (const objection of await reviewSettings(change, rules, context)) {
      const marker = objection.marker && { ...objection.marker, where: "in a comment in the shell command" };
      objections.push({ ...objection, act: { verb: "delete", targets: [path] }, marker });
    }
  }
  return objections;
}

async function looseningsIn(
  change: FileChange,
  { compare }: GateRules,
  context: Context,
): Promise<Loosening[]> {
  const file = configFileAt(change.path)!;
  const isCi = file.tool === "ci";
  const folder = isCi ? context.project.locate(change.path)!.root : parentOf(change.path);
  const byKind = once(() => committedFiles(folder, context));
  const committed: SettingsChange["committed"] = async (kind) => (await byKind())?.[kind];
  const after = await settingsIn(change.after ?? "", file);

  async function since(text: string): Promise<Loosening[]> {
    const before = await settingsIn(text, file);
    // A file that does not parse stops the run by itself.
    return before && after ? await compare({ before, after, isNew: text === "", isCi, committed }) : [];
  }

  let found = await since(change.before);
  const established = found.length > 0 ? await establishedText(change, context) : change.before;
  if (established !== change.before) {
    const subjects = new Set(found.map(({ subject }) => subject));
    found = (await since(established)).filter(({ subject }) => subjects.has(subject));
  }
  return notMoved(found, change, context);
}

async function settingsIn(text: string, { format, tool }: ConfigFile): Promise<Setting[] | undefined> {
  const settings = await readSettings(text, format);
  return settings?.map((each) => tool ? { ...each, key: `${tool}.${each.key}` } : each);
}

async function notMoved(found: Loosening[], change: FileChange, context: Context): Promise<Loosening[]> {
  if (!found.some(({ movedTo, movedFrom }) => movedTo ?? movedFrom)) return found;
  const related = await context.situation.relatedChange();
  const others = await related.changedFiles((path) =>
    path !== change.path && configFileAt(path) !== undefined
  );
  return found.filter(({ movedTo, movedFrom }) =>
    !others.some(({ before, after }) =>
      movedTo ? after.includes(movedTo) && !before.includes(movedTo) : movedFrom && before.includes(movedFrom)
    )
  );
}

function commentIn(line: string): string {
  return /(?:#|\/\/|\/\*|<!--|^\s*;).*/.exec(line.replace(/"[^"]*"|'[^']*'/g, "_"))?.[0] ?? "";
}
