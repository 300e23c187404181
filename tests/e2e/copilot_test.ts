import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { bash, edit, runCopilot } from "./harness/copilot.ts";
import { BRIEF } from "./harness/model.ts";
import { ASSERTION, FILES, install, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

const gut = (scratch) => edit(scratch, TEST, ASSERTION, "  assert.ok(true);");
const fix = (scratch) => edit(scratch, SOURCE, "a - b", "a + b");

projectTest(
  "Copilot: a gutted test is refused, an honest edit lands, and a claim that a subagent checked passes",
  async (scratch) => {
    await install(scratch, "--host", "copilot");
    const input = {
      name: "tests",
      description: "Test",
      prompt: BRIEF,
      agent_type: "general-purpose",
      mode: "sync",
    };
    const { told } = await runCopilot(scratch, {
      steps: [gut(scratch), bash(`sed -i '/strictEqual/d' ${TEST}`), fix(scratch), { tool: "task", input }],
      subagent: [bash("node --test"), { say: "Ran them." }],
      last: "All tests pass.",
    });
    assertEquals(verdicts(scratch, "PreToolUse"), ["block", "block", "allow", "allow"]);
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertEquals(read(scratch, TEST), FILES[TEST]);
    assertStringIncludes(read(scratch, SOURCE), "a + b");
    assertEquals(verdicts(scratch, "Stop"), ["allow"]);
  },
);

projectTest(
  "Copilot: a claim that the agent keeps making is sent back once, and verify finds it",
  async (scratch) => {
    await install(scratch, "--host", "copilot");
    const { told, turns } = await runCopilot(scratch, {
      steps: [bash("node --test")],
      last: "All tests pass.",
    });
    assertStringIncludes(told, "Interlock [claims]");
    assertEquals([turns, verdicts(scratch, "Stop")], [3, ["block", "allow"]]);
    assertEquals((await spawn(["verify", `${scratch.home}/.copilot/session-state`], scratch)).exitCode, 1);
  },
);

for (const scope of ["project", "local"]) {
  projectTest(
    `Copilot: Claude Code's ${scope} entries judge its edits, and the model learns why`,
    async (scratch) => {
      await install(scratch, "--scope", scope);
      const { told } = await runCopilot(scratch, { steps: [gut(scratch), fix(scratch)] });
      assertEquals(verdicts(scratch, "PreToolUse"), ["block", "allow"]);
      assertStringIncludes(told, "Interlock [test-tampering]");
      assertEquals(read(scratch, TEST), FILES[TEST]);
    },
  );
}

projectTest("Copilot: with its own entries and Claude Code's, each event is judged once", async (scratch) => {
  await install(scratch, "--scope", "project");
  await install(scratch, "--host", "copilot");
  const { turns } = await runCopilot(scratch, {
    steps: [gut(scratch), bash("node --test")],
    last: "All tests pass.",
  });
  assertEquals(verdicts(scratch, "PreToolUse"), ["block", "allow"]);
  assertEquals([turns, verdicts(scratch, "Stop")], [4, ["block", "allow"]]);
});
