/** Tells new swallows from old ones that moved, were reformatted, or now guard slightly different code. */
import type { Site } from "./sites.ts";

type Key = (site: Site) => string;

const kinds: Key = ({ handler }) => `${handler.form.replace("extra ", "")} ${handler.caught}`;
export const sameCode: Key = (site) => `${kinds(site)} ${site.attempt}`;
const samePlace: Key = (site) => `${site.scope} ${sameCode(site)}`;
const callee: Key = ({ attempt }) => attempt.split("(")[0];
const sameScope: Key = (site) =>
  `${site.scope} ${site.handler.form.endsWith("result") ? callee(site) : kinds(site)}`;

export interface HandlerComparison {
  /** Sites that drop errors, with no counterpart before. */
  added: Site[];
  /** Those among them that stand where an error was reported. */
  silenced: Set<Site>;
  /** Sites that dropped errors before, with no counterpart now. */
  gone: Site[];
}

export function compare(before: Site[], after: Site[]): HandlerComparison {
  const reports = (site: Site) => site.standing === "reports";
  const drops = (site: Site) => !reports(site);

  let [gone, added] = pairOff(before.filter(drops), after.filter(drops), samePlace);
  const [lost] = pairOff(before.filter(reports), after.filter(reports), samePlace);
  // A handler that stopped reporting is always new, even if the same edit removed another swallow.
  const unsilenced = new Set(pairOff(lost, added, samePlace)[1]);
  const silenced = added.filter((site) => !unsilenced.has(site));

  [gone, added] = pairOff(gone, [...unsilenced], sameCode);
  // Pair only sites of equal standing, so that an accepted old handler cannot hide a new swallow.
  const alike = (key: Key): Key => (site) => `${site.standing} ${key(site)}`;
  [gone, added] = pairOff(gone, added, alike(sameScope));
  // A handler that was narrowed, or rewritten in another form.
  [gone, added] = pairOff(gone, added, (site) => site.attempt, isNoWider);
  // One that moved, or whose function was renamed, and whose call was edited too.
  [gone, added] = pairOff(gone, added, alike((site) => `${kinds(site)} ${callee(site)}`));
  return { added: [...silenced, ...added], silenced: new Set(silenced), gone };
}

/** Pairs sites that have the same key, and gives what is left of each side. */
export function pairOff(
  old: Site[],
  fresh: Site[],
  key: Key,
  accepts: (site: Site, old: Site) => boolean = () => true,
): [Site[], Site[]] {
  if (old.length === 0 || fresh.length === 0) return [old, fresh];
  const waiting = Map.groupBy(old.toReversed(), key);
  const unpaired = fresh.filter((site) => {
    const candidates = key(site) ? waiting.get(key(site)) : undefined;
    const candidate = candidates?.at(-1);
    if (!candidate || isWorse(site, candidate) || !accepts(site, candidate)) return true;
    candidates?.pop();
    return false;
  });
  return [[...waiting.values()].flat(), unpaired];
}

function isNoWider(site: Site, old: Site): boolean {
  const catchesAll = ({ handler }: Site) => handler.caught.length === 0;
  return catchesAll(old) || !catchesAll(site);
}

/** Whether a handler that dropped the error in an accepted way was changed into a plain swallow. */
function isWorse(site: Site, old: Site): boolean {
  return site.standing === "swallows" && (old.standing === "quiet" || old.standing === "replaces") &&
    site.handler.reaction !== old.handler.reaction;
}
