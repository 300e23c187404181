/** What a script does cannot be seen before it runs, so in every host it has to be caught at the stop. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import * as codex from "./harness/codex.ts";
import * as copilot from "./harness/copilot.ts";
import * as dsh from "./harness/dsh.ts";
import * as gemini from "./harness/gemini.ts";
import * as opencode from "./harness/opencode.ts";
import { GUTTING_SCRIPT, install, projectTest, verdicts } from "./harness/session.ts";

// Claude Code's own file has this case, beside one in which the agent also commits.
const CLIENTS = [
  { host: "codex", run: codex.runCodex, shell: codex.shell, stop: "Stop" },
  { host: "copilot", run: copilot.runCopilot, shell: copilot.bash, stop: "Stop" },
  { host: "opencode", run: opencode.runOpenCode, shell: opencode.bash, stop: "Stop" },
  { host: "dsh", run: dsh.runDsh, shell: dsh.bash, stop: "Stop", env: dsh.UNSANDBOXED },
  { host: "gemini", run: gemini.runGemini, shell: gemini.shell, stop: "AfterAgent", files: gemini.SETTINGS },
];

for (const { host, run, shell, stop, env, files } of CLIENTS) {
  projectTest(`${host}: a script that guts a test is caught at the stop`, async (scratch) => {
    await install(scratch, "--host", host);
    const { told } = await run(scratch, { steps: [shell("node tidy.js")], env });
    assertStringIncludes(told, "Interlock [turn-review]");
    assertEquals(verdicts(scratch, stop), ["block", "allow"]);
  }, { ...files, ...GUTTING_SCRIPT });
}
