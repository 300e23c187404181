import { assertEquals, assertRejects } from "@std/assert";
import { startTimer, within } from "../guards/shared/timers.ts";
import { bashEvent, eventOf, hook, scratchTest } from "./support/run.ts";

const late = () => new RangeError("late");

/** How many timers the work starts. */
async function timersOf(work) {
  const real = globalThis.setTimeout;
  let count = 0;
  globalThis.setTimeout = (...args) => (count++, real(...args));
  try {
    await work();
    return count;
  } finally {
    globalThis.setTimeout = real;
  }
}

Deno.test("a deadline ends work that waits beyond it", async () => {
  let callOff;
  const endless = () => new Promise((resolve) => callOff = startTimer(3_600_000, resolve));
  await assertRejects(() => within(5, endless, late), RangeError, "late");
  callOff();
});

Deno.test("a deadline that was met is not woken by a later wait", async () => {
  assertEquals(await within(5, () => Promise.resolve("done"), late), "done");
  assertEquals(await timersOf(() => startTimer(5, late)()), 1);
});

scratchTest("an ordinary command or edit starts no timer, and a question to git starts the deadline's", {
  files: { "a.py": "x = 1\n" },
}, async (scratch) => {
  const tool_input = { file_path: `${scratch.root}/a.py`, old_string: "1", new_string: "2" };
  const edit = eventOf(scratch, "PreToolUse", { tool_name: "Edit", tool_input });
  assertEquals(await timersOf(() => hook(bashEvent(scratch, "git status && npm test"), scratch)), 0);
  assertEquals(await timersOf(() => hook(edit, scratch)), 0);
  assertEquals(await timersOf(() => hook(bashEvent(scratch, "git reset --hard"), scratch)) > 1, true);
});
