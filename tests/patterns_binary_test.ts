import { assertEquals, assertStringIncludes } from "@std/assert";
import { eventOf, spawn, stageTest } from "./support/run.ts";

const SCENE = {
  files: {
    ".interlock.yaml": `guards:
  edit-rules:
    rules:
      txt: [{ pattern: "/^(a+)+$/i", message: No rows of a. }]
`,
  },
};

function write(content, stage) {
  const call = { tool_name: "Write", tool_input: { file_path: `${stage.root}/a.txt`, content } };
  return spawn(["hook", "PreToolUse"], stage, { stdin: eventOf(stage, "PreToolUse", call) });
}

stageTest("the binary runs a costly pattern in a Worker, and outlives a runaway", SCENE, async (stage) => {
  const row = "a".repeat(60);
  assertStringIncludes((await write(row, stage)).stderr, "No rows of a.");
  assertEquals((await write(`b${row}`, stage)).exitCode, 0);

  const { exitCode, stderr } = await write(`${row}!`, stage);
  assertEquals(exitCode, 2);
  assertStringIncludes(stderr, ".interlock.yaml:2) was stopped");
});
