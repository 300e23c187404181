/** How far a value may be off and still pass an assertion. */

const NUMBER = String.raw`(-?\d*\.?\d+(?:e-?\d+)?)(?:[fdmL]|_?f\d\d)?`;
const distance = (amount: number) => amount;
const digits = (places: number) => 10 ** -places;

/** Each pattern's one group is the number, and it runs on the assertion without spaces. The first match wins. */
const FORMS: [string, (amount: number) => number][] = [
  [String.raw`\b(?:places|decimal|precision)[=:]N`, digits],
  [String.raw`\b(?:rel|abs|[ar]tol|\w+_tol|delta|epsilon|tolerance|max_relative)[=:]N`, distance],
  [String.raw`(?:toBeCloseTo\(.*|(?:AlmostEqual|Assert\.Equal)\(.*,.*),(-?\d+)\)$`, digits],
  [String.raw`(?:[wW]ithin|offset|plusOrMinus|withPercentage|EquateApprox)\(?N`, distance],
  [String.raw`(?:[cC]loseTo|[aA]pproximately|"~",)(?:\(?.*,)N\)+$`, distance],
  [String.raw`(?:InDelta|InEpsilon)\([^,]*,.*,.*,N(?:,".*")?\)$`, distance],
  [
    String
      .raw`(?:assert(?:Array)?Equals(?:WithDelta)?|AreEqual|assert_in_(?:delta|epsilon)|assert_approx_eq!|assertAlmostEquals).*,.*,N\)?$`,
    distance,
  ],
  [String.raw`\b[aA]bs\b.*(?:[<>]=?|LessThan\(|-(?:lt|BeLessThan))N\)*$`, distance],
  // With no number, these have their library's own.
  [String.raw`toBeCloseTo\(()`, () => 0.01],
  [String.raw`(?:approx|AlmostEqual|isclose|allclose)\(()`, () => 1e-6],
];
const PATTERNS = FORMS.map(([form, read]) => ({
  pattern: new RegExp(form.replace(/N(?![a-z])/, NUMBER), "g"),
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
