import { assertEquals } from "@std/assert";
import { createStore } from "../dispatch/state.ts";
import { files } from "../dispatch/world/files.ts";
import { bashEvent, hook, stageTest } from "./support/run.ts";

const plain = { repository: false };
const DAY = 24 * 60 * 60 * 1000;
const redate = (path, ms) => Deno.utimeSync(path, new Date(Date.now() + ms), new Date(Date.now() + ms));

for (const damage of ["", '{"version":1,"val', '{"version":1,"value":{"count":"many"}}', "null"]) {
  stageTest(`a state file that holds \`${damage}\` heals`, plain, async (stage) => {
    stage.write({ "key.json": damage });
    const store = createStore(stage.root);
    await store.update("key", { count: 0 }, ({ count }) => ({ count: count + 1 }));
    assertEquals(store.read("key", { count: 0 }), { count: 1 });
  });
}

for (const [when, ms] of [["past", -6000], ["future", DAY]]) {
  stageTest(
    `the lock and draft of a killed process, dated in the ${when}, are no obstacle`,
    plain,
    async (stage) => {
      stage.write({ "key.json": '{"version":1,"value":1}', "key.json.lock": "", "key.json.x.tmp": '{"vers' });
      redate(`${stage.root}/key.json.lock`, ms);
      assertEquals(await createStore(stage.root).update("key", 0, (count) => count + 1, 0), 2);
    },
  );
}

stageTest("a live lock is waited for only as long as asked", plain, async (stage) => {
  stage.write({ "key.json.lock": "" });
  assertEquals(await createStore(stage.root).update("key", 0, () => 1, 20), undefined);
});

stageTest("a key is claimed once", plain, (stage) => {
  assertEquals([1, 2].map(() => createStore(stage.root).claim("key")), [true, false]);
});

stageTest("a new session prunes those that have been quiet for a week", plain, async (stage) => {
  const sessions = `${stage.home}/.interlock/state/sessions`;
  stage.write({ [`${sessions}/old/a.json`]: "", [`${sessions}/resumed/a.json`]: "" });
  for (const path of ["old/a.json", "old", "resumed"]) redate(`${sessions}/${path}`, -8 * DAY);
  await hook(bashEvent(stage, "ls"), stage);
  assertEquals(files.list(sessions).map(({ name }) => name), ["resumed", "test"]);
});
