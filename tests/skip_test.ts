import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { bashEvent, command, hook, readLog, scratchTest } from "./support/run.ts";

const SCENE = {
  files: { ".interlock.yaml": "guards:\n  write-scope: { allow: [src/] }\n" },
};
const OUT_OF_SCOPE = "echo x > notes.txt";
const LEAK = `echo ghp_${btoa("made up on the spot, in a test")} > src/token.txt`;

const blocks = async (script, scratch) => (await hook(bashEvent(scratch, script), scratch)).exitCode === 2;
const skipsOf = async (scratch) => JSON.parse((await command(["skip", "--json"], scratch)).stdout).skips;

scratchTest("a skip lets a call through, is logged, and can be cleared", SCENE, async (scratch) => {
  assert(await blocks(OUT_OF_SCOPE, scratch));
  assertStringIncludes((await command(["skip", "write-scope"], scratch)).stdout, "15 more minutes");
  assert(!await blocks(OUT_OF_SCOPE, scratch));
  assert(readLog(scratch).some(({ type, guard }) => type === "skip" && guard === "write-scope"));
  assertStringIncludes((await command(["skip", "--clear"], scratch)).stdout, "No skips");
  assert(await blocks(OUT_OF_SCOPE, scratch));
});

scratchTest("`all` leaves on the guards that have to be named", SCENE, async (scratch) => {
  assertStringIncludes((await command(["skip", "all"], scratch)).stdout, "secrets");
  assert(!await blocks(OUT_OF_SCOPE, scratch));
  assert(await blocks(LEAK, scratch));
  await command(["skip", "secrets", "--minutes", "1"], scratch);
  assert(!await blocks(LEAK, scratch));
  await command(["skip", "--clear", "secrets"], scratch);
  assertEquals(Object.keys(await skipsOf(scratch)), ["all"]);
});

scratchTest("a bad request grants nothing", SCENE, async (scratch) => {
  for (const minutes of ["241", "0", "soon"]) {
    assertStringIncludes(
      (await command(["skip", "vault", "--minutes", minutes], scratch)).stderr,
      "up to 240",
    );
  }
  const typo = await command(["skip", "vault", "secret"], scratch);
  assertEquals(typo.exitCode, 2);
  assertStringIncludes(typo.stderr, 'Did you mean "secrets"?');
  assertEquals(await skipsOf(scratch), {});
});

scratchTest(
  "in an agent's shell, a skip needs a person's yes",
  { env: { CLAUDECODE: "1" } },
  async (scratch) => {
    for (const answer of [undefined, false]) {
      assertStringIncludes((await command(["skip", "secrets"], scratch, { answer })).stderr, "only the user");
    }
    assertEquals(await skipsOf(scratch), {});
    await command(["skip", "secrets"], scratch, { answer: true });
    assertEquals(Object.keys(await skipsOf(scratch)), ["secrets"]);
  },
);

scratchTest("a corrupt, expired or overlong skip leaves the guard on", SCENE, async (scratch) => {
  const until = (time) => JSON.stringify({ version: 1, skips: { "write-scope": time } });
  for (const text of ["{", until(Date.now() - 1), until(Date.now() + 86_400_000), until("forever")]) {
    scratch.write({ "~/.interlock/state/skips.json": text });
    assert(await blocks(OUT_OF_SCOPE, scratch), text);
  }
});

scratchTest("the agent can list skips, but not grant itself one", SCENE, async (scratch) => {
  assert(await blocks("interlock skip write-scope", scratch));
  assert(await blocks("echo '{}' > ~/.interlock/state/skips.json", scratch));
  assert(!await blocks("interlock skip --list", scratch));
});

scratchTest("a skip holds in its own project, unless it is granted everywhere", SCENE, async (scratch) => {
  scratch.write({ "~/other/.git/HEAD": "", "src/a.txt": "" });
  const elsewhere = { cwd: `${scratch.home}/other` };
  await command(["skip", "write-scope"], scratch, elsewhere);
  assert(await blocks(OUT_OF_SCOPE, scratch));
  await command(["skip", "write-scope", "--everywhere"], scratch, elsewhere);
  assert(!await blocks(OUT_OF_SCOPE, scratch));

  await command(["skip", "--clear"], scratch);
  assert(await blocks(OUT_OF_SCOPE, scratch));
  assertStringIncludes((await command(["skip"], scratch, elsewhere)).stdout, `in ${elsewhere.cwd}`);
  await command(["skip", "write-scope"], scratch, { cwd: `${scratch.root}/src` });
  assert(!await blocks(OUT_OF_SCOPE, scratch));
});
