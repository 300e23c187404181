import { assertEquals } from "@std/assert";
import { brief, entriesOf, FIXTURES } from "./support/hosts.ts";

Deno.test("Codex: a rollout captured from 0.145, which has no items, gives its steps", async () => {
  assertEquals((await entriesOf("codex", `${FIXTURES}/codex/transcript-0.145.jsonl`)).map(brief), [
    "prompt Fix add() and run the tests.",
    "call shell node tests/add.test.js failed",
    "call patch ok",
    "call shell node add.test.js ok",
    "call shell sleep 20 running",
    "message All tests pass.",
  ]);
});
