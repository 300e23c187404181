import { assertEquals, assertStringIncludes } from "@std/assert";
import { eventOf, scratchTest, spawn } from "./support/run.ts";

const SCENE = {
  files: {
    ".interlock.yaml": `guards:
  edit-rules:
    rules:
      txt: [{ pattern: "/^(a+)+$/i", message: No rows of a. }]
`,
  },
};

function write(content, scratch) {
  const call = { tool_name: "Write", tool_input: { file_path: `${scratch.root}/a.txt`, content } };
  return spawn(["hook", "PreToolUse"], scratch, { stdin: eventOf(scratch, "PreToolUse", call) });
}

scratchTest(
  "the binary runs a pattern in a Worker, and outlives a runaway",
  SCENE,
  async (scratch) => {
    const row = "a".repeat(60);
    assertStringIncludes((await write(row, scratch)).stderr, "No rows of a.");
    assertEquals((await write(`b${row}`, scratch)).exitCode, 0);

    const { exitCode, stderr } = await write(`${row}!`, scratch);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, ".interlock.yaml:2) was stopped");
  },
);
