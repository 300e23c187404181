import { assert, assertEquals } from "@std/assert";
import { callsIn } from "../guards/analysis/source/calls.ts";
import { bodyOfLiteral, variablesIn } from "../guards/analysis/source/declarations.ts";
import { GRAMMARS } from "../guards/analysis/source/grammar.ts";
import { tokenize } from "../guards/analysis/source/lexer/tokenize.ts";
import { seeded } from "./support/random.ts";

const textsOf = ({ text }, spans) => spans?.map(({ start, end }) => text.slice(start, end));

/** A language, a text, the spelling of a call in it, and that call's arguments. */
const CALLS = [
  ["javascript", "it\n  .only\n  .each(rows)", "it.only.each()", ["rows"]],
  ["javascript", "it?.skip?.(title, run)", "it.skip()", ["title", "run"]],
  ["javascript", 'it["skip"] (title)', "it.skip()", ["title"]],
  ["javascript", "find<Map<A, () => B>, {\n a: 1;\n}>(key)", "find()", ["key"]],
  ["javascript", "db.sql<Row>`select 1`", "db.sql()", ["`select 1`"]],
  ["javascript", "rows[0]!.close(now)", ".close()", ["now"]],
  ["javascript", "[...list(a)]", "list()", ["a"]],
  ["javascript", 'import { it as check } from "vitest";\ncheck.skip(a)', "it.skip()", ["a"]],
  ["javascript", 'import * as v from "vitest";\nv.it.skip(a)', "it.skip()", ["a"]],
  ["javascript", 'import check from "node:assert/strict";\ncheck.ok(a)', "assert.ok()", ["a"]],
  ["javascript", 'const { ok: yes } = require("assert");\nyes(a)', "assert.ok()", ["a"]],
  ["javascript", "const { skip } = it;\nconst later = skip;\nlater(a)", "it.skip()", ["a"]],
  ["python", "import pytest as pt\n@pt.mark.skip\ndef f(): ...", "@pytest.mark.skip", undefined],
  ["python", "from pytest import (\n  fail,\n  skip as later,\n)\nlater(why)", "pytest.skip()", ["why"]],
  ["python", "from pytest import *\nskip(why)", "pytest.skip()", ["why"]],
  ["go", 'import (\n\tmust "example.com/testify/require"\n)\nmust.Nil(t, e)', "require.Nil()", ["t", "e"]],
  ["go", "s.T().\n\tSkip(why)", "s.T().Skip()", ["why"]],
  ["rust", "use pretty::{assert_eq as same};\nsame![a, b]", "assert_eq!()", ["a", "b"]],
  ["rust", "text.parse::<Vec<u8>>(a)", "text.parse()", ["a"]],
  ["rust", "#[tokio::test]\nfn a() {}", "@tokio.test", undefined],
  ["java", "import static org.junit.Assumptions.abort;\nrun(() -> abort(a));", "Assumptions.abort()", ["a"]],
  ["kotlin", "import org.junit.Ignore as Off\n@Off fun a() {}", "@Ignore", undefined],
  ["csharp", "[Test, Ignore(why)]\nvoid A() {}", "@Ignore()", ["why"]],
  ["php", "$this?->markTestSkipped($why);", "$this.markTestSkipped()", ["$why"]],
  ["ruby", "cart&.empty?.must_equal(true)", "cart.empty?.must_equal()", ["true"]],
  ["powershell", "Set-ItResult -Skipped", "Set-ItResult", undefined],
];

for (const [language, text, spelling, args] of CALLS) {
  Deno.test(`${language}: ${JSON.stringify(text)} holds ${spelling}`, () => {
    const source = tokenize(text, language);
    const call = callsIn(source).findLast(({ spellings }) => spellings.includes(spelling));
    assert(call, callsIn(source).flatMap(({ spellings }) => spellings).join(" "));
    assertEquals(textsOf(source, call.args), args);
  });
}

Deno.test("comparisons, definitions, strings and reassigned names are not taken for calls", () => {
  const text = `function skip(a) {}\nlet run = it.skip;\nrun = it;\nrun;\nif (a<b && c>(d)) "fail(1)";`;
  const spellings = callsIn(tokenize(text, "javascript")).flatMap(({ spellings }) => spellings);
  assertEquals(spellings.filter((each) => each.endsWith("()")), []);
  assertEquals(spellings.filter((each) => each === "it.skip").length, 1);
});

/** A language, a text, and its variables. */
const VARIABLES = [
  ["javascript", "export const rows: Array<{\n a: () => 1;\n}> = [1];\nf({ a: 1 }, b = 2);", { rows: "[1]" }],
  ["python", "ROWS: list[tuple[int, int]] = [\n (1, 2),\n]\nf(\n key=1,\n)\nif a == 1: pass", {
    ROWS: "[\n (1, 2),\n]",
  }],
  ["go", "var rows []row = nil\nn := 1\nn += 2", { rows: "nil", n: "1" }],
  ["rust", "let mut rows: Vec<u8> = vec![1];", { rows: "vec![1]" }],
  ["java", "static final Map<String, Integer> ROWS = Map.of();", { ROWS: "Map.of()" }],
];

for (const [language, text, expected] of VARIABLES) {
  Deno.test(`${language}: variables are read past their types`, () => {
    const source = tokenize(text, language);
    const found = variablesIn(source).map(({ name, value }) => [name, textsOf(source, [value])[0]]);
    assertEquals(Object.fromEntries(found), expected);
  });
}

Deno.test("a function literal's body is found past its return type", () => {
  const bodyOf = (text) => {
    const source = tokenize(text, "javascript");
    const body = bodyOfLiteral(source, { start: 0, end: text.length });
    return body && textsOf(source, [body])[0];
  };
  assertEquals(bodyOf("async (a): Promise<A | B> => { go(); }"), "{ go(); }");
  assertEquals(bodyOf("function (a): void {}"), "{}");
  assertEquals(bodyOf("a => a + 1"), "a + 1");
  assertEquals(bodyOf("wrap(() => {})"), undefined);
});

Deno.test("in any text, calls and variables lie inside it", () => {
  const { soup } = seeded(21);
  const pieces = [..."()[]{}<>\"'`.,;:=!@#\n a", "=>", "::", "->", "?.", "import ", " as ", "use ", "const "];
  for (const language of Object.keys(GRAMMARS)) {
    for (let round = 0; round < 200; round++) {
      const source = tokenize(soup(pieces, 40), language);
      for (const { start, end } of [...callsIn(source), ...variablesIn(source)]) {
        assert(0 <= start && start <= end && end <= source.text.length, source.text);
      }
    }
  }
});
