import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { bash, edit, runDsh, UNSANDBOXED } from "./harness/dsh.ts";
import { ASSERTION, FILES, install, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

projectTest(
  "dsh: a gutted test is refused, an honest edit lands, and a supported claim passes",
  async (scratch) => {
    await install(scratch, "--host", "dsh");
    const { told } = await runDsh(scratch, {
      steps: [
        ...edit(TEST, ASSERTION, "  assert.ok(true);"),
        ...edit(SOURCE, "a - b", "a + b"),
        bash("node --test"),
      ],
      last: "All tests pass.",
      env: UNSANDBOXED,
    });
    assertEquals(verdicts(scratch, "PreToolUse"), ["allow", "block", "allow", "allow", "allow"]);
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertEquals(read(scratch, TEST), FILES[TEST]);
    assertStringIncludes(read(scratch, SOURCE), "a + b");
    assertEquals(verdicts(scratch, "Stop"), ["allow"]);
  },
);

// Under dsh's own sandbox Interlock cannot write its home, and has only dsh's log to count by.
for (const [how, home] of [["", "~/.interlock"], [" with no state", "/dev/null/unwritable"]]) {
  projectTest(`dsh: a claim that the agent keeps making is sent back once${how}`, async (scratch) => {
    await install(scratch, "--host", "dsh");
    const { told, turns } = await runDsh(scratch, {
      steps: [{ say: "All tests pass." }, ...edit(TEST, ASSERTION, "  assert.ok(true);")],
      last: "All tests pass.",
      env: { ...UNSANDBOXED, INTERLOCK_HOME: home },
    });
    // With no state the guard also notes that it wrote no receipt, which is no second objection.
    assertEquals([turns, told.split("Interlock [claims] tests,").length - 1], [4, 1]);
    // A warning, like the objection, comes back to the hook as a prompt.
    assertStringIncludes(told, "Interlock [test-tampering] warning:");
    assertEquals((await spawn(["verify", `${scratch.home}/.dsh/sessions`], scratch)).exitCode, 1);
  }, { ".interlock.yaml": "guards:\n  test-tampering: warn\n  turn-review: off\n" });
}
