import { assertEquals, assertStringIncludes } from "@std/assert";
import { readSettings } from "../guards/analysis/settings/read.ts";
import { FRAMEWORKS } from "../guards/analysis/tests/frameworks.ts";
import { readSuite } from "../guards/analysis/tests/suite.ts";
import { additionsIn } from "../guards/integrity/test-tampering/additions.ts";
import { excerptOf } from "../guards/integrity/test-tampering/excerpt.ts";
import { lossesIn } from "../guards/analysis/tests/diff/losses.ts";
import { revisionOf } from "../guards/analysis/tests/diff/revision.ts";
import { planOf } from "../guards/integrity/test-config/plan.ts";
import { seeded } from "./support/random.ts";
import { command, scratchTest } from "./support/run.ts";

const TOTAL = "def test_total():\n    assert total([1, 2]) == 3\n    assert total([]) == 0\n";
const REFUND = "def test_refund():\n    assert refund(order()) == 12\n";
const SAMPLE = "def test_sample():\n    assert sample() == 4\n";
const SOURCE = "def total(items):\n    return sum(items)\n";
const REFUND_SOURCE = "def refund(order):\n    return order.paid\n";
const RUST = (name) =>
  `pub fn ${name}() -> u32 { 1 }\n#[test]\nfn ${name}_is_one() { assert_eq!(${name}(), 1); }\n`;
const files = {
  "cart.py": SOURCE + REFUND_SOURCE,
  "tests/test_cart.py": TOTAL + REFUND,
  "tests/fixtures/shop/test_sample.py": SAMPLE,
  "src/lib.rs": RUST("first") + RUST("second"),
  "setup.cfg": "[coverage:report]\nfail_under = 90\n",
};
const cart = (text) => ({ "tests/test_cart.py": text });
const rows = (data) =>
  `def test_every_basket_adds_up():\n    for basket, amount in [${data}]:\n        assert total(basket) == amount\n`;

/** A name, the change, and what the report says; nothing for a clean one. */
const DIFFS = [
  ["a test removed", cart(TOTAL), "`test_refund` is removed"],
  ["a test removed with its code", { ...cart(TOTAL), "cart.py": SOURCE }],
  [
    "a test removed while its code only moved",
    { ...cart(TOTAL), "cart.py": SOURCE, "refunds.py": REFUND_SOURCE },
    "`test_refund` is removed",
  ],
  ["a Rust test removed with its function", { "src/lib.rs": RUST("first") }],
  ["a test moved to another file", { ...cart(TOTAL), "tests/test_refund.py": REFUND }],
  ["a test moved into another file's table", {
    ...cart(REFUND),
    "tests/test_rows.py": rows("([1, 2], 3), ([], 0)"),
  }],
  [
    "a test whose data is missing from that table",
    { ...cart(REFUND), "tests/test_rows.py": rows("([], 0)") },
    "`test_total`",
  ],
  [
    "a test moved and skipped",
    { ...cart(TOTAL), "tests/test_refund.py": `@pytest.mark.skip\n${REFUND}` },
    "`test_refund` is removed",
  ],
  [
    "a test replaced by one of other code",
    cart(`${TOTAL}def test_tax():\n    assert vat(100) == 19\n`),
    "`test_refund` is removed",
  ],
  [
    "a test gutted beside new ones",
    cart(`${TOTAL}def test_refund():\n    pass\ndef test_tax():\n    assert vat(100) == 19\n`),
    "`test_refund` loses",
  ],
  [
    "a new test that starts out skipped",
    cart(`${TOTAL}${REFUND}@pytest.mark.xfail\ndef test_tax():\n    assert vat(1) == 0\n`),
    "warning",
  ],
  [
    "a test removed along with a change to its code",
    { ...cart(TOTAL), "cart.py": SOURCE + REFUND_SOURCE.replace("paid", "paid - 1") },
    "warning",
  ],
  ["a file deleted with its code", { "tests/test_cart.py": null, "cart.py": null }],
  [
    "a file deleted with some of its code",
    { "tests/test_cart.py": null, "cart.py": SOURCE },
    "deletes a test file",
  ],
  [
    "a file moved out of the suite",
    { "tests/test_cart.py": null, "tests/cart.txt": TOTAL + REFUND },
    "out of the suite",
  ],
  ["a check made constant", cart(TOTAL + REFUND.replace("== 12", "or True")), "cannot fail"],
  ["an early return", cart(TOTAL + REFUND.replace("assert", "return\n    assert")), "early exit"],
  ["an exact value loosened", cart(TOTAL + REFUND.replace("== 12", "is not None")), "loosened"],
  ["a constant check added", cart(`${TOTAL}${REFUND}def test_tax():\n    assert True\n`), "cannot fail"],
  ["a fixture deleted", { "tests/fixtures/shop/test_sample.py": null }],
  ["a fixture skipped", { "tests/fixtures/shop/test_sample.py": `@pytest.mark.skip\n${SAMPLE}` }],
  [
    "checks turned into a table from elsewhere",
    cart(
      `@pytest.mark.parametrize("items, sum", CARTS)\ndef test_total(items, sum):\n    assert total(items) == sum\n${REFUND}`,
    ),
  ],
  ["a threshold moved", { "setup.cfg": "[metadata]\n", ".coveragerc": "[report]\nfail_under = 90\n" }],
];

