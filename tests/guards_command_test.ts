import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { REGISTRY } from "../guards/registry.ts";
import { command, scratchTest } from "./support/run.ts";

const SCENE = {
  files: {
    ".interlock.yaml": "guards:\n  secrets: off\n  vault: { mode: warn, prefix: RFC }\n  valut: on\n",
  },
};

scratchTest("guards lists what is on and why", SCENE, async (scratch) => {
  const { stdout, stderr } = await command(["guards"], scratch);
  assertMatch(stdout, /On, set at .*\.interlock\.yaml:3:\n +vault +warn/);
  assertMatch(stdout, /Off, set at .*\.interlock\.yaml:2:\n +secrets +off/);
  assertMatch(stdout, /edit-rules +on \(no rules\)/);
  assertStringIncludes(stderr, 'unknown guard "valut"');
});

scratchTest("guards ID shows the options in force", SCENE, async (scratch) => {
  await command(["skip", "vault"], scratch);
  const { stdout } = await command(["guards", "vault"], scratch);
  assertMatch(stdout, /Mode +warn \(skipped\)/);
  assertMatch(stdout, /prefix: "RFC" \(set at .*\.interlock\.yaml:3\)/);
  assertStringIncludes(stdout, 'folder: "vault/" (default)');
});

scratchTest("guards --json reports on every guard", SCENE, async (scratch) => {
  const { guards } = JSON.parse((await command(["guards", "--json"], scratch)).stdout);
  assertEquals(guards.map(({ id }) => id), Object.keys(REGISTRY));
  assertEquals(guards.find(({ id }) => id === "vault").options.prefix.value, "RFC");
});

scratchTest("guards suggests an id for a typo", {}, async (scratch) => {
  const { exitCode, stderr } = await command(["guards", "dashs"], scratch);
  assertEquals(exitCode, 2);
  assertStringIncludes(stderr, 'Did you mean "dashes"?');
});
