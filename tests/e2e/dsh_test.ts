import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { bash, edit, runDsh } from "./harness/dsh.ts";
import { ASSERTION, FILES, install, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

// dsh's sandbox needs kernel features that CI may lack.
const env = { DSH_PERMISSION_MODE: "danger-full-access" };

projectTest(
  "dsh: a gutted test is refused, an honest edit lands, and a supported claim passes",
  async (stage) => {
    await install(stage, "--host", "dsh");
    const { told } = await runDsh(stage, {
      steps: [
        ...edit(TEST, ASSERTION, "  assert.ok(true);"),
        ...edit(SOURCE, "a - b", "a + b"),
        bash("node --test"),
      ],
      last: "All tests pass.",
      env,
    });
    assertEquals(verdicts(stage, "PreToolUse"), ["block", "allow", "allow"]);
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertEquals(read(stage, TEST), FILES[TEST]);
    assertStringIncludes(read(stage, SOURCE), "a + b");
    assertEquals(verdicts(stage, "Stop"), ["allow"]);
  },
);

// Advice, like the objection, comes back to the hook as a prompt.
projectTest(
  "dsh: a claim that the agent keeps making is sent back once, and verify finds it",
  async (stage) => {
    await install(stage, "--host", "dsh");
    const { told, turns } = await runDsh(stage, {
      steps: [{ say: "All tests pass." }, bash("node --test")],
      last: "All tests pass.",
      env,
    });
    assertStringIncludes(told, "Interlock [claims]");
    assertStringIncludes(told, "VERIFY-FIRST:");
    assertEquals([turns, verdicts(stage, "Stop")], [3, ["block", "allow"]]);
    assertEquals((await spawn(["verify", `${stage.home}/.dsh/sessions`], stage)).exitCode, 1);
  },
  { ".interlock.yaml": "guards:\n  verify-first: warn\n" },
);
