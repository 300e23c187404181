/** "Did you mean", for keys, ids, commands and flags. */
import { distance } from "fastest-levenshtein";

/** ` Did you mean "x"?` for the closest of the known words, or "" when none is close. */
export function didYouMean(word: string, known: readonly string[]): string {
  const plain = (text: string) => text.slice(0, 100).toLowerCase().replace(/[-_ ]/g, "");
  const [best] = known.map((candidate) => ({ candidate, cost: distance(plain(word), plain(candidate)) }))
    .filter(({ candidate, cost }) =>
      cost <= Math.max(2, candidate.length / 3) || word.length > 3 && candidate.includes(word)
    )
    .sort((a, b) => a.cost - b.cost);
  return best ? ` Did you mean "${best.candidate}"?` : "";
}
