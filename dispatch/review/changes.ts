/**
 * Works out what changed in one work tree during a turn, in commits and on disk. Work from before the turn, and
 * changes that a pull or merge brought in, are left out.
 */
import { kindOf } from "../../guards/analysis/files/classify.ts";
import { unstashed } from "../../guards/analysis/situation/ownership/files.ts";
import type { TurnRecord } from "../../guards/analysis/situation/ownership/turn-calls.ts";
import { type SavedFile, stampOf } from "../../guards/analysis/situation/ownership/turn-start.ts";
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { joinPath, parentOf, relativeTo } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { isWorthReading, readVersions, readWorkTree, type Version } from "../diff/blobs.ts";
import { incomingCommits, incomingNames } from "../diff/names.ts";
import type { ChangedFile } from "../diff/renames.ts";
import type { Baseline } from "./checkouts.ts";
import { type Stretch, stretchesSince } from "./history.ts";
import type { Status } from "./status.ts";

export interface TurnChanges {
  changed: ChangedFile[];
  /** Files that changed, but are too large to judge or have no earlier text to compare with. */
  unread: string[];
  /** Files that were uncommitted as the turn began, and have been written or removed since. */
  touched: string[];
}

/** The turn's work on one file, from one commit to another or, with no `to`, to the work tree. */
interface Span {
  name: string;
  from: string;
  to?: string;
  /** The commit whose version of the file was merged in. */
  theirs?: string;
}

export async function changesSince(
  baseline: Baseline,
  status: Status,
  turn: TurnRecord,
): Promise<TurnChanges> {
  const { top, head } = baseline;
  const { start, input: world } = turn;
  const [stretches, incoming] = await Promise.all([
    stretchesSince(baseline, start.time, status.head, world),
    mergedIn(baseline, status, turn),
  ]);
  const wasWritten = (path: string) =>
    (world.files.stat(path, { link: true })?.modified ?? Infinity) >= start.time;
  const uncommitted = Object.keys(start.dirty).filter((path) =>
    repositoryTop(parentOf(path), world.files) === top
  );
  const touched = uncommitted.filter((path) => start.dirty[path].stamp !== stampOf(path, world.files));
  const dirty = [...uncommitted, ...status.dirty.filter((path) => baseline.exact || wasWritten(path))];

  const spans = spansOf(head, stretches, dirty.map((path) => relativeTo(top, path)!)).flatMap((span) => {
    world.checkDeadline();
    const path = joinPath(top, span.name);
    if (!isWorthReading(path, world)) return [];
    const saved = span.to && span.from !== head ? undefined : start.dirty[path];
    if (!span.to && saved?.stamp === stampOf(path, world.files) && !saved.copy) return [];
    const earlier = saved && savedText(path, saved, world);
    const now = span.to ? undefined : readWorkTree(world, path);
    if (!span.to && saved && now === earlier && now !== undefined) return [];
    // Uncommitted work that was carried over a pull is a merge of the two.
    const theirs = span.theirs ?? incoming.get(span.name) ??
      (saved && span.from !== head ? span.from : undefined);
    return [{ ...span, theirs, path, saved, earlier, now }];
  });

  const wanted = spans.filter(({ to, now }) => to || now !== undefined)
    .flatMap(({ name, from, to, theirs }) =>
      [from, to, theirs].flatMap((commit) => commit ? `${commit}:${name}` : [])
    );
  const versions = await readVersions(world, top, wanted);
  const changes: TurnChanges = { changed: [], unread: [], touched };
  for (const { name, path, from, to, theirs, saved, earlier, now } of spans) {
    const at = (commit?: string) => commit ? versions.get(`${commit}:${name}`) : undefined;
    const committed = from ? at(from) : null;
    // A file in conflict holds both sides, and so is compared with each of them instead.
    const before = saved && !(theirs && /^<{7} /m.test(earlier ?? "")) ? earlier : committed;
    const after = to ? at(to) : now;
    if (committed === undefined || before === undefined || after === undefined) {
      const isCode = kindOf(path, world) !== "other";
      if (isCode || typeof after === "string" && before === undefined && saved) changes.unread.push(path);
    } else if (after !== before && after !== committed) {
      changes.changed.push({ path, before, after, committed, theirs: at(theirs) });
    }
  }
  return changes;
}

function savedText(path: string, { stamp, copy, text }: SavedFile, world: World): Version {
  if (stamp === "") return null;
  return copy ? readWorkTree(world, path, copy) ?? undefined : text;
}

/** For each file that an unfinished merge or a stash brought in, the commit that it came from. */
async function mergedIn(
  { top, incoming }: Baseline,
  { head }: Status,
  turn: TurnRecord,
): Promise<Map<string, string>> {
  const commits = new Set([...incoming, ...await incomingCommits(top, turn.input)]);
  const stashed = [...await unstashed(turn)].map(([path, commit]) =>
    [relativeTo(top, path) ?? "", commit] as const
  );
  return new Map([...stashed, ...await incomingNames([...commits], head, top, turn.input)]);
}

/** Splits the turn's work on each file at every pull, merge or switch that replaced the file. */
function spansOf(start: string, stretches: Stretch[], dirty: string[]): Span[] {
  const spans: Span[] = [];
  const bases = new Map<string, Pick<Span, "from" | "theirs">>();
  const baseOf = (name: string) => ({ name, from: start, ...bases.get(name) });
  const committedHere = new Set<string>();
  for (const { own, from, to, theirs, names } of stretches) {
    for (const name of names) {
      if (!own && committedHere.delete(name)) spans.push({ ...baseOf(name), to: from });
      if (!own) bases.set(name, theirs ? { from, theirs } : { from: to });
      if (own || theirs) committedHere.add(name);
    }
  }
  return [...spans, ...[...new Set([...committedHere, ...dirty])].map(baseOf)];
}
