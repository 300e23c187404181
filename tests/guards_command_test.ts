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

scratchTest("guards shows the layer of each setting", {
  files: {
    ".interlock.yaml": "markers: ask",
    "api/.interlock.yaml": "guards: { secrets: { exclude: [keys/] } }",
  },
}, async (scratch) => {
  await command(["init", "--scope", "local"], scratch);
  assertEquals((await command(["doctor"], scratch)).stdout.includes("git does not ignore"), false);
  scratch.write({
    ".interlock.local.yaml": "guards: { dashes: warn }",
    "~/.interlock/config.yaml": "log: false",
  });
  const { stdout } = await command(["guards"], scratch, { cwd: `${scratch.root}/api` });
  assertMatch(
    stdout,
    /log +false +user .*\n +markers +"ask" +project .*\n +secrets.exclude .* package .*\n +dashes +"warn" +local/,
  );
  assertMatch(
    (await command(["guards"], scratch)).stdout,
    /below their own folders:\n.*api\/.interlock.yaml/,
  );
});
