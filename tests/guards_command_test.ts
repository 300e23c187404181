import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { REGISTRY } from "../guards/registry.ts";
import { command, stageTest } from "./support/run.ts";

const SCENE = {
  files: {
    ".interlock.yaml": "guards:\n  secrets: off\n  vault: { mode: warn, prefix: RFC }\n  valut: on\n",
  },
};

stageTest("guards lists what is on and why", SCENE, async (stage) => {
  const { stdout, stderr } = await command(["guards"], stage);
  assertMatch(stdout, /On, set at .*\.interlock\.yaml:3:\n +vault +warn/);
  assertMatch(stdout, /Off, set at .*\.interlock\.yaml:2:\n +secrets +off/);
  assertMatch(stdout, /edit-rules +block \(no rules\)/);
  assertStringIncludes(stderr, 'unknown guard "valut"');
});

stageTest("guards ID shows the options in force", SCENE, async (stage) => {
  await command(["skip", "vault"], stage);
  const { stdout } = await command(["guards", "vault"], stage);
  assertMatch(stdout, /Mode +warn \(skipped\)/);
  assertMatch(stdout, /prefix: "RFC" \(set at .*\.interlock\.yaml:3\)/);
  assertStringIncludes(stdout, 'folder: "vault/" (default)');
});

stageTest("guards --json reports on every guard", SCENE, async (stage) => {
  const { guards } = JSON.parse((await command(["guards", "--json"], stage)).stdout);
  assertEquals(guards.map(({ id }) => id), Object.keys(REGISTRY));
  assertEquals(guards.find(({ id }) => id === "vault").options.prefix.value, "RFC");
});

stageTest("guards suggests an id for a typo", {}, async (stage) => {
  const { exitCode, stderr } = await command(["guards", "dashs"], stage);
  assertEquals(exitCode, 2);
  assertStringIncludes(stderr, 'Did you mean "dashes"?');
});
