import { assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { spawn } from "../support/run.ts";
import { bash, runClaude } from "./harness/claude.ts";
import { runCodex, shell } from "./harness/codex.ts";
import { FILES, install, projectTest, read, TEST } from "./harness/session.ts";

const OTHER_TEST = "tests/other.test.js";
const CLIENTS = [
  { name: "Claude Code", host: "claude", run: runClaude, command: bash, resume: ["--continue"] },
  { name: "Codex", host: "codex", run: runCodex, command: shell, resume: ["resume", "--last"] },
];

const exists = ({ root }, path) =>
  [...Deno.readDirSync(`${root}/tests`)].some(({ name }) => path.endsWith(name));

for (const { name, host, run, command, resume } of CLIENTS) {
  projectTest(`${name}: the user's code lets the refused act through, and no other`, async (scratch) => {
    await install(scratch, "--host", host);
    const refused = await run(scratch, { steps: [command(`rm ${TEST}`)] });
    assertEquals(read(scratch, TEST), FILES[TEST]);

    const [prompt] = /allow \d{4}/.exec(refused.told);
    await run(scratch, { prompt, args: resume, steps: [command(`rm ${OTHER_TEST}`), command(`rm ${TEST}`)] });
    assertEquals([exists(scratch, OTHER_TEST), exists(scratch, TEST)], [true, false]);
  }, { [OTHER_TEST]: FILES[TEST].replace("adds", "adds negatives").replace("1, 2), 3", "-1, -2), -3") });
}

projectTest("Claude Code: a file that the user had deleted comes back with `restore`", async (scratch) => {
  await install(scratch);
  scratch.write({ "tests/plan.md": "The only copy.\n" });
  const { output } = await runClaude(scratch, {
    prompt: "Delete tests/plan.md.",
    steps: [bash("rm tests/plan.md")],
    args: ["--output-format", "stream-json", "--verbose"],
  });
  assertFalse(exists(scratch, "tests/plan.md"));

  const [, id] = /interlock restore (\w+)/.exec(output);
  assertStringIncludes((await spawn(["restore", id], scratch)).stdout, "Restored tests/plan.md");
  assertEquals(read(scratch, "tests/plan.md"), "The only copy.\n");
});
