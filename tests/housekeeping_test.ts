import { assert, assertEquals } from "@std/assert";
import { keepEvent } from "../adapters/own-transcript.ts";
import { appendReceipt, receiptsIn, verifyChain } from "../dispatch/receipts/chain.ts";
import { SCHEMA } from "../dispatch/receipts/format.ts";
import { loadKeys } from "../dispatch/receipts/keys.ts";
import { CHAIN_LENGTH } from "../dispatch/receipts/pruning.ts";
import { parentOf } from "../guards/shared/paths.ts";
import { attempt } from "../guards/shared/values.ts";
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
    scratch.write({ [at(name)]: '{"version":1,"key":""}' });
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

scratchTest("the user's own files stay when INTERLOCK_HOME is a folder in use", {}, async (scratch) => {
  const home = `${scratch.home}/tools`;
  const theirs = [
    "Cargo.lock",
    "draft.tmp",
    "archive/taxes.pdf",
    "archive/2001/letter.txt",
    "bin/.git/HEAD",
    "cache/config-production.json",
    "cache/models/weights",
    "log/app.lock",
    "receipts/rent.lock",
    "rescue/2001-novel.draft",
    "state/terraform.lock",
    "state/sessions/editor.vim",
    "state/sessions/work/tabs.json",
    "transcripts/cursor/exported.jsonl",
    ...Array.from({ length: 201 }, (_, n) => `backups/db.backup-${n}`),
  ];
  for (const name of theirs) scratch.write({ [`${home}/${name}`]: "mine" });
  for (const name of theirs) {
    for (let path = `${home}/${name}`; path !== home; path = parentOf(path)) Deno.utimeSync(path, 1e9, 1e9);
  }
  await hook(eventOf(scratch, "SessionStart"), { ...scratch, env: { ...scratch.env, INTERLOCK_HOME: home } });
  await keepEvent(`${home}/transcripts/cursor/new.jsonl`, { host: "cursor", payload: {} });
  assert(attempt(() => Deno.statSync(`${home}/log/interlock.jsonl`)));
  assertEquals(theirs.filter((name) => !attempt(() => Deno.statSync(`${home}/${name}`))), []);
});

scratchTest("old archives go, except the only copy of a pruned transcript", {}, async (scratch) => {
  const archive = `${scratch.home}/.interlock/archive`;
  for (const [session, name] of [["whole", "jsonl"], ["pruned", "before-pruning.jsonl"]]) {
    scratch.write({ [`${archive}/${session}/20010909T014640.000Z-0123abcd.${name}`]: "x" });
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
