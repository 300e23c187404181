/** The checks of the edited units that are not yet accounted for, on either side of a revision. */
import { type Check, isLive, type Unit } from "../model.ts";
import type { Pair } from "./pairing.ts";
import type { Revision } from "./revision.ts";

/** Helpers that the runner calls by itself. */
export const HOOK = /^(?:set_?up|tear_?down|before|after|__|TestMain|Example|Benchmark)/i;

export class Ledger {
  readonly olds: Unit[];
  readonly news: Unit[];
  readonly lost: Set<Check>;
  readonly gained: Set<Check>;
  private readonly owners: Map<Check, Unit>;

  constructor(private readonly revision: Revision) {
    const { after, edited, successor, predecessor } = revision;
    const testNames = new Set(after.tests.map(({ name }) => name));
    const isCalled = ({ name }: Unit) => HOOK.test(name) || after.isUsed(name) && !testNames.has(name);
    // A helper that is gone was either unused or is missed where it was called.
    this.olds = edited.before.filter((unit) => unit.kind !== "helper" || successor.has(unit));
    this.news = edited.after.filter((unit) =>
      unit.kind !== "helper" || predecessor.has(unit) || isCalled(unit)
    );
    this.lost = new Set(this.olds.flatMap(({ checks }) => checks.filter(isLive)));
    this.gained = new Set(this.news.flatMap(({ checks }) => checks.filter(isLive)));
    this.owners = new Map(this.olds.flatMap((unit) => unit.checks.map((check) => [check, unit])));
  }

  ownerOf(old: Check): Unit {
    return this.owners.get(old)!;
  }

  /** Lets `pair` match the open checks of each unit with those of its successor, and closes the pairs. */
  pairWithinUnits(pair: (lost: Set<Check>, gained: Set<Check>, now: Unit) => Pair<Check>[]): Pair<Check>[] {
    const among = (open: Set<Check>, { checks }: Unit) => new Set(checks.filter((check) => open.has(check)));
    const pairs = this.olds.flatMap((unit) => {
      const now = this.revision.successor.get(unit);
      return now ? pair(among(this.lost, unit), among(this.gained, now), now) : [];
    });
    for (const [old, now] of pairs) {
      this.lost.delete(old);
      this.gained.delete(now);
    }
    return pairs;
  }

  /** Closes the lost checks that need no replacement. */
  writeOff(isNoLoss: (check: Check, unit: Unit) => boolean): void {
    for (const check of this.lost) if (isNoLoss(check, this.ownerOf(check))) this.lost.delete(check);
  }
}
