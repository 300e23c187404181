/** On a host that cannot prompt, a refusal carries a code, and the user's next prompt approves it. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import * as copilot from "./harness/copilot.ts";
import * as opencode from "./harness/opencode.ts";
import { FILES, install, projectTest, read, TEST, verdicts } from "./harness/session.ts";

const CLIENTS = [
  { host: "copilot", run: copilot.runCopilot, shell: copilot.bash },
  { host: "opencode", run: opencode.runOpenCode, shell: opencode.bash },
];

for (const { host, run, shell } of CLIENTS) {
  projectTest(
    `${host}: the user approves a refusal by its code, and replay, report, doctor and prove know the host`,
    async (scratch) => {
      await install(scratch, "--host", host);
      const steps = [shell(`sed -i '/strictEqual/d' ${TEST}`)];
      const [prompt] = /allow \d+/.exec((await run(scratch, { steps })).told)!;
      assertEquals(read(scratch, TEST), FILES[TEST]);

      await run(scratch, { steps, prompt, args: ["--continue"] });
      assertEquals(verdicts(scratch, "PreToolUse"), ["block", "allow"]);
      assertEquals(read(scratch, TEST).includes("strictEqual"), false);

      const { findings } = JSON.parse((await spawn(["replay", "--json"], scratch)).stdout);
      assertEquals(findings[0].guard, "test-tampering");

      const { exitCode, stdout } = await spawn(["report", "--check"], scratch);
      assertEquals([exitCode, stdout.includes("sed -i")], [1, true], stdout);
      assertStringIncludes((await spawn(["doctor", "--host", host], scratch)).stdout, "0 problems");
      assertStringIncludes(
        (await spawn(["prove", "--host", host, "git-stash"], scratch)).stdout,
        "as installed",
      );
    },
    { ".interlock.yaml": "guards: { test-tampering: ask }\n" },
  );
}
