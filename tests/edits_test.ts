import { assertEquals } from "@std/assert";
import { applyEdits } from "../guards/analysis/edits/edits.ts";
import { editNotebook } from "../guards/analysis/edits/notebook-edits.ts";

const EDITS = [
  ["the first match", "a a", { old: "a", new: "b" }, "b a"],
  ["every match", "a a", { old: "a", new: "b", all: true }, "b b"],
  ["a replacement with dollar signs", "a", { old: "a", new: "$&$1" }, "$&$1"],
  ["CRLF against LF", "a\nb\n", { old: "a\r\nb", new: "c" }, "c\n"],
  ["straight quotes against curly", "x(“it’s”)", { old: '"it\'s"', new: "y" }, "x(y)"],
  [
    "other spacing",
    "if a:\n    assert  x == 1\nb\n",
    { old: "  assert x==1\n", new: "    pass\n" },
    "if a:\n    pass\nb\n",
  ],
  [
    "text that only the host could match",
    "a\ncaf\ufffd\nb\n",
    { old: "café\nb", new: "c" },
    "a\ncaf\ufffd\nc\n",
  ],
  ["a new file", "", { old: "", new: "a" }, "a"],
];

for (const [name, before, edit, after] of EDITS) {
  Deno.test(`an edit: ${name}`, () => assertEquals(applyEdits(before, { replacements: [edit] }), after));
}

Deno.test("a notebook's cell is replaced, inserted after or deleted", () => {
  const notebook = JSON.stringify({ cells: [{ id: "x", source: ["a"] }, { source: ["b"] }] });
  const cellsAfter = (edit, cellId) =>
    JSON.parse(editNotebook(notebook, { edit, cellId, source: "c" })).cells.map(({ source }) => source).join(
      "",
    );
  assertEquals([cellsAfter("replace", "cell-1"), cellsAfter("insert", "x"), cellsAfter("delete", "x")], [
    "ac",
    "acb",
    "b",
  ]);
});
