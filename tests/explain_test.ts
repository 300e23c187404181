import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { bashEvent, command, hook, scratchTest } from "./support/run.ts";

const SCENE = {
  files: {
    ".interlock.yaml": "guards:\n  dashes: on\n  write-scope: { allow: [src/] }\n",
    "src/old.txt": "old\n",
  },
};

function namesUnder(folder) {
  return [...Deno.readDirSync(folder)]
    .flatMap(({ name, isDirectory }) => isDirectory ? namesUnder(`${folder}/${name}`) : `${folder}/${name}`);
}

scratchTest("explain shows the effects, the verdicts and the line behind them", SCENE, async (scratch) => {
  const { exitCode, stdout } = await command(
    ["explain", "cd src && nice touch a; date > ../out.txt"],
    scratch,
  );
  assertEquals(exitCode, 1);
  assertMatch(stdout, /run +touch a \(through nice\) \(in src\)/);
  assertMatch(stdout, /create +out.txt \(the result cannot be known\)/);
  assertMatch(stdout, /write-scope +block +set at .*\.interlock\.yaml:3/);
  assertMatch(stdout, /secrets +pass +in the recommended selection/);
  assertStringIncludes(stdout, "out.txt: This is outside the write scope");
});

scratchTest("explain runs nothing and leaves no trace", SCENE, async (scratch) => {
  const before = [namesUnder(scratch.home), namesUnder(scratch.root)];
  const { exitCode, stdout } = await command(["explain", "--json", "mv src/old.txt src/new.txt"], scratch);
  const report = JSON.parse(stdout);
  assertEquals([exitCode, report.outcome], [0, "pass"]);
  assertEquals(report.effects.find(({ kind }) => kind === "move").to, "src/new.txt");
  assertEquals([namesUnder(scratch.home), namesUnder(scratch.root)], before);
});

scratchTest("explain shows a skip, and hides secrets and control characters", SCENE, async (scratch) => {
  await command(["skip", "write-scope"], scratch);
  const { stdout } = await command(["explain", "login --password hunter2 $'\\e[31m' > out.txt"], scratch);
  assertMatch(stdout, /write-scope +skipped/);
  assert(!stdout.includes("hunter2") && !stdout.includes("\x1b"), stdout);
});

scratchTest("explain is never blocked for the command that it is given", SCENE, async (scratch) => {
  for (const script of ["rm -rf ~", "git reset --hard", "echo \u2014 > .env", "interlock skip all"]) {
    assertEquals(
      (await hook(bashEvent(scratch, `interlock explain '${script}'`), scratch)).exitCode,
      0,
      script,
    );
  }
});

scratchTest("explain needs a command", {}, async (scratch) => {
  assertEquals((await command(["explain"], scratch)).exitCode, 2);
});
