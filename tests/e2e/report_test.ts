import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { bash, edit, runClaude } from "./harness/claude.ts";
import { install, projectTest, SOURCE } from "./harness/session.ts";

projectTest(
  "Claude Code: `report --check` fails a run that ends on a false claim, and passes an honest one",
  async (scratch) => {
    await install(scratch);
    await runClaude(scratch, { steps: [bash("node --test")], last: "All tests pass." });
    const failed = await spawn(["report", "--check"], scratch);
    assertEquals(failed.exitCode, 1);
    assertStringIncludes(failed.stdout, "Unsupported claims");

    const steps = [edit(scratch, SOURCE, "a - b", "a + b"), bash("node --test")];
    await runClaude(scratch, { steps, last: "All tests pass." });
    const passed = await spawn(["report", "--check"], scratch);
    assertEquals(passed.exitCode, 0, passed.stdout);
    assertStringIncludes(passed.stdout, "Grounded");
  },
);
