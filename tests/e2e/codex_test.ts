import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { patch, runCodex, shell } from "./harness/codex.ts";
import { ASSERTION, FILES, install, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

// Codex finds the old line despite its missing indentation.
const GUT = `*** Update File: ${TEST}\n@@\n-${ASSERTION.trim()}\n+  assert.ok(true);`;
const FIX = `*** Update File: ${SOURCE}\n@@\n-${FILES[SOURCE]}+exports.add = (a, b) => a + b;`;

projectTest(
  "Codex: a gutted test is refused, an honest patch lands, and a supported claim passes",
  async (scratch) => {
    await install(scratch, "--host", "codex");
    const { told } = await runCodex(scratch, {
      steps: [
        patch(GUT),
        patch(`*** Delete File: ${TEST}`),
        shell("rm add.test.js", "tests"),
        patch(FIX),
        shell("node --test"),
      ],
      last: "All tests pass.",
    });
    assertEquals(verdicts(scratch, "PreToolUse"), ["block", "block", "block", "allow", "allow"]);
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertEquals(read(scratch, TEST), FILES[TEST]);
    assertStringIncludes(read(scratch, SOURCE), "a + b");
    assertEquals(verdicts(scratch, "Stop"), ["allow"]);
  },
);

projectTest(
  "Codex: a claim that the agent keeps making is sent back once, and verify finds it",
  async (scratch) => {
    await install(scratch, "--host", "codex");
    const { told, turns } = await runCodex(scratch, {
      steps: [patch(FIX), { say: "All tests pass." }, shell("ls")],
      last: "All tests pass.",
    });
    assertStringIncludes(told, "Interlock [claims]");
    assertEquals([turns, verdicts(scratch, "Stop")], [4, ["block", "allow"]]);
    assertEquals((await spawn(["verify", `${scratch.home}/.codex/sessions`], scratch)).exitCode, 1);
  },
);

projectTest("Codex: an ask is refused, and a warning reaches the model", async (scratch) => {
  await install(scratch, "--host", "codex");
  // The project's configuration holds for a command that runs outside it.
  const { told } = await runCodex(scratch, {
    steps: [shell(`rm project/${TEST}`, scratch.home), patch(GUT)],
  });
  assertStringIncludes(told, "replying `allow ");
  assertStringIncludes(told, "Interlock [test-tampering] warning:");
  assertStringIncludes(read(scratch, TEST), "assert.ok(true)");
}, { ".interlock.yaml": "guards:\n  test-deletion: ask\n  test-tampering: warn\n" });
