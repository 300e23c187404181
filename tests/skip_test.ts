import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { bashEvent, command, hook, readLog, stageTest } from "./support/run.ts";

const SCENE = {
  files: { ".interlock.yaml": "guards:\n  write-scope: { allow: [src/] }\n" },
};
const OUT_OF_SCOPE = "echo x > notes.txt";
const LEAK = `echo ghp_${btoa("made up on the spot, in a test")} > src/token.txt`;

const blocks = async (script, stage) => (await hook(bashEvent(stage, script), stage)).exitCode === 2;
const skipsOf = async (stage) => JSON.parse((await command(["skip", "--json"], stage)).stdout).skips;

stageTest("a skip lets a call through, is logged, and can be cleared", SCENE, async (stage) => {
  assert(await blocks(OUT_OF_SCOPE, stage));
  assertStringIncludes((await command(["skip", "write-scope"], stage)).stdout, "15 more minutes");
  assert(!await blocks(OUT_OF_SCOPE, stage));
  assert(readLog(stage).some(({ type, guard }) => type === "skip" && guard === "write-scope"));
  assertStringIncludes((await command(["skip", "--clear"], stage)).stdout, "No skips");
  assert(await blocks(OUT_OF_SCOPE, stage));
});

stageTest("`all` leaves on the guards that have to be named", SCENE, async (stage) => {
  assertStringIncludes((await command(["skip", "all"], stage)).stdout, "secrets");
  assert(!await blocks(OUT_OF_SCOPE, stage));
  assert(await blocks(LEAK, stage));
  await command(["skip", "secrets", "--minutes", "1"], stage);
  assert(!await blocks(LEAK, stage));
  await command(["skip", "--clear", "secrets"], stage);
  assertEquals(Object.keys(await skipsOf(stage)), ["all"]);
});

stageTest("a bad request grants nothing", SCENE, async (stage) => {
  for (const minutes of ["241", "0", "soon"]) {
    assertStringIncludes((await command(["skip", "vault", "--minutes", minutes], stage)).stderr, "up to 240");
  }
  const typo = await command(["skip", "vault", "secret"], stage);
  assertEquals(typo.exitCode, 2);
  assertStringIncludes(typo.stderr, 'Did you mean "secrets"?');
  assertEquals(await skipsOf(stage), {});
});

stageTest("in an agent's shell, a skip needs a person's yes", { env: { CLAUDECODE: "1" } }, async (stage) => {
  for (const answer of [undefined, false]) {
    assertStringIncludes((await command(["skip", "secrets"], stage, { answer })).stderr, "only the user");
  }
  assertEquals(await skipsOf(stage), {});
  await command(["skip", "secrets"], stage, { answer: true });
  assertEquals(Object.keys(await skipsOf(stage)), ["secrets"]);
});

stageTest("a corrupt, expired or overlong skip leaves the guard on", SCENE, async (stage) => {
  const until = (time) => JSON.stringify({ version: 1, skips: { "write-scope": time } });
  for (const text of ["{", until(Date.now() - 1), until(Date.now() + 86_400_000), until("forever")]) {
    stage.write({ "~/.interlock/state/skips.json": text });
    assert(await blocks(OUT_OF_SCOPE, stage), text);
  }
});

stageTest("the agent can list skips, but not grant itself one", SCENE, async (stage) => {
  assert(await blocks("interlock skip write-scope", stage));
  assert(await blocks("echo '{}' > ~/.interlock/state/skips.json", stage));
  assert(!await blocks("interlock skip --list", stage));
});
