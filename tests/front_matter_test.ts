import { assert, assertEquals } from "@std/assert";
import { readFrontMatter } from "../guards/analysis/files/front-matter.ts";
import { seeded } from "./support/random.ts";

Deno.test("front matter is read as people write it", () => {
  const text = `---
type: feature # a comment
title: Search: the basics
"quoted name": "a # b"
created: {{date}}
parent: [[home]]
empty:
nothing: null
inline: [a, "b c"]
block:
  - a
  # between
  - 'b'
folded: >-
  one
  two
---
body: no field`;
  assertEquals(Object.fromEntries(readFrontMatter(text)!), {
    "type": "feature",
    "title": "Search: the basics",
    "quoted name": "a # b",
    "created": "{{date}}",
    "parent": "[[home]]",
    "empty": "",
    "nothing": "",
    "inline": ["a", "b c"],
    "block": ["a", "b"],
    "folded": "one two",
  });
});

Deno.test("front matter has to open the file and be closed", () => {
  for (const text of ["", "type: a", "\n---\ntype: a\n---\n", "---\ntype: a\n"]) {
    assertEquals(readFrontMatter(text), undefined);
  }
  assertEquals(readFrontMatter("---\n---"), new Map());
});

Deno.test("any closed block can be read", () => {
  const pieces = ["a", ":", ": ", "\n", "- ", " ", "#", '"', "'", "[", "]", ",", "|", "\ud800", "__proto__"];
  const { soup } = seeded(3);
  for (let round = 0; round < 2000; round++) {
    assert(readFrontMatter(`---\n${soup(pieces, 20)}\n---\n`) instanceof Map);
  }
});
