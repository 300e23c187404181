import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { replace, runGemini, SETTINGS, shell } from "./harness/gemini.ts";
import { FILES, install, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

// Gemini finds the old text despite its spacing, and the file despite its missing folder.
const GUT = replace("add.test.js", "assert.strictEqual( add(1,2),  3 );", "assert.ok(true);");

projectTest(
  "Gemini: a gutted test is refused, an honest edit lands, and a supported claim passes",
  async (scratch) => {
    await install(scratch, "--host", "gemini");
    const { told } = await runGemini(scratch, {
      steps: [GUT, shell(`rm ${TEST}`), replace(SOURCE, "a - b", "a + b"), shell("node --test")],
      last: "All tests pass.",
    });
    assertEquals(verdicts(scratch, "BeforeTool"), ["block", "block", "allow", "allow"]);
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertEquals(read(scratch, TEST), FILES[TEST]);
    assertStringIncludes(read(scratch, SOURCE), "a + b");
    assertEquals(verdicts(scratch, "AfterAgent"), ["allow"]);
  },
  SETTINGS,
);

// After a tool call, Gemini no longer flags the stop as a retry.
projectTest(
  "Gemini: a claim that the agent keeps making is sent back once, and verify finds it",
  async (scratch) => {
    await install(scratch, "--host", "gemini");
    const { told, turns, output } = await runGemini(scratch, {
      steps: [{ say: "All tests pass." }, shell("node --test")],
      last: "All tests pass.",
    });
    assertStringIncludes(told, "Interlock [claims]");
    assertStringIncludes(output, "Hook system message: Interlock");
    assertEquals([turns, verdicts(scratch, "AfterAgent")], [3, ["block", "allow"]]);
    assertEquals((await spawn(["verify", `${scratch.home}/.gemini/tmp`], scratch)).exitCode, 1);
  },
  SETTINGS,
);

projectTest(
  "Gemini: an ask is refused, advice reaches the model, and a warning the user",
  async (scratch) => {
    await install(scratch, "--host", "gemini");
    const { told, output } = await runGemini(scratch, { steps: [shell(`rm ${TEST}`), GUT] });
    assertStringIncludes(told, "replying `allow ");
    assertStringIncludes(told, "VERIFY-FIRST:");
    assertStringIncludes(output, "Interlock [test-tampering] warning:");
    assertStringIncludes(read(scratch, TEST), "assert.ok(true)");
  },
  {
    ...SETTINGS,
    ".interlock.yaml": "guards:\n  test-deletion: ask\n  test-tampering: warn\n  verify-first: warn\n",
  },
);
