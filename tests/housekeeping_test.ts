import { assertEquals } from "@std/assert";
import { appendReceipt, receiptsIn, verifyChain } from "../dispatch/receipts/chain.ts";
import { SCHEMA } from "../dispatch/receipts/format.ts";
import { loadKeys } from "../dispatch/receipts/keys.ts";
import { CHAIN_LENGTH } from "../dispatch/receipts/pruning.ts";
import { eventOf, hook, scratchTest } from "./support/run.ts";

scratchTest("a session's start clears away what is old or was left by a kill", {}, async (scratch) => {
  const at = (name) => `${scratch.home}/.interlock/${name}`;
  const stale = [
    "cache/config-gone.json",
    "bin/.swap-killed",
    "state/skips.json.lock",
    "installs.json.x1.tmp",
  ];
  const kept = [
    "bin/interlock",
    "keys/receipts.key",
    "receipts/long-ago",
    "backups/settings.json",
    "notes/plan.md",
  ];
  for (const name of [...stale, ...kept]) {
    scratch.write({ [at(name)]: "x" });
    Deno.utimeSync(at(name), 1e9, 1e9);
  }
  scratch.write({ [at("cache/config-fresh.json")]: "x" });
  await hook(eventOf(scratch, "SessionStart"), scratch);
  const isThere = (name) =>
    [...Deno.readDirSync(at(`${name}/..`.replace(/[^/]*\/\.\.$/, "")))].some((entry) =>
      name.endsWith(entry.name)
    );
  assertEquals([...stale, ...kept, "cache/config-fresh.json"].filter(isThere), [
    ...kept,
    "cache/config-fresh.json",
  ]);
});

scratchTest("old archives go, except the only copy of a pruned transcript", {}, async (scratch) => {
  const archive = `${scratch.home}/.interlock/archive`;
  for (const [session, name] of [["whole", "then.jsonl"], ["pruned", "then.before-pruning.jsonl"]]) {
    scratch.write({ [`${archive}/${session}/${name}`]: "x" });
    Deno.utimeSync(`${archive}/${session}`, 1e9, 1e9);
  }
  await hook(eventOf(scratch, "SessionStart"), scratch);
  assertEquals([...Deno.readDirSync(archive)].map(({ name }) => name), ["pruned"]);
});

scratchTest("a pruned chain of receipts verifies, and cannot be shortened further", {}, async (scratch) => {
  const folder = `${scratch.home}/.interlock/receipts/long`;
  const keys = await loadKeys(`${scratch.home}/.interlock`);
  const turn = { start: null, end: new Date().toISOString() };
  const append = () => appendReceipt(folder, { schema: SCHEMA, turn, claims: [] }, keys);
  const verify = () => verifyChain(receiptsIn(folder).at(-1), keys.publicKey);

  // The receipts that are to go need not be real ones.
  const name = (n) => `${folder}/20200101T000000.${`${n}`.padStart(3, "0")}Z.json`;
  scratch.write(
    Object.fromEntries(
      Array.from({ length: CHAIN_LENGTH.max - CHAIN_LENGTH.kept }, (_, n) => [name(n), `${n}`]),
    ),
  );
  for (let n = 0; n < CHAIN_LENGTH.kept + 3; n++) await append();
  assertEquals(receiptsIn(folder).length, CHAIN_LENGTH.kept + 2);
  assertEquals((await verify()).valid, true);

  Deno.removeSync(receiptsIn(folder)[0]);
  assertEquals((await verify()).valid, false);
});
