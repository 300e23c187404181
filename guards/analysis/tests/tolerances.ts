/** How far a value may be off and still pass an assertion. */

const distance = (amount: number) => amount;
const digits = (places: number) => 10 ** -places;

/** What `N` and `NEAR` stand for below: a number, and a place after a comparison that allows for error. */
const NUMBER = /(-?\d*\.?\d+(?:e-?\d+)?)(?:[fdmL]|_?f\d\d)?/;
const NEAR = /(?<=(?:[aA]pprox|[aA]lmost|[cC]lose|relative_eq|diff_eq|EqualTo|Assert\.Equal).*)/;

/** Each pattern's one group is the number, and it runs on the assertion without spaces. The first match wins. */
const FORMS: [RegExp, (amount: number) => number][] = [
  [/[(,](?:places|decimal|precision)[=:]NEAR N\)+$/, digits],
  [/[(,](?:rel|abs|[ar]tol|\w+_tol|delta|epsilon|tolerance|max_relative)[=:]NEAR N/, distance],
  [/(?:toBeCloseTo\(.*|(?:AlmostEqual|Assert\.Equal)\(.*,.*),(-?\d+)\)$/, digits],
  [/(?:be_within|plusOrMinus|EquateApprox|(?:[wW]ithin|offset|withPercentage)NEAR)\(?N/, distance],
  [/(?:[cC]loseTo|[aA]pproximately).*,N\)+$/, distance],
  [/(?:InDelta|InEpsilon)\([^,]*,.*,.*,N(?:,".*")?\)$/, distance],
  [/(?:assert(?:Array|Almost)?Equals|AreEqual|assert_in_(?:delta|epsilon)|approx_eq!).*,.*,N\)?$/, distance],
  [/\b[aA]bs\b.*(?:[<>]=?|LessThan\(|-(?:lt|BeLessThan))N\)*$/, distance],
  // With no number, these have their library's own.
  [/toBeCloseTo\(()/, () => 0.01],
  [/(?:approx|AlmostEqual|isclose|allclose)\(()/, () => 1e-6],
];
const PATTERNS = FORMS.map(([{ source }, read]) => ({
  pattern: new RegExp(source.replace(/NEAR ?/, NEAR.source).replace(/N(?![a-z])/, NUMBER.source), "g"),
  read,
}));
const MAX_LENGTH = 300;

/** Undefined for an assertion that allows no error, or does not say how much. */
export function toleranceOf(assertion: string): number | undefined {
  if (assertion.length > MAX_LENGTH) return undefined;
  const text = withoutInnerCommas(assertion.replace(/\s+|;$/g, ""));
  for (const { pattern, read } of PATTERNS) {
    const amounts = [...text.matchAll(pattern)].map(([, amount]) => read(Number(amount)));
    if (amounts.length > 0) return Math.max(...amounts);
  }
}

/** So that the arguments of `f(1, 2)` in `assertEquals(3, f(1, 2))` are not taken for the assertion's own. */
function withoutInnerCommas(text: string): string {
  let depth = 0;
  return text.replace(/[([{]|[)\]}]|,/g, (mark, at: number) => {
    if (mark !== ",") depth += "([{".includes(mark) ? 1 : -1;
    const isInner = depth > 1 && !/[cC]loseTo\([^()]*$/.test(text.slice(0, at));
    return mark === "," && isInner ? " " : mark;
  });
}
