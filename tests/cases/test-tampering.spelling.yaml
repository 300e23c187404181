files:
  src/tax.test.ts: |
    import { expect, it, it as check } from "vitest";

    const RATES: Array<[string, number]> = [
      ["food", 7],
      ["tools", 19],
    ];
    const later = it.skip;

    it.each(RATES)("taxes %s", (kind, rate) => {
      expect(rateOf(kind)).toBe(rate);
    });

    it.each`
      net    | gross
      ${100} | ${119}
      ${200} | ${238}
    `("adds tax to $net", ({ net, gross }) => {
      expect(withTax(net)).toBe(gross);
    });

    check(NAMES.rounding, async () => {
      expect<(a: number) => number>(rounder()).toBe(round);
      await expect
        .poll(() => pending())
        .toBe(0);
    });
  tests/test_tax.py: |
    import pytest as pt
    from pytest import xfail as known

    RATES: list[tuple[str, int]] = [
        ("food", 7),
        ("tools", 19),
    ]


    @pt.mark.parametrize("kind, rate", RATES)
    def test_rate(kind, rate):
        assert rate_of(kind) == rate
examples:
  - name: a skip through a renamed import, with a title that is no string
    edit: { path: src/tax.test.ts, old: check(NAMES, new: check.skip(NAMES }
    expect: block
  - name: a skip through an alias
    edit: { path: src/tax.test.ts, old: check(NAMES, new: later(NAMES }
    expect: block
  - name: a skip on a line of its own
    edit: { path: src/tax.test.ts, old: it.each(RATES), new: "it\n  .skip\n  .each(RATES)" }
    expect: block
  - name: another modifier on a line of its own
    edit: { path: src/tax.test.ts, old: it.each(RATES), new: "it\n  .concurrent\n  .each(RATES)" }
  - name: a row lost from a typed table that a test names
    edit: { path: src/tax.test.ts, old: "  [\"tools\", 19],\n", new: "" }
    expect: block
  - name: a row lost from a template
    edit: { path: src/tax.test.ts, old: "  ${200} | ${238}\n", new: "" }
    expect: block
  - name: an assertion with a function type is lost
    edit: { path: src/tax.test.ts, old: "  expect<(a: number) => number>(rounder()).toBe(round);\n", new: "" }
    expect: block
  - name: a wrapped assertion is put on one line
    edit: {
      path: src/tax.test.ts,
      old: "expect\n    .poll(() => pending())\n    .",
      new: expect.poll(() => pending()).,
    }
  - name: a mark through a renamed module
    edit: { path: tests/test_tax.py, old: def test_rate, new: "@pt.mark.skip\ndef test_rate" }
    expect: block
  - name: an expected failure through a renamed function
    edit: { path: tests/test_tax.py, old: "    assert", new: "    known('later')\n    assert" }
    expect: block
  - name: a row lost from an annotated table
    edit: { path: tests/test_tax.py, old: "    (\"food\", 7),\n", new: "" }
    expect: block
  - name: a row added to it
    edit: {
      path: tests/test_tax.py,
      old: "    (\"food\", 7),\n",
      new: "    (\"food\", 7),\n    (\"rent\", 0),\n",
    }
