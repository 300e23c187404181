import { assertEquals } from "@std/assert";
import { createStore } from "../dispatch/state.ts";
import { files } from "../dispatch/world/files.ts";
import { bashEvent, hook, scratchTest } from "./support/run.ts";

const plain = { repository: false };
const DAY = 24 * 60 * 60 * 1000;
const redate = (path, ms) => Deno.utimeSync(path, new Date(Date.now() + ms), new Date(Date.now() + ms));

for (const damage of ["", '{"version":1,"val', '{"version":1,"value":{"count":"many"}}', "null"]) {
  scratchTest(`a state file that holds \`${damage}\` heals`, plain, async (scratch) => {
    scratch.write({ "key.json": damage });
    const store = createStore(scratch.root);
    await store.update("key", { count: 0 }, ({ count }) => ({ count: count + 1 }));
    assertEquals(store.read("key", { count: 0 }), { count: 1 });
  });
}

for (const [when, ms] of [["past", -6000], ["future", DAY]]) {
  scratchTest(
    `the lock and draft of a killed process, dated in the ${when}, are no obstacle`,
    plain,
    async (scratch) => {
      scratch.write({
        "key.json": '{"version":1,"value":1}',
        "key.json.lock": "",
        "key.json.x.tmp": '{"vers',
      });
      redate(`${scratch.root}/key.json.lock`, ms);
      assertEquals(await createStore(scratch.root).update("key", 0, (count) => count + 1, 0), 2);
    },
  );
}

scratchTest("a live lock is waited for only as long as asked", plain, async (scratch) => {
  scratch.write({ "key.json.lock": "" });
  assertEquals(await createStore(scratch.root).update("key", 0, () => 1, 20), undefined);
});

scratchTest("a key is claimed once", plain, (scratch) => {
  assertEquals([1, 2].map(() => createStore(scratch.root).claim("key")), [true, false]);
});

scratchTest("a new session prunes those that have been quiet for a week", plain, async (scratch) => {
  const sessions = `${scratch.home}/.interlock/state/sessions`;
  scratch.write({ [`${sessions}/resumed/a.json`]: "" });
  scratch.write({ [`${sessions}/old/deliveries`]: "", [`${sessions}/resumed/deliveries`]: "" });
  for (const path of ["old/deliveries", "old", "resumed/deliveries", "resumed"]) {
    redate(`${sessions}/${path}`, -8 * DAY);
  }
  await hook(bashEvent(scratch, "ls"), scratch);
  assertEquals(files.list(sessions).map(({ name }) => name), ["resumed", "test"]);
});
