import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { receiptsIn, verifyChain } from "../dispatch/receipts/chain.ts";
import { fromHex, generateKeys, isSignedBy, sha256, sign } from "../dispatch/receipts/crypto.ts";
import { command, eventOf, hook, readLog, ROOT, scratchTest, spawn } from "./support/run.ts";

const folderOf = (scratch) => `${scratch.home}/.interlock/receipts/test`;
const publicKeyOf = (scratch) => Deno.readTextFileSync(`${scratch.home}/.interlock/keys/receipts.pub`).trim();
const stopEvent = (scratch, message = "All tests pass. I updated README.md.") =>
  eventOf(scratch, "Stop", { last_assistant_message: message, transcript_path: `${scratch.home}/t.jsonl` });
const SCENE = { files: { "README.md": "# Shop\n" }, uncommitted: { "~/t.jsonl": "" } };

async function chainOf(length, scratch) {
  for (let n = 0; n < length; n++) await hook(stopEvent(scratch), scratch);
  return receiptsIn(folderOf(scratch));
}

Deno.test("signing matches tests 1 and 2 of RFC 8032", async () => {
  const vectors = [[
    "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
    "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
    "",
    "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e065224901555fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b",
  ], [
    "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb",
    "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c",
    "72",
    "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00",
  ]];
  for (const [seed, publicKey, message, signature] of vectors) {
    assertEquals(await sign(seed, fromHex(message)), signature);
    assert(await isSignedBy(publicKey, signature, fromHex(message)));
  }
});

scratchTest("a receipt and its log line hold no text", SCENE, async (scratch) => {
  const [path] = await chainOf(1, scratch);
  const text = Deno.readTextFileSync(path);
  const receipt = JSON.parse(text);
  assertEquals(receipt.message, await sha256(stopEvent(scratch).last_assistant_message));
  assertEquals(receipt.claims.map(({ verdict, evidence }) => [verdict, evidence !== null]), [[
    "not found",
    false,
  ], ["grounded", true]]);
  const { payload } = readLog(scratch).find(({ type }) => type === "claims");
  assertEquals([payload.claims, payload.grounded, payload.gaps, payload.receipt], [2, 1, 1, true]);
  assert(!/README|tests pass/.test(text + JSON.stringify(readLog(scratch))));
  const { size, mode } = Deno.statSync(`${scratch.home}/.interlock/keys/receipts.key`);
  assertEquals(size, 32);
  if (Deno.build.os !== "windows") assertEquals(mode & 0o777, 0o600);
});

scratchTest("20 simultaneous stops make one chain under one key", SCENE, async (scratch) => {
  await Promise.all(
    Array.from(
      { length: 20 },
      (_, n) => spawn(["hook", "Stop"], scratch, { stdin: stopEvent(scratch, `Done ${n}.`) }),
    ),
  );
  const { stdout } = await spawn(["receipt", "verify", folderOf(scratch)], scratch);
  assertEquals(receiptsIn(folderOf(scratch)).length, 20);
  assertStringIncludes(stdout, "19 earlier receipts");
});

scratchTest("any changed byte fails a receipt and those after it", SCENE, async (scratch) => {
  const [first, middle, last] = await chainOf(3, scratch);
  const isValid = async (path) => (await verifyChain(path, publicKeyOf(scratch))).valid;
  const bytes = Deno.readFileSync(middle);
  assert(await isValid(last));
  for (let at = 0; at < bytes.length; at++) {
    Deno.writeFileSync(middle, bytes.with(at, bytes[at] ^ (at % 2 ? 0x01 : 0x20)));
    assert(!await isValid(middle), `byte ${at}`);
  }
  assertEquals([await isValid(first), await isValid(last)], [true, false]);
  Deno.removeSync(middle);
  const { exitCode, stderr } = await command(["receipt", "verify", last], scratch);
  assertEquals(exitCode, 1);
  assertStringIncludes(stderr, "missing");
});

scratchTest("only the trusted key verifies, and a trailer names the file", SCENE, async (scratch) => {
  const [path] = await chainOf(1, scratch);
  const withKey = async (key) => (await command(["receipt", "verify", path, "--key", key], scratch)).exitCode;
  assertEquals(await withKey(publicKeyOf(scratch)), 0);
  assertEquals(await withKey((await generateKeys()).publicKey), 1);
  assertEquals(await withKey("nonsense"), 2);
  const { stdout } = await command(["receipt", "trailer", path], scratch);
  assertMatch(
    stdout,
    new RegExp(`^Interlock-Receipt: ${await sha256(Deno.readFileSync(path))} [\\da-f]{16}\n$`),
  );
});

scratchTest("receipts can be switched off", SCENE, async (scratch) => {
  scratch.write({ "~/.interlock/config.yaml": "receipts: false\n" });
  assertEquals(await chainOf(1, scratch), []);
  assertEquals(readLog(scratch).find(({ type }) => type === "claims").payload.receipt, false);
});

scratchTest("a damaged key is kept, and changes no verdict", SCENE, async (scratch) => {
  scratch.write({ "~/.interlock/keys/receipts.key": "short" });
  const { stdout } = await hook(stopEvent(scratch), scratch);
  assertStringIncludes(stdout, '"block"');
  const retry = await hook({ ...stopEvent(scratch), stop_hook_active: true }, scratch);
  assertStringIncludes(retry.stdout, "No receipt was written: The signing key");
  assertEquals(Deno.readTextFileSync(`${scratch.home}/.interlock/keys/receipts.key`), "short");
  assert(readLog(scratch).find(({ type }) => type === "claims").payload.error);
});

scratchTest("a chain of version 1 receipts goes on", SCENE, async (scratch) => {
  const stored = `${ROOT}tests/fixtures/stored/1/receipts/first`;
  for (const { name } of Deno.readDirSync(stored)) {
    scratch.write({ [`~/.interlock/receipts/test/${name}`]: Deno.readTextFileSync(`${stored}/${name}`) });
  }
  const before = receiptsIn(folderOf(scratch));
  const after = await chainOf(1, scratch);
  assertEquals(after.slice(0, -1), before);
  const { previous } = JSON.parse(Deno.readTextFileSync(after.at(-1)));
  assertEquals(previous, await sha256(Deno.readTextFileSync(before.at(-1))));
});
