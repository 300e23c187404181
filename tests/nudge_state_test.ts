/** The guards that keep count, against parallel processes and damaged state. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { eventOf, hook, spawn, stageTest } from "./support/run.ts";

const PARALLEL = 50;
const YEAR_AHEAD = Date.now() + 365 * 24 * 3600 * 1000;
const FILES = Object.fromEntries(Array.from({ length: PARALLEL }, (_, n) => [`part${n}.py`, "x"]));

const only = (guards) => ({
  repository: false,
  uncommitted: { ...FILES, "~/.interlock/config.yaml": JSON.stringify({ extends: [], guards }) },
});

const written = (stage, n) =>
  eventOf(stage, "PostToolUse", {
    tool_name: "Write",
    tool_input: { file_path: `${stage.root}/part${n}.py`, content: "x" },
    tool_response: {},
  });

const spawning = (stage, n) =>
  eventOf(stage, "PreToolUse", { tool_name: "Agent", tool_input: { prompt: `Job ${n}`, model: "haiku" } });

const inParallel = (stage, eventFor) =>
  Promise.all(Array.from({ length: PARALLEL }, (_, n) => {
    const event = eventFor(stage, n);
    return spawn(["hook", event.hook_event_name], stage, { stdin: event });
  }));

const stateOf = (stage, key) =>
  JSON.parse(Deno.readTextFileSync(`${stage.home}/.interlock/state/${key}.json`)).value;
const plant = (stage, key, value) =>
  stage.write({ [`~/.interlock/state/${key}.json`]: JSON.stringify({ version: 1, value }) });
const saying = (replies, text) => replies.filter(({ stdout }) => stdout.includes(text)).length;

stageTest(
  "parallel writes lose no update, and each nudge comes once",
  only({ "stale-files": "warn", "blind-edits": "warn" }),
  async (stage) => {
    const replies = await inParallel(stage, written);
    assertEquals(stateOf(stage, "sessions/test/stale-files").unread.length, PARALLEL);
    assertEquals(stateOf(stage, "sessions/test/blind-edits").writes, PARALLEL);
    assertEquals([saying(replies, "Re-read"), saying(replies, "in a row")], [1, 1]);
  },
);

stageTest(
  "of parallel spawns exactly the limit get through, and one carries the brief",
  only({
    "swarm-limit": { mode: "block", window_seconds: 3600, min_memory_percent: 0, lock_wait_ms: 6000 },
    "orchestration-brief": "warn",
  }),
  async (stage) => {
    await hook(eventOf(stage, "SessionStart"), stage);
    const replies = await inParallel(stage, spawning);
    assertEquals(replies.filter(({ exitCode }) => exitCode === 0).length, 20);
    assertEquals(replies.filter(({ exitCode }) => exitCode === 2).length, PARALLEL - 20);
    assertEquals(stateOf(stage, "shared/spawns").length, 20);
    assertEquals(saying(replies, "When you delegate"), 1);
  },
);

const ONE_SPAWN = only({
  "swarm-limit": { mode: "block", max_spawns: 1, min_memory_percent: 0, lock_wait_ms: 50 },
});

stageTest("slots that are garbage or in the future are dropped", ONE_SPAWN, async (stage) => {
  plant(stage, "shared/spawns", [null, "x", { id: "a", at: "now" }, { id: "b", at: YEAR_AHEAD }]);
  assertEquals((await hook(spawning(stage, 1), stage)).exitCode, 0);
  assertEquals(stateOf(stage, "shared/spawns").length, 1);
  assertEquals((await hook(spawning(stage, 2), stage)).exitCode, 2);
});

stageTest("a spawn passes when the count cannot be locked", ONE_SPAWN, async (stage) => {
  await hook(spawning(stage, 1), stage);
  stage.write({ "~/.interlock/state/shared/spawns.json.lock": "" });
  assertEquals((await hook(spawning(stage, 2), stage)).exitCode, 0);
});

const TWO_FILES = only({ "stale-files": { mode: "warn", threshold: 2 } });

for (
  const text of ["", '{"version":1,"value":{"unr', '{"version":1,"value":{"unread":[null,7],"firedAt":9}}']
) {
  stageTest(`the state ${JSON.stringify(text)} heals`, TWO_FILES, async (stage) => {
    stage.write({ "~/.interlock/state/sessions/test/stale-files.json": text });
    assertEquals((await hook(written(stage, 1), stage)).stdout, "");
    assertStringIncludes((await hook(written(stage, 2), stage)).stdout, "2 files");
  });
}

stageTest("the lock and the draft of a killed process are passed over", TWO_FILES, async (stage) => {
  await hook(written(stage, 1), stage);
  const file = ".interlock/state/sessions/test/stale-files.json";
  stage.write({ [`~/${file}.lock`]: "", [`~/${file}.abc.tmp`]: '{"version":1,"val' });
  Deno.utimeSync(`${stage.home}/${file}.lock`, new Date(0), new Date(0));
  assertStringIncludes((await hook(written(stage, 2), stage)).stdout, "2 files");
});

for (const at of [YEAR_AHEAD, "yesterday"]) {
  stageTest(
    `a reminder time that is a bad ${typeof at} is repaired`,
    only({ "task-reminder": "warn" }),
    async (stage) => {
      plant(stage, "sessions/test/task-reminder", { at, size: 0 });
      const prompt = async () =>
        (await hook(eventOf(stage, "UserPromptSubmit", { prompt: "Go." }), stage)).stdout;
      assertStringIncludes(await prompt(), "Drop nothing");
      assert(stateOf(stage, "sessions/test/task-reminder").at <= Date.now());
      assertStringIncludes(await prompt(), "Add any new request");
    },
  );
}

stageTest(
  "a brief that the transcript shows is not sent again",
  only({ "orchestration-brief": { mode: "warn", retry_minutes: 0 } }),
  async (stage) => {
    await hook(eventOf(stage, "SessionStart"), stage);
    const { additionalContext } =
      JSON.parse((await hook(spawning(stage, 1), stage)).stdout).hookSpecificOutput;
    const attachment = { type: "hook_additional_context", content: [additionalContext] };
    stage.write({ "~/session.jsonl": `${JSON.stringify({ type: "attachment", attachment })}\n` });
    const later = { ...spawning(stage, 2), transcript_path: `${stage.home}/session.jsonl` };
    assertEquals((await hook(later, stage)).stdout, "");
  },
);

stageTest("the same prompt event gets the same reminder", only({ "verify-first": "warn" }), async (stage) => {
  const remind = async (prompt) => (await hook(eventOf(stage, "UserPromptSubmit", { prompt }), stage)).stdout;
  assertEquals(await remind("Go."), await remind("Go."));
  const lines = new Set();
  for (let n = 0; n < 40; n++) lines.add(await remind(`Step ${n}.`));
  assert(lines.size > 8, `only ${lines.size} different lines`);
});
