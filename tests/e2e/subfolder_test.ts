/** A project install covers a session that starts below the project's top, which most hosts would not do alone. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import * as claude from "./harness/claude.ts";
import * as codex from "./harness/codex.ts";
import * as copilot from "./harness/copilot.ts";
import * as gemini from "./harness/gemini.ts";
import * as opencode from "./harness/opencode.ts";
import { FILES, install, projectTest, read, TEST } from "./harness/session.ts";

const CLIENTS = [
  { host: "claude", run: claude.runClaude, shell: claude.bash },
  { host: "codex", run: codex.runCodex, shell: codex.shell },
  { host: "copilot", run: copilot.runCopilot, shell: copilot.bash },
  { host: "gemini", run: gemini.runGemini, shell: gemini.shell, files: gemini.SETTINGS },
  {
    host: "opencode",
    run: opencode.runOpenCode,
    shell: opencode.bash,
    files: opencode.withoutFetching(".opencode"),
  },
];

for (const { host, run, shell, files } of CLIENTS) {
  projectTest(`${host}: a project install guards a session that starts in a subfolder`, async (scratch) => {
    await install(scratch, "--host", host, "--scope", "project");
    const { told } = await run(scratch, {
      steps: [shell("sed -i '/strictEqual/d' add.test.js")],
      folder: "tests",
    });
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertEquals(read(scratch, TEST), FILES[TEST]);
  }, files);
}
