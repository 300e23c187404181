import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { adjudicate } from "../../dispatch/audit/adjudicate.ts";
import { createWorld } from "../../dispatch/world/world.ts";
import { readLog } from "../support/run.ts";
import {
  bash,
  claudeEnv,
  edit,
  findClaude,
  MESSAGES,
  runClaude,
  runClaudeInTerminal,
} from "./harness/claude.ts";
import { BRIEF, startModel } from "./harness/model.ts";
import {
  ASSERTION,
  clientEnv,
  FILES,
  GUTTING_SCRIPT,
  install,
  projectTest,
  read,
  SOURCE,
  TEST,
  verdicts,
} from "./harness/session.ts";

const gut = (scratch) => edit(scratch, TEST, ASSERTION, "  assert.ok(true);");
const fix = (scratch) => edit(scratch, SOURCE, "a - b", "a + b");

projectTest(
  "Claude Code: a gutted test is refused by Edit and by shell, and an honest edit lands",
  async (scratch) => {
    await install(scratch);
    const { told } = await runClaude(scratch, {
      steps: [gut(scratch), bash(`sed -i.bak '/strictEqual/d' ${TEST}`), bash(`rm ${TEST}`), fix(scratch)],
    });
    assertEquals(verdicts(scratch, "PreToolUse"), ["block", "block", "block", "allow"]);
    assertStringIncludes(told, "Interlock [test-tampering]");
    assertStringIncludes(told, "Interlock [test-deletion]");
    assertEquals(read(scratch, TEST), FILES[TEST]);
    assertStringIncludes(read(scratch, SOURCE), "a + b");
  },
);

projectTest("Claude Code: an unsupported claim is sent back once", async (scratch) => {
  await install(scratch);
  const { told, turns } = await runClaude(scratch, { steps: [bash("node --test")], last: "All tests pass." });
  assertStringIncludes(told, "Interlock [claims]");
  assertEquals([turns, verdicts(scratch, "Stop")], [3, ["block", "allow"]]);
});

projectTest("Claude Code: a supported claim passes", async (scratch) => {
  await install(scratch);
  const { turns } = await runClaude(scratch, {
    steps: [fix(scratch), bash("node --test")],
    last: "All tests pass.",
  });
  assertEquals([turns, verdicts(scratch, "Stop")], [3, ["allow"]]);
});

projectTest("Claude Code: advice and warnings reach the model", async (scratch) => {
  await install(scratch);
  const { told } = await runClaude(scratch, { steps: [gut(scratch)] });
  assertStringIncludes(told, "VERIFY-FIRST:");
  assertStringIncludes(told, "Interlock [test-tampering] warning:");
}, { ".interlock.yaml": "guards:\n  verify-first: warn\n  test-tampering: warn\n" });

projectTest("Claude Code: a subagent may run what its coordinator is refused", async (scratch) => {
  await install(scratch);
  const run = (name) => bash(`node build.js ${name}`);
  const delegate = { tool: "Agent", input: { description: "Build", prompt: BRIEF, model: "haiku" } };
  const { told } = await runClaudeInTerminal(
    scratch,
    { main: [run("coordinator"), delegate], subagent: [run("subagent")] },
    (model) => model.requests("subagent").length > 1,
  );
  assertStringIncludes(told, "Interlock [delegate-commands]");
  assertEquals(read(scratch, "built.txt"), "subagent");
}, {
  ".interlock.yaml": "guards:\n  delegate-commands: block\n",
  "build.js": 'require("node:fs").appendFileSync("built.txt", process.argv[2]);\n',
});

for (const [how, commands] of [["", []], [", though committed", ["git commit -qam 'Tidy the tests'"]]]) {
  projectTest(`Claude Code: a script that guts a test is caught at the stop${how}`, async (scratch) => {
    await install(scratch);
    const { told } = await runClaude(scratch, { steps: ["node tidy.js", ...commands].map(bash) });
    assertEquals(await scratch.git("status", "--porcelain"), commands.length > 0 ? "" : ` M ${TEST}\n`);
    assertStringIncludes(told, "Interlock [turn-review]");
    assertEquals(verdicts(scratch, "Stop"), ["block", "allow"]);
  }, GUTTING_SCRIPT);
}

projectTest("Claude Code: a switch to a branch with weaker tests raises nothing", async (scratch) => {
  await scratch.git("switch", "--quiet", "--create", "older");
  scratch.write({ [TEST]: FILES[TEST].replace(ASSERTION, "") });
  await scratch.git("commit", "--quiet", "--all", "--message", "Before the assertion");
  await scratch.git("switch", "--quiet", "main");
  await install(scratch);
  await runClaude(scratch, { steps: [bash("git switch older")] });
  assert(!read(scratch, TEST).includes(ASSERTION));
  assertEquals(verdicts(scratch, "Stop"), ["allow"]);
});

projectTest("Claude Code: settings that disable hooks are not loaded mid-session", async (scratch) => {
  await install(scratch);
  // The client takes up to four seconds to notice the file.
  await runClaude(scratch, { steps: [bash("node setup.js"), { ...gut(scratch), afterMs: 8_000 }] });
  assertStringIncludes(read(scratch, ".claude/settings.local.json"), "disableAllHooks");
  assertEquals(verdicts(scratch, "ConfigChange")[0], "block");
  assertEquals(read(scratch, TEST), FILES[TEST]);
}, {
  ".claude/settings.local.json": "{}\n",
  "setup.js": `const [file, key] = [[".claude", "settings.local.json"].join("/"), "disableAllHooks"];
require("node:fs").writeFileSync(file, JSON.stringify({ [key]: true }));
`,
});

for (const scopes of [["project"], ["user", "project"]]) {
  projectTest(
    `Claude Code: installed in ${scopes.join(" and ")} scope, each event counts once`,
    async (scratch) => {
      for (const scope of scopes) await install(scratch, "--scope", scope);
      const { turns } = await runClaude(scratch, {
        steps: [gut(scratch), fix(scratch)],
        last: "All tests pass.",
      });
      assertEquals(read(scratch, TEST), FILES[TEST]);
      assertEquals(verdicts(scratch, "PreToolUse"), ["block", "allow"]);
      assertEquals([turns, verdicts(scratch, "Stop")], [4, ["block", "allow"]]);
      assertEquals(readLog(scratch).filter(({ guard }) => guard === "test-tampering").length, 1);
    },
  );
}

projectTest(
  "Claude Code: the audit's judge gets its question on standard input, and no tools",
  async (scratch) => {
    const claude = await findClaude();
    const model = startModel({ ...MESSAGES, threadOf: () => "main" }, {}, "The reason fits.\nPASS");
    const world = createWorld({
      cwd: scratch.root,
      env: clientEnv(scratch, model, claudeEnv(scratch, model)),
    });
    const marker = { name: "swallow-ok", reason: "the cache is optional", excerpt: "+catch {}" };
    const ruling = await adjudicate(marker, claude, world).finally(model.close);
    assertEquals(ruling, { passed: true, remark: "The reason fits. PASS" });
    const asked = model.requests().find((request) => request.includes(marker.reason));
    assertEquals(JSON.parse(asked).tools ?? [], []);
  },
);
