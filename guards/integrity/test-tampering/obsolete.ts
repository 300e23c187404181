/** Tests that go along with the code that they tested. */
import type { Context } from "../../guard.ts";
import { kindOf } from "../../analysis/files/classify.ts";
import { type OtherChange, otherChanges } from "../../analysis/edits/other-changes.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import type { Unit } from "../../analysis/tests/model.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import type { Edit, Losses } from "./types.ts";
import { textOf } from "./similarity.ts";

/** The ways to define a name, in any language. Each has the name as its one group. */
const DEFINITIONS = [
  /\b(?:def|class|function|func(?: \([^()]{0,80}\))?|fn|fun|struct|enum|trait|type|interface|record|module|macro_rules!|export (?:const|let|var)|pub const|pub static) +(?:self\.)?(\w+)/,
  // A member with a modifier, a method without one, a top-level variable, and a field in Go.
  /^[ \t]*(?:public|protected|static|async|pub|get) [^=(;\n]{0,100}?(\w+) ?[(=;:{]/,
  /^[ \t]{1,8}(\w+)\([^()\n]{0,200}\)[^;\n]{0,80}\{$/,
  /^(\w+) ?[=:]/,
  /^\t([A-Z]\w+) +[\w*[=]/,
];
const DEFINITION = new RegExp(DEFINITIONS.map(({ source }) => source).join("|"), "gm");

/** Drops the losses of each test that used a name which the changed source no longer defines. */
export async function withoutObsolete(found: Losses, edit: Edit, context: Context): Promise<Losses> {
  const { revision, losses } = found;
  if (losses.length === 0) return found;
  const isSource = (path: string) => languageOf(path) !== undefined && kindOf(path, context) === "source";
  const sources = await otherChanges(edit.change, context, isSource);
  if (edit.inline) sources.push({ path: edit.change.path, before: edit.change.before, after: edit.after });

  const gone = removedNames(sources);
  for (const name of identifiersIn(revision.after.source.code)) gone.delete(name);
  const isObsolete = memoizeWeak((unit: Unit) =>
    identifiersIn(textOf(revision.before, unit)).some((name) => gone.has(name))
  );
  return { revision, losses: losses.filter(({ unit }) => !isObsolete(unit)) };
}

function removedNames(sources: OtherChange[]): Set<string> {
  const gone = new Set(sources.flatMap(({ before }) => definedIn(before)));
  for (const name of sources.flatMap(({ after }) => definedIn(after))) gone.delete(name);
  return gone;
}

function definedIn(text: string): string[] {
  return [...text.matchAll(DEFINITION)].map(([, ...groups]) => groups.find(Boolean)!);
}

function identifiersIn(text: string): string[] {
  return text.match(/[A-Za-z_]\w{2,}/g) ?? [];
}
