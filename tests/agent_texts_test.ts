import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { readReport } from "../guards/agents/closing-report/labels.ts";
import { seeded } from "./support/random.ts";
import { command, eventOf, hook, scratchTest } from "./support/run.ts";

const fixture = (config) => ({ repository: false, uncommitted: { "~/.interlock/config.yaml": config } });

scratchTest("the printed reviewer is one that agent-sizing accepts", fixture(""), async (scratch) => {
  const { stdout } = await command(["text", "test-quality-checker"], scratch);
  scratch.write({ "~/.claude/agents/test-quality-checker.md": stdout });
  const tool_input = { subagent_type: "test-quality-checker", prompt: "Review these." };
  assertEquals(
    (await hook(eventOf(scratch, "PreToolUse", { tool_name: "Agent", tool_input }), scratch)).exitCode,
    0,
  );
});

scratchTest(
  "text prints the rules, and lists the names when given none that it has",
  fixture(""),
  async (scratch) => {
    assertStringIncludes((await command(["text", "rules"], scratch)).stdout, "Never weaken a test");
    assertStringIncludes((await command(["text", "verify-first"], scratch)).stdout, "Excuses");
    for (const operands of [[], ["constructor"]]) {
      const { exitCode, stderr } = await command(["text", ...operands], scratch);
      assertEquals(exitCode, 2);
      assertStringIncludes(stderr, "rules, test-quality-checker, verify-first");
    }
  },
);

scratchTest(
  "all advice together stays short",
  fixture("extends: [recommended, coordinator, nudges]"),
  async (scratch) => {
    for (const [name, max] of [["SessionStart", 1100], ["UserPromptSubmit", 450]]) {
      const { stdout } = await hook(eventOf(scratch, name, { prompt: "Go." }), scratch);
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
