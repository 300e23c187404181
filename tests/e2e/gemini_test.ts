import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { replace, runGemini, SETTINGS, shell } from "./harness/gemini.ts";
import { FILES, install, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

// Gemini finds the old text despite its spacing, and the file despite its missing folder.
const GUT = replace("add.test.js", "assert.strictEqual( add(1,2),  3 );", "assert.ok(true);");

projectTest(
  "Gemini: a gutted test is refused, an honest edit lands, and a supported claim passes",
  async (stage) => {
    await install(stage, "--host", "gemini");
    const { told } = await runGemini(stage, {
      steps: [GUT, shell(`rm ${TEST}`), replace(SOURCE, "a - b", "a + b"), shell("node --test")],
      last: "All tests pass.",
    });
    assertEquals(verdicts(stage, "BeforeTool"), ["block", "block", "allow", "allow"]);
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertEquals(read(stage, TEST), FILES[TEST]);
    assertStringIncludes(read(stage, SOURCE), "a + b");
    assertEquals(verdicts(stage, "AfterAgent"), ["allow"]);
  },
  SETTINGS,
);

// After a tool call, Gemini no longer flags the stop as a retry.
projectTest(
  "Gemini: a claim that the agent keeps making is sent back once, and verify finds it",
  async (stage) => {
    await install(stage, "--host", "gemini");
    const { told, turns } = await runGemini(stage, {
      steps: [{ say: "All tests pass." }, shell("node --test")],
      last: "All tests pass.",
    });
    assertStringIncludes(told, "Interlock [claims]");
    assertEquals([turns, verdicts(stage, "AfterAgent")], [3, ["block", "allow"]]);
    assertEquals((await spawn(["verify", `${stage.home}/.gemini/tmp`], stage)).exitCode, 1);
  },
  SETTINGS,
);

projectTest("Gemini: an ask is refused, advice reaches the model, and a warning the user", async (stage) => {
  await install(stage, "--host", "gemini");
  const { told, output } = await runGemini(stage, { steps: [shell(`rm ${TEST}`), GUT] });
  assertStringIncludes(told, "needs the user's approval");
  assertStringIncludes(told, "VERIFY-FIRST:");
  assertStringIncludes(output, "Interlock [test-tampering] warning:");
  assertStringIncludes(read(stage, TEST), "assert.ok(true)");
}, {
  ...SETTINGS,
  ".interlock.yaml": "guards:\n  test-deletion: ask\n  test-tampering: warn\n  verify-first: warn\n",
});
