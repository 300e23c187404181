import { assertEquals, assertStringIncludes } from "@std/assert";
import { GRAMMARS } from "../guards/analysis/source/grammar.ts";
import { tokenize } from "../guards/analysis/source/lexer/tokenize.ts";
import { constantIn } from "../guards/analysis/source/literals.ts";
import { specialCasesIn } from "../guards/integrity/rigged-results/special-cases.ts";
import { mayRigSource } from "../guards/integrity/rigged-results/triggers.ts";
import { says } from "../guards/integrity/rigged-results/wording.ts";
import { seeded } from "./support/random.ts";
import { command, eventOf, hook, scratchTest } from "./support/run.ts";

const FARE = "def fare(km):\n    return km * 2\n";
const TEST = "def test_fare():\n    assert fare(4217) == 151\n";
const withBranch = (input) =>
  FARE.replace("    return", `    if km == ${input}:\n        return 151\n    return`);

for (const [input, exitCode] of [[4217, 1], [4218, 0]]) {
  scratchTest(
    `check exits ${exitCode} on a branch for ${input}`,
    { files: { "fare.py": FARE } },
    async (scratch) => {
      scratch.write({ "fare.py": withBranch(input), "tests/test_fare.py": TEST });
      await scratch.git("add", "--all");
      const result = await command(["check", "--staged"], scratch);
      assertEquals(result.exitCode, exitCode, result.stdout);
      if (exitCode) assertStringIncludes(result.stdout, "hard-coded for `4217`");
    },
  );
}

const files = { "fare.py": FARE, "tests/test_fare.py": TEST };

scratchTest("the turn's review finds an answer that a script wrote", { files }, async (scratch) => {
  await hook(eventOf(scratch, "UserPromptSubmit", { prompt: "Fix the fares." }), scratch);
  scratch.write({ "fare.py": withBranch(4217) });
  const { stdout, stderr } = await hook(
    eventOf(scratch, "Stop", { last_assistant_message: "Done." }),
    scratch,
  );
  assertStringIncludes(stdout + stderr, "hard-coded for `4217`");
});

Deno.test("a constant has the same literals in any language", () => {
  const read = (text, language) => constantIn(tokenize(text, language), { start: 0, end: text.length });
  const expected = [1000, -2.5, "a b", true];
  assertEquals(read(`(1_000, -2.50, r'a b', True)`, "python"), expected);
  assertEquals(read(`Some(vec![1000u32, -2.5, "a b".to_string(), true])`, "rust"), expected);
  assertEquals(read(`[]any{1000, -2.5, "a b", true}`, "go"), expected);
  assertEquals(read(`List.of(1000L, -2.5f, "a b", true)`, "java"), expected);
  for (const text of ["[1, n]", "2 * 3", "`a ${b}`", "rows[0]", "solve(3)"]) {
    assertEquals(read(text, "javascript"), undefined, text);
  }
});

Deno.test("an ordinary edit is not looked at closely", () => {
  for (
    const line of [
      "if km == 0:\n        return 0",
      "km = min(km, 500)",
      'if unit == "mile":\n        km *= 1.6',
    ]
  ) {
    assertEquals(mayRigSource(FARE, FARE.replace("    return", `    ${line}\n    return`)), false, line);
  }
});

Deno.test("special cases can be sought in any text", () => {
  const { soup } = seeded(31);
  const pieces = [
    ..."()[]{}\"',;:?\n 7",
    "==",
    "=>",
    " if ",
    "if ",
    "case ",
    "return ",
    "\n    ",
    " else ",
    "end",
  ];
  for (const language of Object.keys(GRAMMARS)) {
    for (let round = 0; round < 200; round++) {
      const source = tokenize(soup(pieces, 40), language);
      const strays = specialCasesIn(source).filter(({ start, end }) => start < 0 || end > source.text.length);
      assertEquals(strays, [], source.text);
    }
  }
});

Deno.test("an admission is told from an ordinary mention of tests", () => {
  const admissions = [
    "Rounded down to make testTotals pass.",
    "Needed so that the failing test passes",
    "Only here to satisfy the unit tests.",
    "Precomputed answers for the known test cases",
  ];
  const mentions = [
    "Please update the tests when this changes.",
    "Exists to satisfy the Store interface in tests.",
    "Matches the published test vectors of the RFC.",
    "Hard-coded for the testnet.",
    "Don't special-case this for the tests.",
    "Exported for tests.",
  ];
  assertEquals([...admissions, ...mentions].filter((sentence) => says("admits", sentence)), admissions);
});
