import { assertEquals, assertStringIncludes } from "@std/assert";
import { REGISTRY } from "../guards/registry.ts";
import { bashEvent, eventOf, hook, stageTest } from "./support/run.ts";

const MEMBERS = {
  coordinator:
    "delegate-commands delegate-edits inbox-reads open-tasks orchestration-brief swarm-limit task-reminder",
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

const write = (stage, path) =>
  hook(
    eventOf(stage, "PreToolUse", {
      tool_name: "Write",
      tool_input: { file_path: `${stage.root}/${path}`, content: "x" },
    }),
    stage,
  );

stageTest("a hard link does not make source the coordinator's own file", COORDINATOR, async (stage) => {
  Deno.linkSync(`${stage.root}/src/cart.py`, `${stage.root}/PLAN.md`);
  assertStringIncludes((await write(stage, "PLAN.md")).stderr, "is a link");
});

stageTest("no guard refuses the place that a new hand-over note is sent to", COORDINATOR, async (stage) => {
  const [, path] = /Write it to (\S+\.md)/.exec((await write(stage, "HANDOVER.md")).stderr);
  assertEquals((await write(stage, path)).exitCode, 0);
});

stageTest("the coordinator may run Interlock's own reports", COORDINATOR, async (stage) => {
  const event = bashEvent(stage, "~/.interlock/bin/interlock text verify-first; interlock stats");
  assertEquals((await hook(event, stage)).exitCode, 0);
});
