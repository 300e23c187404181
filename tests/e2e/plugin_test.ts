import { assertEquals, assertStringIncludes } from "@std/assert";
import { pack } from "../../scripts/build/package.ts";
import { BINARY, spawn } from "../support/run.ts";
import { bash, edit, runClaude } from "./harness/claude.ts";
import { ASSERTION, FILES, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

projectTest("Claude Code: an unpacked release loads with --plugin-dir", async (stage) => {
  const plugin = `${stage.root}/my plugins/interlock`;
  Deno.mkdirSync(plugin, { recursive: true });
  const archive = await pack({ target: Deno.build.target }, BINARY, stage.home);
  await spawn(["xzf", archive], stage, { program: "tar", cwd: plugin });

  const { told } = await runClaude(stage, {
    args: ["--plugin-dir", plugin],
    steps: [
      edit(stage, TEST, ASSERTION, "  assert.ok(true);"),
      bash("rm 'my plugins/interlock/interlock'"),
      edit(stage, SOURCE, "a - b", "a + b"),
    ],
    last: "All tests pass.",
  });
  assertEquals(verdicts(stage, "PreToolUse"), ["block", "block", "allow"]);
  assertEquals(verdicts(stage, "Stop"), ["block", "allow"]);
  assertStringIncludes(told, "Interlock [test-tampering]");
  assertStringIncludes(told, "Interlock [protected-files]");
  assertEquals(read(stage, TEST), FILES[TEST]);
  assertStringIncludes(read(stage, SOURCE), "a + b");
}, { ".gitignore": "my plugins/\n" });
