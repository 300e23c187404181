import { assertEquals, assertThrows } from "@std/assert";
import { parseYaml } from "../guards/shared/yaml.ts";

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n + 1, n)).join("\n");

Deno.test("ordinary aliases and merges are read", () => {
  const jobs = parseYaml(`base: &base { image: a }\n${lines(200, (n) => `job${n}:\n  <<: *base\n  run: b`)}`);
  assertEquals(jobs.job200, { image: "a", run: "b" });
});

const TOO_MUCH = {
  "nested aliases": `a0: &a0 [x]\n${lines(40, (n, last) => `a${n}: &a${n} [*a${last}, *a${last}]`)}`,
  "an alias of itself": "a: &a [*a]",
  "a long text, repeated": `a: &a ${"x".repeat(100_000)}\nb:\n${lines(100, () => "- *a")}`,
  "chained merges": `a0: &a0 { k: 1 }\n${
    lines(4000, (n, last) => `a${n}: &a${n} { <<: *a${last}, k${n}: 1 }`)
  }`,
  "merges of a list": `a: &a { k: 1 }\nl: &l\n${lines(300, () => "- *a")}\n${
    lines(300, (n) => `b${n}: { <<: *l }`)
  }`,
};

for (const [name, text] of Object.entries(TOO_MUCH)) {
  Deno.test(`refused: ${name}`, () =>
    void assertThrows(() => parseYaml(text), SyntaxError, name.includes("merges") ? "merges" : "aliases"));
}