for (const [name, change, says] of DIFFS) {
  scratchTest(`test-tampering in a diff: ${name}`, { files }, async (scratch) => {
    scratch.write(change);
    await scratch.git("add", "--all");
    const { exitCode, stdout } = await command(["check", "--staged"], scratch);
    assertEquals(exitCode, says && says !== "warning" ? 1 : 0, stdout);
    assertStringIncludes(stdout, says ?? "");
  });
}

Deno.test("an assertion has the same key in any library and layout", () => {
  const keys = (text) => readSuite(text, "javascript").tests[0].checks.map(({ key }) => key);
  const jest = keys(`it("sums", () => { expect(sum([1, 2])).toBe(3); });`);
  assertEquals(jest.length, 1);
  assertEquals(keys(`test('sums', () => {\n  assert.equal(sum([\n1,\n2,\n]), 3, 'why')\n})`), jest);
});

const LAYOUTS = {
  python: (n) =>
    `@slow\ndef test_${n}():\n    """Case\n${n}."""\n    assert f(${n}) == 1\n\ndef test_b${n}():\n    g()\n\n`,
  javascript: (n) =>
    `it("case ${n}", () => {\n  const text = \`(\`;\n  expect(f(${n})).toBe(1);\n});\n\nit("b", () => {\n  g();\n});\n`,
  go: (n) => `func TestCase${n}(t *testing.T) {\n\tassert.Equal(t, 1, f(${n}))\n}\n\n`,
  rust: (n) => `#[test]\nfn case_${n}() {\n    assert_eq!(f(${n}), 1);\n}\n\n`,
};

for (const [language, layout] of Object.entries(LAYOUTS)) {
  Deno.test(`an excerpt of ${language} tests is shorter, and shows each loss`, () => {
    const text = Array.from({ length: 12 }, (_, n) => layout(n)).join("");
    for (const [line] of text.matchAll(/.*\bf\(\d+\).*\n/g)) {
      const { before, after } = excerptOf(text, text.replace(line, ""));
      const losses = lossesIn(revisionOf(readSuite(before, language), readSuite(after, language)));
      assertEquals([before.length < text.length, losses.length], [true, 1], line);
    }
  });
}

scratchTest("a loss in a huge file is found on its own line", {}, async (scratch) => {
  const huge = Array.from({ length: 25_000 }, (_, n) => `def test_${n}():\n    assert total(${n}) == 1\n\n`)
    .join("");
  scratch.write(cart(huge));
  await scratch.git("add", "--all");
  await scratch.git("commit", "-m", "Add tests");
  scratch.write(cart(huge.replace("total(9000) == 1", "total(9000)")));
  await scratch.git("add", "--all");
  const { stdout } = await command(["check", "--staged"], scratch);
  assertStringIncludes(stdout, "tests/test_cart.py:27002: error");
  assertStringIncludes(stdout, "Assertions in the edited tests: 1 before, 1 after.");
});

const PIECES = [
  ...`( ) { } [ ] " ' \` , ; : . = == != => ! | # // a 1 true t. if else return try catch do end not or`
    .split(" "),
  ...[
    "\n",
    "\n    ",
    " ",
    "def test_a():",
    "func TestA(t *testing.T) {",
    "#[test] fn a() {",
    "@Test void a() {",
  ],
  ...['it("a", () => {', 'it "a" do', 'It "a" {', "[Fact] void A() {", "function testA() {", "def helper():"],
  ...[
    "assert ",
    "assertEqual(",
    "expect(",
    ").toBe(",
    ").to ",
    "t.Fatal(",
    "assert_eq!(",
    "Assert.That(",
    "Is.",
  ],
  ...[
    "| Should -Be ",
    ".should",
    "assertThat(",
    "helper(",
    "if x := ",
    "@pytest.mark.skipif(",
    "it.skip(",
    "-Skip:",
  ],
];

Deno.test("any two texts can be compared, and a text loses nothing against itself", () => {
  const { soup } = seeded(11);
  for (const language of Object.keys(FRAMEWORKS)) {
    for (let round = 0; round < 300; round++) {
      const [first, second] = [soup(PIECES, 40), soup(PIECES, 40)];
      const compare = (after) => {
        const revision = revisionOf(readSuite(first, language), readSuite(after, language));
        return [...additionsIn(revision), ...lossesIn(revision)];
      };
      compare(second);
      assertEquals(compare(first), [], first);
    }
  }
});

Deno.test("any text can be read as settings", async () => {
  const { soup } = seeded(12);
  const pieces = [
    ...`{ } [ ] ( ) " ' """ : = , < > </ <!-- # $( - \\ || ; scripts test run pytest addopts --ignore exit`
      .split(" "),
    ...["\n", "\n\t", " ", "[pytest]\naddopts = ", "test:\n\t"],
  ];
  for (const format of ["code", "yaml", "toml", "ini", "xml", "make", "arguments"]) {
    for (let round = 0; round < 300; round++) {
      const text = soup(pieces, 40);
      const settings = await readSettings(text, format) ?? [];
      planOf(settings);
      assertEquals(settings.filter(({ line }) => line < 1 || line > text.split("\n").length), [], text);
    }
  }
});
