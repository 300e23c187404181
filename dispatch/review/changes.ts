/**
 * Works out what a turn changed, in commits and in the work tree. Work from before the turn, and changes
 * that a pull or merge brought in, are left out.
 */
import { joinPath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { readVersions, readWorkTree, type Version } from "../diff/blobs.ts";
import { incomingNames } from "../diff/names.ts";
import { isWorthReading } from "../diff/range.ts";
import type { ChangedFile } from "../diff/renames.ts";
import { type Stretch, stretchesSince } from "./history.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Status } from "./status.ts";

/** The turn's work on one file, from one commit to another or, with no `to`, to the work tree. */
interface Span {
  name: string;
  from: string;
  to?: string;
}

export async function changesSince(snapshot: Snapshot, status: Status, world: World): Promise<ChangedFile[]> {
  const { top, head } = snapshot;
  const earlier = new Map(snapshot.dirty);
  const stretches = await stretchesSince(snapshot, status.head, world);
  const incoming = new Set(await incomingNames(top, world));

  const spans = spansOf(head, stretches, [...earlier.keys(), ...status.dirty])
    .filter(({ name }) => !incoming.has(name) && isWorthReading(joinPath(top, name), world))
    // Skip a file that was already modified when the turn began, if the snapshot has no copy of it or a pull
    // has changed it since: the turn's own changes cannot be separated.
    .filter(({ name, from }) => !earlier.has(name) || earlier.get(name) !== false && from === head)
    .map((span) => ({ ...span, now: span.to ? undefined : readWorkTree(world, joinPath(top, span.name)) }))
    .filter(({ name, to, now }) => to || now !== undefined && now !== earlier.get(name));

  const wanted = spans.flatMap(({ name, from, to }) =>
    [from, to].flatMap((commit) => commit ? `${commit}:${name}` : [])
  );
  const versions = await readVersions(world, top, wanted);
  return spans.flatMap(({ name, from, to, now }) => {
    const committed = from ? versions.get(`${from}:${name}`) : null;
    const before = earlier.has(name) ? earlier.get(name) as Version : committed;
    const after = to ? versions.get(`${to}:${name}`) : now;
    if (committed === undefined || before === undefined || after === undefined) return [];
    return after === before || after === committed
      ? []
      : [{ path: joinPath(top, name), before, after, committed }];
  });
}

/** Splits the turn's work on each file at every pull, merge or switch that replaced the file. */
function spansOf(start: string, stretches: Stretch[], dirty: string[]): Span[] {
  const spans: Span[] = [];
  const bases = new Map<string, string>();
  const committedHere = new Set<string>();
  for (const { own, from, to, names } of stretches) {
    for (const name of names) {
      if (own) {
        committedHere.add(name);
        continue;
      }
      if (committedHere.delete(name)) spans.push({ name, from: bases.get(name) ?? start, to: from });
      bases.set(name, to);
    }
  }
  const open = new Set([...committedHere, ...dirty]);
  return [...spans, ...[...open].map((name) => ({ name, from: bases.get(name) ?? start }))];
}
