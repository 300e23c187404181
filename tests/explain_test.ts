import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { bashEvent, command, hook, stageTest } from "./support/run.ts";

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

stageTest("explain shows the effects, the verdicts and the line behind them", SCENE, async (stage) => {
  const { exitCode, stdout } = await command(["explain", "cd src && nice touch a; date > ../out.txt"], stage);
  assertEquals(exitCode, 1);
  assertMatch(stdout, /run +touch a \(through nice\) \(in src\)/);
  assertMatch(stdout, /create +out.txt \(the result cannot be known\)/);
  assertMatch(stdout, /write-scope +block +set at .*\.interlock\.yaml:3/);
  assertMatch(stdout, /secrets +pass +in the recommended selection/);
  assertStringIncludes(stdout, "out.txt: This is outside the write scope");
});

stageTest("explain runs nothing and leaves no trace", SCENE, async (stage) => {
  const before = [namesUnder(stage.home), namesUnder(stage.root)];
  const { exitCode, stdout } = await command(["explain", "--json", "mv src/old.txt src/new.txt"], stage);
  const report = JSON.parse(stdout);
  assertEquals([exitCode, report.outcome], [0, "pass"]);
  assertEquals(report.effects.find(({ kind }) => kind === "move").to, "src/new.txt");
  assertEquals([namesUnder(stage.home), namesUnder(stage.root)], before);
});

stageTest("explain shows a skip, and hides secrets and control characters", SCENE, async (stage) => {
  await command(["skip", "write-scope"], stage);
  const { stdout } = await command(["explain", "login --password hunter2 $'\\e[31m' > out.txt"], stage);
  assertMatch(stdout, /write-scope +skipped/);
  assert(!stdout.includes("hunter2") && !stdout.includes("\x1b"), stdout);
});

stageTest("explain is never blocked for the command that it is given", SCENE, async (stage) => {
  for (const script of ["rm -rf ~", "git reset --hard", "echo \u2014 > .env", "interlock skip all"]) {
    assertEquals((await hook(bashEvent(stage, `interlock explain '${script}'`), stage)).exitCode, 0, script);
  }
});

stageTest("explain needs a command", {}, async (stage) => {
  assertEquals((await command(["explain"], stage)).exitCode, 2);
});
