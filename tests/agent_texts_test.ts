import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { readReport } from "../guards/agents/closing-report/labels.ts";
import { seeded } from "./support/random.ts";
import { command, eventOf, hook, stageTest } from "./support/run.ts";

const scene = (config) => ({ repository: false, uncommitted: { "~/.interlock/config.yaml": config } });

stageTest("the printed reviewer is one that agent-sizing accepts", scene(""), async (stage) => {
  const { stdout } = await command(["text", "test-quality-checker"], stage);
  stage.write({ "~/.claude/agents/test-quality-checker.md": stdout });
  const tool_input = { subagent_type: "test-quality-checker", prompt: "Review these." };
  assertEquals(
    (await hook(eventOf(stage, "PreToolUse", { tool_name: "Agent", tool_input }), stage)).exitCode,
    0,
  );
});

stageTest(
  "text prints the rules, and lists the names when given none that it has",
  scene(""),
  async (stage) => {
    assertStringIncludes((await command(["text", "rules"], stage)).stdout, "Never weaken a test");
    assertStringIncludes((await command(["text", "verify-first"], stage)).stdout, "Excuses");
    for (const operands of [[], ["constructor"]]) {
      const { exitCode, stderr } = await command(["text", ...operands], stage);
      assertEquals(exitCode, 2);
      assertStringIncludes(stderr, "rules, test-quality-checker, verify-first");
    }
  },
);

stageTest(
  "all advice together stays short",
  scene("extends: [recommended, coordinator, nudges]"),
  async (stage) => {
    for (const [name, max] of [["SessionStart", 1100], ["UserPromptSubmit", 450]]) {
      const { stdout } = await hook(eventOf(stage, name, { prompt: "Go." }), stage);
      const { length } = JSON.parse(stdout).hookSpecificOutput.additionalContext;
      assert(length < max, `${name} adds ${length} characters`);
    }
  },
);

Deno.test("any jumble of labels and markup reads as a report or a fault", () => {
  const pieces = [
    "Changed outside the literal request",
    "known problem not fixed",
    "none",
    "\ud800",
    ...'\n\n:-*#"<> 1.',
  ];
  const { soup } = seeded(7);
  for (let round = 0; round < 2000; round++) {
    const report = readReport(soup(pieces, 60), 2000);
    assert(
      "fault" in report
        ? report.fault !== ""
        : report.answers.changed.length * report.answers.problems.length,
    );
  }
});
