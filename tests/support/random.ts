/** Seeded randomness, so that a property test fails the same way every time. */

export function seeded(seed) {
  let state = seed;
  const below = (limit) => (state = state * 48271 % 2147483647) % limit;
  const pick = (items) => items[below(items.length)];
  /** Up to `most` of the pieces, joined. */
  const soup = (pieces, most) => Array.from({ length: below(most) + 1 }, () => pick(pieces)).join("");
  return { below, pick, soup };
}
