/** "Did you mean", for keys, ids, commands and flags. */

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

/** Levenshtein's. */
function distance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 0; row < a.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < b.length; column++) {
      current.push(
        Math.min(above[column + 1] + 1, current[column] + 1, above[column] + Number(a[row] !== b[column])),
      );
    }
    above = current;
  }
  return above[b.length];
}
