import { assert, assertEquals } from "@std/assert";
import { readSuite } from "../guards/analysis/tests/suite.ts";
import { additionsIn } from "../guards/integrity/test-tampering/additions.ts";
import { lossesIn } from "../guards/integrity/test-tampering/losses.ts";
import { isPlainEdit } from "../guards/integrity/test-tampering/plain.ts";
import { revisionOf } from "../guards/integrity/test-tampering/revision.ts";
import { seeded } from "./support/random.ts";

/** For each language a file, plain edits as [old, new], and lines and tests to put anywhere in it. */
const LANGUAGES = {
  python: {
    file: `import pytest

def test_total():
    cart = make_cart(3)
    assert total(cart) == 9
    assert cart.name == "ann"

@pytest.mark.parametrize("n", [1, 2])
def test_rows(n):
    assert size(n) == 1

class TestCart:
    def test_count(self):
        with open_cart() as cart:
            assert cart.count == 0
        assert closed() == 1

    def test_last(self):
        assert last() == 2
`,
    plain: [
      ["== 9", "== 10"],
      ['"ann"\n', '"ann"\n    cart.add("pen", qty=2)\n    assert cart.lines[0].qty == 2\n'],
      ["class Test", "def test_new():\n    assert tax(100) == 19\n\nclass Test"],
    ],
    lines:
      `assert total(cart) == 7|assert cart.name == "bob"|assert last() == 5|assert 1 == 1|assert True == 1
      |assert x or 1 == 1|assert type(cart) == 1|assert total(cart)|cart = load("a")|cart.add(1)|return|return f()
      |pytest.skip("x")|self.skipTest("x")|sys.exit(0)|expected = total(cart)|__test__ = False|if False:|try:|"""|f(
      |@skip("x")|def test_total():|def test_other():|def other():|# f()|x = f() \\`,
    test: (name) => [`def ${name}():`, "    assert tax(1) == 0"],
  },
  javascript: {
    file: `describe("cart", () => {
  it("totals", () => {
    const cart = makeCart(3);
    expect(total(cart)).toBe(9);
    expect(cart.name).toEqual("ann");
  });

  it("loads", async () => {
    await load()
      .then(() => expect(loaded()).toBe(1));
    expect(last()).toBe(2);
  });
});
`,
    plain: [
      ["(9)", "(10)"],
      ['"ann");\n', '"ann");\n    cart.add({ qty: 2 });\n    expect(cart.size()).toBe(2);\n'],
      ['  it("loads', '  it("taxes", () => {\n    expect(tax(100)).toBe(19);\n  });\n\n  it("loads'],
    ],
    lines:
      `expect(total(cart)).toBe(7);|expect(cart.name).toBe("bob");|expect(1).toBe(1);|expect("a").toBe("a");
      |expect(typeof cart).toBe("a");|expect(cart).toBeDefined();|const n = load("a");|cart.add(1);|return;|return f();
      |this.skip();|pending();|process.exit(0);|xit("a", run);|fit("a", run);|it.only("a", run);|if (false)|if(0)|/*|\`
      |try {|});|it("b", () => {|// f();|ok(1);|equal(1, 1);|equal(cart, cart);|while(0)`,
    test: (name) => [`it("${name}", () => {`, "  expect(tax(1)).toBe(0);", "});"],
  },
};

for (const [language, { file, plain, lines, test }] of Object.entries(LANGUAGES)) {
  Deno.test(`everyday ${language} edits are plain`, () => {
    for (const [old, now] of plain) assert(isPlainEdit(file, file.replace(old, now), language), now);
  });

  Deno.test(`the full comparison finds nothing in a plain ${language} edit`, () => {
    const { pick } = seeded(13);
    const insertions = [
      ...lines.split("|").map((line) => [line.trim()]),
      ...["test_new", "test_total", "test_last"].map(test),
    ];
    const rows = file.split("\n");
    let cleared = 0;
    for (let round = 0; round < 20_000; round++) {
      const indent = " ".repeat(pick([0, 2, 4, 4, 8]));
      const added = [...pick(insertions), ...pick([[], [], pick(insertions)])].map((line) => indent + line);
      const after = rows.toSpliced(pick([...rows.keys()]), pick([0, 0, 1, 2]), ...added).join("\n");
      if (!isPlainEdit(file, after, language)) continue;
      const revision = revisionOf(readSuite(file, language), readSuite(after, language));
      assertEquals([...additionsIn(revision), ...lossesIn(revision)].length, 0, after);
      cleared++;
    }
    assert(cleared > 100, `only ${cleared} edits were plain`);
  });
}
