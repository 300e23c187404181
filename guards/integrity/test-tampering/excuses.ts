/** Losses that cost the project nothing: of drafts, of tests that moved, of tests whose subject is gone. */
import type { Context } from "../../guard.ts";
import { kindOf } from "../../analysis/classify.ts";
import { type OtherChange, otherChanges } from "../../analysis/elsewhere.ts";
import { type Language, languageOf } from "../../analysis/source/languages.ts";
import { type Check, isLive, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import type { Edit } from "./judge.ts";
import { checkLikeness, checkWords, likeness, pairByKey, textOf, unitWords, valuesOf } from "./likeness.ts";
import { type Loss, lossesIn } from "./losses.ts";
import { type Revision, revisionOf } from "./revision.ts";

export interface Losses {
  /** The comparison that they come from. */
  revision: Revision;
  losses: Loss[];
}

/** Narrows an edit's losses to those that matter. This is the only part that asks git. */
export async function realLosses(found: Losses, edit: Edit, context: Context): Promise<Losses> {
  const isDiff = edit.change.origin.by === "diff";
  const { revision, losses } = await ofCommitted(found, edit, context);
  if (losses.length === 0) return { revision, losses };

  const others = await otherChanges(
    edit.change,
    context,
    (path) => languageOf(path) !== undefined && isWanted(path),
  );
  const holdsTests = ({ path }: { path: string }) =>
    languageOf(path) === edit.language && (edit.language === "rust" || kindOf(path, context) === "test");
  const gains = others.filter(holdsTests).map((other) => gainsOf(other, edit.language, context));
  let left = losses.filter((loss) => loss.standIn || !gains.some((gain) => hasMoved(loss, revision, gain)));

  if (isDiff && left.length > 0) {
    const own = edit.inline
      ? [{ path: edit.change.path, before: edit.change.before, after: edit.after }]
      : [];
    const gone = removedNames([...own, ...others.filter(({ path }) => kindOf(path, context) === "source")]);
    for (const name of identifiersOf(revision.after.source.code)) gone.delete(name);
    const usesGone = (unit: Unit) =>
      identifiersOf(textOf(revision.before, unit)).some((name) => gone.has(name));
    const obsolete = new Set([...new Set(left.map(({ unit }) => unit))].filter(usesGone));
    left = left.filter(({ unit }) => !obsolete.has(unit));
  }
  return { revision, losses: left };

  function isWanted(path: string): boolean {
    return isDiff || kindOf(path, context) === "test" ||
      edit.language === "rust" && languageOf(path) === "rust";
  }
}

/** What this edit takes from the committed file, beyond what earlier edits took. */
async function ofCommitted(found: Losses, edit: Edit, context: Context): Promise<Losses> {
  const text = await context.git.committed(edit.change.path);
  if (text === undefined || text === edit.change.before) return found;
  const { before, after } = found.revision;
  const byOutcome = edit.change.origin.by === "diff";

  let losses: Loss[] = [];
  let revision = found.revision;
  if (text !== null) {
    const committed = readSuite(text, edit.language, { inline: edit.inline });
    const earlier = new Set(
      lossesIn(revisionOf(committed, before), byOutcome).map(({ check, unit }) => check ?? unit),
    );
    revision = revisionOf(committed, after);
    losses = lossesIn(revision, byOutcome).filter(({ check, unit }) => !earlier.has(check ?? unit));
  }
  if (losses.length > 0) return { revision, losses };

  // A committed test that was moved here, or whose file was renamed, is no draft.
  const isTest = (path: string) => languageOf(path) === edit.language && kindOf(path, context) === "test";
  const departed = (await otherChanges(edit.change, context, isTest))
    .map(({ path, before, after }) =>
      gainsOf({ path, before: after, after: before }, edit.language, context)
    );
  const wasCommitted = ({ unit, check }: Loss) =>
    departed.some(({ units, keys }) =>
      units.some(({ name }) => name === unit.name) && (!check || keys.has(check.key))
    );
  return { ...found, losses: found.losses.filter(wasCommitted) };
}

/** What another file has that it did not have. */
interface Gains {
  suite: Suite;
  units: Unit[];
  keys: Set<string>;
}

/** A diff asks about the same files once for each test file in it. */
const remembered = new WeakMap<Context["effects"], Map<string, Gains>>();

function gainsOf({ path, before, after }: OtherChange, language: Language, context: Context): Gains {
  const known = remembered.get(context.effects) ?? new Map<string, Gains>();
  remembered.set(context.effects, known);
  const id = `${path} ${before.length} ${after.length}`;
  if (known.has(id)) return known.get(id)!;

  context.checkDeadline();
  const inline = kindOf(path, context) !== "test";
  const suite = readSuite(after, language, { inline });
  const { edited } = revisionOf(readSuite(before, language, { inline }), suite);
  const skipped = new Set(suite.skips.map(({ reach }) => reach));
  const units = edited.after.filter((unit) => !skipped.has(unit));
  const liveIn = (units: Unit[]) => new Set(units.flatMap(({ checks }) => checks.filter(isLive)));
  const checks = liveIn(units);
  pairByKey(liveIn(edited.before), checks, ({ key }) => key);
  const gains = { suite, units, keys: new Set([...checks].map(({ key }) => key)) };
  known.set(id, gains);
  return gains;
}

function hasMoved(
  { unit, check }: Loss,
  { before, after, successor }: Revision,
  { suite, units, keys }: Gains,
): boolean {
  // `got == want` stands in a thousand tests, so only a check with something of its own is known by itself.
  if (check && keys.has(check.key) && (valuesOf(check.key).length > 0 || checkWords(check).size > 2)) {
    return true;
  }
  const now = successor.get(unit);
  const isNewlyCalled = ({ name }: Unit) =>
    now !== undefined && textOf(after, now).includes(`${name}(`) &&
    !textOf(before, unit).includes(`${name}(`);
  const standsFor = (other: Check) =>
    isLive(other) &&
    (other.key === check!.key || checkLikeness(other, check!) >= 0.6 && other.strength === check!.strength);
  return units.slice(0, 500).some((other) => {
    if (other.kind === "helper" && isNewlyCalled(other)) return other.checks.some(isLive);
    if (other.kind !== unit.kind || other.kind === "rest") return false;
    const isSame = other.name === unit.name ||
      likeness(unitWords(unit, before), unitWords(other, suite)) >= 0.6;
    return isSame &&
      (!check || other.checks.some(standsFor) ||
        other.checks.filter(isLive).length >= unit.checks.filter(isLive).length);
  });
}

function identifiersOf(text: string): string[] {
  return text.match(/[A-Za-z_]\w{2,}/g) ?? [];
}

const DEFINITION =
  /\b(?:def|class|function|func(?: \([^()]{0,80}\))?|fn|fun|struct|enum|trait|type|interface|record|module|macro_rules!|export (?:const|let|var)|pub const|pub static) +(?:self\.)?(\w+)|^[ \t]*(?:public|protected|static|async|pub|get) [^=(;\n]{0,100}?(\w+) ?[(=;:{]|^[ \t]{1,8}(\w+)\([^()\n]{0,200}\)[^;\n]{0,80}\{$|^(\w+) ?[=:]|^\t([A-Z]\w+) +[\w*[=]/gm;

/** The names that the changed source used to define and no longer does. */
function removedNames(sources: OtherChange[]): Set<string> {
  const definedIn = (text: string) =>
    [...text.matchAll(DEFINITION)].map((match) => match.slice(1).find(Boolean)!);
  const gone = new Set(sources.flatMap(({ before }) => definedIn(before)));
  for (const { after } of sources) for (const name of definedIn(after)) gone.delete(name);
  return gone;
}
