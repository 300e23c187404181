import { assert, assertEquals } from "@std/assert";
import { createWorld } from "../dispatch/world/world.ts";
import { analysePatch } from "../guards/analysis/edits/patch.ts";
import { seeded } from "./support/random.ts";
import { scratchTest } from "./support/run.ts";

function effectsOf(scratch, body) {
  const world = createWorld({ cwd: scratch.root, env: scratch.env });
  return analysePatch(`*** Begin Patch\n${body}\n*** End Patch\n`, scratch.root, { by: "tool" }, world);
}

function summary(scratch, body) {
  return effectsOf(scratch, body).map(({ kind, path, from, to, after }) =>
    [kind, path, from, to, after].filter((part) => part !== undefined).join(" ").replaceAll(
      `${scratch.root}/`,
      "",
    )
  );
}

const UPDATES = [
  ["a plain hunk", "a\nb\nc\n", "@@\n a\n-b\n+B", "a\nB\nc\n"],
  ["a first hunk with no header", "a\nb\n", "-b\n+B", "a\nB\n"],
  ["other indentation, with context kept as it is", "  a\n  b \n", "@@\n a\n-b\n+B", "  a\nB\n"],
  ["typographic marks", "x \u2013 \u201cy\u201d\n", '@@\n-x - "y"\n+z', "z\n"],
  ["an exact match before an earlier loose one", "  a\na\n", "@@\n-a\n+b", "  a\nb\n"],
  ["an anchor", "f\nx\ng\nx\n", "@@ g\n-x\n+y", "f\nx\ng\ny\n"],
  ["hunks in order", "x\nx\n", "@@\n-x\n+1\n@@\n-x\n+2", "1\n2\n"],
  ["the end of the file", "x\nx\n", "@@\n-x\n+y\n*** End of File", "x\ny\n"],
  ["only new lines, which go last", "a\nb", "@@ a\n+c", "a\nb\nc\n"],
  ["an empty line for the final break", "a\nb\n", "@@\n-b\n+B\n", "a\nB\n"],
  ["an empty context line that is not there", "a\n", "@@ a\n \n+b", "a\n\nb\n"],
  [
    "a header as a context line",
    "*** Delete File: f\na\n",
    "@@\n *** Delete File: f\n-a",
    "*** Delete File: f\n",
  ],
  ["CRLF on both sides", "a\r\nb\r\n", "@@\r\n-a\r\n+A\r", "A\nb\n"],
  ["context that is not there", "a\nb\n", "@@\n missing\n-b", "a\n"],
];

for (const [name, text, hunks, after] of UPDATES) {
  scratchTest(`a patch updates a file: ${name}`, { files: { f: text }, repository: false }, (scratch) => {
    assertEquals(summary(scratch, `*** Update File: f\n${hunks}`), [`change f ${after}`]);
  });
}

const SCENE = { files: { "a.js": "a\n", "b.js": "b\n" }, repository: false };

scratchTest("a patch adds, overwrites, deletes and moves files", SCENE, (scratch) => {
  assertEquals(
    summary(scratch, "*** Add File: new.js\n+n\n  *** Add File: a.js\n+A\n*** Delete File: b.js"),
    [
      "change new.js n\n",
      "change a.js A\n",
      "removal b.js",
    ],
  );
  const moved = (to) => summary(scratch, `*** Update File: a.js\n*** Move to: ${to}\n@@\n-a\n+A`);
  assertEquals(moved("c.js"), ["change a.js A\n", "move a.js c.js"]);
  assertEquals(moved("b.js"), ["change a.js A\n", "move a.js b.js", "change b.js A\n"]);
  assertEquals(moved("a.js"), ["change a.js A\n"]);
});

scratchTest("a file that a patch names twice is followed through", SCENE, (scratch) => {
  assertEquals(summary(scratch, "*** Delete File: a.js\n*** Add File: a.js\n+A"), ["change a.js A\n"]);
  assertEquals(
    summary(scratch, "*** Add File: a.js\n+1\n*** Update File: a.js\n@@\n-1\n+2").at(-1),
    "change a.js 2\n",
  );
});

scratchTest("a patch with a part that only the shell knows has no known result", SCENE, (scratch) => {
  assertEquals(summary(scratch, "*** Update File: a.js\n@@\n-a\n+\0$TEXT"), ["change a.js"]);
});

scratchTest("a patch of the difference between two texts gives the second", SCENE, (scratch) => {
  const { below, pick } = seeded(1);
  for (let round = 0; round < 200; round++) {
    const lines = Array.from({ length: 1 + below(30) }, (_, at) => pick([" ", " ", "-", "+"]) + `line ${at}`);
    const side = (other) => lines.flatMap((line) => line[0] === other ? [] : `${line.slice(1)}\n`).join("");
    scratch.write({ f: side("+").replaceAll("\n", pick(["\n", " \n", "\r\n"])) });
    const [{ after }] = effectsOf(scratch, `*** Update File: f\n@@\n${lines.join("\n")}`);
    assertEquals(after.replaceAll(" \n", "\n"), side("-"));
  }
});

scratchTest("no text makes the patch reader throw", SCENE, (scratch) => {
  const { soup } = seeded(2);
  const headers = ["Add File: ", "Update File: ", "Delete File: ", "Move to: ", "End of File", "End Patch"];
  const pieces = [
    ...headers.flatMap((header) => [`\n*** ${header}`, `\n*** ${header}a.js\n`]),
    ...["\n@@", "\n@@ a", "\n-", "\n+", "\n ", "\n", "a", "b.js", "..", "/", "\0", "\r", "\ud800"],
  ];
  for (let round = 0; round < 3_000; round++) {
    for (const effect of effectsOf(scratch, soup(pieces, 20))) {
      assert(effect.kind !== "change" || typeof (effect.after ?? effect.before) === "string");
    }
  }
});

scratchTest("a patch of many loose hunks to a long file is applied", SCENE, (scratch) => {
  const numbers = Array.from({ length: 50_000 }, (_, at) => at);
  scratch.write({ f: numbers.map((at) => `  line ${at}\n`).join("") });
  const hunks = numbers.filter((at) => at % 100 === 0).map((at) => `@@\n-line ${at}`);
  const [{ after }] = effectsOf(scratch, `*** Update File: f\n${hunks.join("\n")}`);
  assertEquals(after.split("\n").length - 1, 49_500);
});
