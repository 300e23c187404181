/** Tells a generated value from one that a person made up to stand in for it. */

/** For each letter from a to z, the letters that commonly follow it in English words and in identifiers. */
const FOLLOWERS = (
  "bcdgiklmnprstuvy aeiloruy aehiklortu aeimorsu acdelmnprstvxy aefilortu aehiloru aeiot acdefglmnorstv eos " +
  "eis adeilostuy abeimopuy acdefgiostuy bcdfgklmnoprstuvw aehiloprtu u acdegimnorstuvy acehiopstu " +
  "aehiorstuy bceilmnprst aeio aehio pt eops e"
).split(" ");

const STAND_IN =
  /example|sample|dummy|fake|mock|placeholder|redacted|change.?(?:me|this)|replace|insecure|invalid|your|test|secret|passw|qwerty|asdf|foobar|deadbeef|abc123|x{5}|\*{3}|\.{3}/i;
const LEET: Record<string, string> = { "0": "o", "3": "e", "4": "a", "5": "s", "@": "a", "$": "s" };

/** Says that it is not real, or counts and repeats as `abcd1234`, `a1b2c3` and `0000` do. */
export function isStandIn(value: string): boolean {
  if (STAND_IN.test(value) || /passw|secret/i.test(value.replace(/[0345@$]/g, (sign) => LEET[sign]))) {
    return true;
  }
  const lower = value.toLowerCase();
  const follows = (at: number, gap: number) =>
    [0, 1].includes(lower.charCodeAt(at) - lower.charCodeAt(at - gap));
  const counts = (gap: number) =>
    lower.split("").filter((_, at) => follows(at, gap)).length > lower.length / 2;
  const repeats = (lower + lower).indexOf(lower, 1) < lower.length;
  return counts(1) || counts(2) || repeats;
}

/** Whether most neighbouring characters are pairs that words have. By chance, at most a third are. */
export function readsAsWords(value: string): boolean {
  let [pairs, natural] = [0, 0];
  for (const [, first, second] of value.matchAll(/([A-Za-z\d])(?=([A-Za-z\d]))/g)) {
    if (/\d\d/.test(first + second)) continue;
    pairs++;
    const followers = FOLLOWERS[first.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)];
    const changesCase = /[a-z][A-Z]/.test(first + second);
    if (!changesCase && followers?.includes(second.toLowerCase())) natural++;
  }
  return natural >= pairs * 0.55;
}

export function looksRandom(value: string): boolean {
  return !isStandIn(value) && !readsAsWords(value);
}
