/** What an earlier release stored has to open in every later one. The fixtures are its output: never edit them. */
import { assertEquals } from "@std/assert";
import { readInstalls } from "../adapters/settings/record.ts";
import { openProject } from "../dispatch/config/load.ts";
import { activeSkips } from "../dispatch/skips.ts";
import { createStore } from "../dispatch/state.ts";
import { command, ROOT, scratchTest } from "./support/run.ts";

const STORED = `${ROOT}tests/fixtures/stored/1`;
const fixture = { repository: false, env: { INTERLOCK_HOME: STORED } };
const WRITTEN_AT = Date.parse("2026-12-25T09:42:21Z");

scratchTest(
  "version 1 of the configuration, the state and the install record opens",
  fixture,
  async (scratch) => {
    const { world, config } = await openProject({ cwd: scratch.root, env: scratch.env });
    assertEquals([config.warnings, config.settings.tests], [[], ["e2e/"]]);
    assertEquals(["agent-sizing", "write-scope", "stale-files"].map((id) => config.guards[id].mode), [
      "off",
      "ask",
      "warn",
    ]);
    assertEquals(Object.keys(activeSkips({ ...world, now: () => WRITTEN_AT })), ["secrets"]);
    assertEquals(createStore(`${STORED}/state/sessions/first`).read("stops-a", {}), {
      turn: "one",
      streak: 1,
    });
    assertEquals(readInstalls(world).map(({ host, entries }) => [host, entries.length]), [["claude", 7]]);
  },
);

scratchTest("version 1 of the log opens", fixture, async (scratch) => {
  const { unreadable, guards } = JSON.parse((await command(["stats", "--json"], scratch)).stdout);
  assertEquals(unreadable, 0);
  assertEquals(guards.map(({ guard, block }) => [guard, block]), [["protected-files", 1], [
    "closing-report",
    1,
  ]]);
});

scratchTest("a chain of version 1 receipts verifies", fixture, async (scratch) => {
  const { exitCode, stderr } = await command([
    "receipt",
    "verify",
    `${STORED}/receipts/first/20261225T094220.237Z.json`,
  ], scratch);
  assertEquals(exitCode, 0, stderr);
});
