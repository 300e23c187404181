import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { command, eventOf, hook, scratchTest } from "./support/run.ts";

const NUDGES = {
  repository: false,
  uncommitted: { "~/.interlock/config.yaml": "extends: [recommended, nudges]\nguards: { agent-sizing: on }" },
};

const totals = async (scratch, ...args) =>
  JSON.parse((await command(["stats", "--json", ...args], scratch)).stdout);
const line = (fields) =>
  JSON.stringify({ version: 1, time: new Date().toISOString(), session: "a", ...fields });
const timing = (ms, fields = {}) => line({ type: "hook", payload: { event: "Stop", ms }, ...fields });

scratchTest("stats adds up what the hooks logged", NUDGES, async (scratch) => {
  const call = (name, tool_name, tool_input, error?) =>
    hook(eventOf(scratch, name, { tool_name, tool_input, error }), scratch);
  await call("PreToolUse", "Agent", { prompt: "Go." });
  await call("PreToolUse", "Agent", { prompt: "opus-leaf-ok: one hard judgement", model: "opus" });
  const token = `ghp_${(crypto.randomUUID() + crypto.randomUUID()).replaceAll("-", "").slice(0, 36)}`;
  await call("PostToolUseFailure", "Bash", { command: "make docs" }, "first");
  await call("PostToolUseFailure", "Bash", { command: "make docs" }, `\x1b[31mrefused ${token}`);
  await call("PostToolUseFailure", "Bash", { command: "make once" }, "only once");

  const { guards, exemptions, failures, hooks } = await totals(scratch);
  assertEquals(guards, [{ guard: "agent-sizing", block: 1, ask: 0, warn: 0, escape: 1, skip: 0, error: 0 }]);
  assertEquals(exemptions.map(({ message }) => message.includes("opus-leaf-ok: one hard judgement")), [true]);
  assertEquals(failures.map(({ detail, count }) => [detail, count]), [["make docs", 2]]);
  assert(!failures[0].error.includes(token));
  assertEquals(hooks.map(({ event, runs }) => [event, runs]), [["PostToolUseFailure", 3], ["PreToolUse", 2]]);

  const { stdout } = await command(["stats"], scratch);
  assertMatch(stdout, /^2 +Bash +make docs +\S*refused/m);
  assert(!stdout.includes("\x1b"));
});

scratchTest("stats reads rotated files, and passes over what it cannot read", NUDGES, async (scratch) => {
  scratch.write({
    "~/.interlock/log/interlock.2.jsonl": `${timing(900, { time: "2020-01-01T00:00:00Z" })}\r\n`,
    "~/.interlock/log/interlock.jsonl": [
      timing(10),
      `{"version":1,"ti${timing(30)}`,
      line({ type: "skip", guard: "git-safety", payload: null }),
      timing(5, { version: 2 }),
      "null",
      timing(20).slice(0, 40),
    ].join("\n"),
  });
  const all = await totals(scratch);
  assertEquals(all.hooks, [{ event: "Stop", runs: 3, median: 30, p95: 900, max: 900 }]);
  assertEquals([all.unreadable, all.guards[0].skip], [3, 1]);
  assertMatch((await command(["stats"], scratch)).stdout, /Recurring failures\nNone logged/);
  assertEquals((await totals(scratch, "--days", "7")).hooks[0].max, 30);
});

scratchTest(
  "stats says when there is nothing to count, and refuses a bad period",
  NUDGES,
  async (scratch) => {
    assertStringIncludes((await command(["stats"], scratch)).stdout, "Nothing to count");
    const { exitCode, stderr } = await command(["stats", "--days", "soon"], scratch);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, "positive number");
  },
);
