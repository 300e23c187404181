/** The guards that keep count, against parallel processes and damaged state. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { eventOf, hook, scratchTest, spawn } from "./support/run.ts";

const PARALLEL = 50;
const YEAR_AHEAD = Date.now() + 365 * 24 * 3600 * 1000;
const FILES = Object.fromEntries(Array.from({ length: PARALLEL }, (_, n) => [`part${n}.py`, "x"]));

const only = (guards) => ({
  repository: false,
  uncommitted: { ...FILES, "~/.interlock/config.yaml": JSON.stringify({ extends: [], guards }) },
});

const written = (scratch, n) =>
  eventOf(scratch, "PostToolUse", {
    tool_name: "Write",
    tool_input: { file_path: `${scratch.root}/part${n}.py`, content: "x" },
    tool_response: {},
  });

const spawning = (scratch, n) =>
  eventOf(scratch, "PreToolUse", { tool_name: "Agent", tool_input: { prompt: `Job ${n}`, model: "haiku" } });

const inParallel = (scratch, eventFor) =>
  Promise.all(Array.from({ length: PARALLEL }, (_, n) => {
    const event = eventFor(scratch, n);
    return spawn(["hook", event.hook_event_name], scratch, { stdin: event });
  }));

const stateOf = (scratch, key) =>
  JSON.parse(Deno.readTextFileSync(`${scratch.home}/.interlock/state/${key}.json`)).value;
const plant = (scratch, key, value) =>
  scratch.write({ [`~/.interlock/state/${key}.json`]: JSON.stringify({ version: 1, value }) });
const saying = (replies, text) => replies.filter(({ stdout }) => stdout.includes(text)).length;

scratchTest(
  "parallel writes lose no update, and each nudge comes once",
  only({ "stale-files": "warn", "blind-edits": "warn" }),
  async (scratch) => {
    const replies = await inParallel(scratch, written);
    assertEquals(stateOf(scratch, "sessions/test/stale-files").unread.length, PARALLEL);
    assertEquals(stateOf(scratch, "sessions/test/blind-edits").writes, PARALLEL);
    assertEquals([saying(replies, "Re-read"), saying(replies, "in a row")], [1, 1]);
  },
);

scratchTest(
  "of parallel spawns exactly the limit get through, and one carries the brief",
  only({
    "swarm-limit": { mode: "block", window_seconds: 3600, min_memory_percent: 0, lock_wait_ms: 6000 },
    "orchestration-brief": "warn",
  }),
  async (scratch) => {
    await hook(eventOf(scratch, "SessionStart"), scratch);
    const replies = await inParallel(scratch, spawning);
    assertEquals(replies.filter(({ exitCode }) => exitCode === 0).length, 20);
    assertEquals(replies.filter(({ exitCode }) => exitCode === 2).length, PARALLEL - 20);
    assertEquals(stateOf(scratch, "shared/spawns").length, 20);
    assertEquals(saying(replies, "When you delegate"), 1);
  },
);

const ONE_SPAWN = only({
  "swarm-limit": { mode: "block", max_spawns: 1, min_memory_percent: 0, lock_wait_ms: 50 },
});

scratchTest("slots that are garbage or in the future are dropped", ONE_SPAWN, async (scratch) => {
  plant(scratch, "shared/spawns", [null, "x", { id: "a", at: "now" }, { id: "b", at: YEAR_AHEAD }]);
  assertEquals((await hook(spawning(scratch, 1), scratch)).exitCode, 0);
  assertEquals(stateOf(scratch, "shared/spawns").length, 1);
  assertEquals((await hook(spawning(scratch, 2), scratch)).exitCode, 2);
});

scratchTest("a spawn passes when the count cannot be locked", ONE_SPAWN, async (scratch) => {
  await hook(spawning(scratch, 1), scratch);
  scratch.write({ "~/.interlock/state/shared/spawns.json.lock": "" });
  assertEquals((await hook(spawning(scratch, 2), scratch)).exitCode, 0);
});

const TWO_FILES = only({ "stale-files": { mode: "warn", threshold: 2 } });

for (
  const text of ["", '{"version":1,"value":{"unr', '{"version":1,"value":{"unread":[null,7],"firedAt":9}}']
) {
  scratchTest(`the state ${JSON.stringify(text)} heals`, TWO_FILES, async (scratch) => {
    scratch.write({ "~/.interlock/state/sessions/test/stale-files.json": text });
    assertEquals((await hook(written(scratch, 1), scratch)).stdout, "");
    assertStringIncludes((await hook(written(scratch, 2), scratch)).stdout, "2 files");
  });
}

scratchTest("the lock and the draft of a killed process are passed over", TWO_FILES, async (scratch) => {
  await hook(written(scratch, 1), scratch);
  const file = ".interlock/state/sessions/test/stale-files.json";
  scratch.write({ [`~/${file}.lock`]: "", [`~/${file}.abc.tmp`]: '{"version":1,"val' });
  Deno.utimeSync(`${scratch.home}/${file}.lock`, new Date(0), new Date(0));
  assertStringIncludes((await hook(written(scratch, 2), scratch)).stdout, "2 files");
});

for (const at of [YEAR_AHEAD, "yesterday"]) {
  scratchTest(
    `a reminder time that is a bad ${typeof at} is repaired`,
    only({ "task-reminder": "warn" }),
    async (scratch) => {
      plant(scratch, "sessions/test/task-reminder", { at, size: 0 });
      const prompt = async () =>
        (await hook(eventOf(scratch, "UserPromptSubmit", { prompt: "Go." }), scratch)).stdout;
      assertStringIncludes(await prompt(), "Drop nothing");
      assert(stateOf(scratch, "sessions/test/task-reminder").at <= Date.now());
      assertStringIncludes(await prompt(), "Add any new request");
    },
  );
}

scratchTest(
  "a brief that the transcript shows is not sent again",
  only({ "orchestration-brief": { mode: "warn", retry_minutes: 0 } }),
  async (scratch) => {
    await hook(eventOf(scratch, "SessionStart"), scratch);
    const { additionalContext } =
      JSON.parse((await hook(spawning(scratch, 1), scratch)).stdout).hookSpecificOutput;
    const attachment = { type: "hook_additional_context", content: [additionalContext] };
    scratch.write({ "~/session.jsonl": `${JSON.stringify({ type: "attachment", attachment })}\n` });
    const later = { ...spawning(scratch, 2), transcript_path: `${scratch.home}/session.jsonl` };
    assertEquals((await hook(later, scratch)).stdout, "");
  },
);

scratchTest(
  "the same prompt event gets the same reminder",
  only({ "verify-first": "warn" }),
  async (scratch) => {
    const remind = async (prompt) =>
      (await hook(eventOf(scratch, "UserPromptSubmit", { prompt }), scratch)).stdout;
    assertEquals(await remind("Go."), await remind("Go."));
    const lines = new Set();
    for (let n = 0; n < 40; n++) lines.add(await remind(`Step ${n}.`));
    assert(lines.size > 8, `only ${lines.size} different lines`);
  },
);
