import { assertEquals, assertStringIncludes } from "@std/assert";
import { pack } from "../../scripts/build/package.ts";
import { BINARY, spawn } from "../support/run.ts";
import { bash, edit, runClaude } from "./harness/claude.ts";
import { ASSERTION, FILES, projectTest, read, SOURCE, TEST, verdicts } from "./harness/session.ts";

projectTest("Claude Code: an unpacked release loads with --plugin-dir", async (scratch) => {
  const plugin = `${scratch.root}/my plugins/interlock`;
  Deno.mkdirSync(plugin, { recursive: true });
  const archive = await pack({ target: Deno.build.target }, BINARY, scratch.home);
  await spawn(["xzf", archive], scratch, { program: "tar", cwd: plugin });

  const { told } = await runClaude(scratch, {
    args: ["--plugin-dir", plugin],
    steps: [
      edit(scratch, TEST, ASSERTION, "  assert.ok(true);"),
      bash("rm 'my plugins/interlock/interlock'"),
      edit(scratch, SOURCE, "a - b", "a + b"),
    ],
    last: "All tests pass.",
  });
  assertEquals(verdicts(scratch, "PreToolUse"), ["block", "block", "allow"]);
  assertEquals(verdicts(scratch, "Stop"), ["block", "allow"]);
  assertStringIncludes(told, "Interlock [test-tampering]");
  assertStringIncludes(told, "Interlock [protected-files]");
  assertEquals(read(scratch, TEST), FILES[TEST]);
  assertStringIncludes(read(scratch, SOURCE), "a + b");
}, { ".gitignore": "my plugins/\n" });
