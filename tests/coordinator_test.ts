import { assertEquals, assertStringIncludes } from "@std/assert";
import { REGISTRY } from "../guards/registry.ts";
import { bashEvent, eventOf, hook, scratchTest } from "./support/run.ts";

const MEMBERS = {
  coordinator:
    "agent-sizing closing-report delegate-commands delegate-edits inbox-reads open-tasks orchestration-brief " +
    "swarm-limit task-reminder workflow-sizing",
  nudges: "blind-edits failure-log stale-files task-reminder test-review verify-first",
};

for (const [selection, members] of Object.entries(MEMBERS)) {
  Deno.test(`the ${selection} selection holds its guards and no others`, () => {
    const ids = Object.keys(REGISTRY).filter((id) => REGISTRY[id].selections.includes(selection));
    assertEquals(ids.sort().join(" "), members);
  });
}

const COORDINATOR = {
  env: { CLAUDE_CODE_ENTRYPOINT: "cli" },
  files: { "src/cart.py": "TAX = 20\n" },
  uncommitted: { "~/.interlock/config.yaml": "extends: [recommended, coordinator]" },
};

const write = (scratch, path) =>
  hook(
    eventOf(scratch, "PreToolUse", {
      tool_name: "Write",
      tool_input: { file_path: `${scratch.root}/${path}`, content: "x" },
    }),
    scratch,
  );

scratchTest("a hard link does not make source the coordinator's own file", COORDINATOR, async (scratch) => {
  Deno.linkSync(`${scratch.root}/src/cart.py`, `${scratch.root}/PLAN.md`);
  assertStringIncludes((await write(scratch, "PLAN.md")).stderr, "is a link");
});

scratchTest(
  "no guard refuses the place that a new hand-over note is sent to",
  COORDINATOR,
  async (scratch) => {
    const [, path] = /Write it to (\S+\.md)/.exec((await write(scratch, "HANDOVER.md")).stderr);
    assertEquals((await write(scratch, path)).exitCode, 0);
  },
);

scratchTest("the coordinator may run Interlock's own reports", COORDINATOR, async (scratch) => {
  const event = bashEvent(scratch, "~/.interlock/bin/interlock text verify-first; interlock stats");
  assertEquals((await hook(event, scratch)).exitCode, 0);
});
