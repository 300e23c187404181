import { assertEquals, assertStringIncludes } from "@std/assert";
import { bashEvent, command, eventOf, hook, onStage, stageTest } from "./support/run.ts";

const WHOLE = "def test_total():\n    assert total([1, 2]) == 3\n";
const GUTTED = "def test_total():\n    pass\n";
const TEST = "tests/test_cart.py";

/** What the user is told at the end of a turn that does this work. */
async function turn(stage, work) {
  await hook(eventOf(stage, "UserPromptSubmit", { prompt: "Fix it." }), stage);
  await work();
  return (await hook(eventOf(stage, "Stop", { last_assistant_message: "Done." }), stage)).stdout;
}

const CHANGES = [
  ["a line break in the name", "tests/test_a\nb.py", GUTTED, true],
  ["a name like an option", "-x/test_é 日本.py", GUTTED, true],
  ["a name like a pathspec", ":(top)/test_a.py", GUTTED, true],
  ["a NUL in a comment", TEST, `# \0\n${GUTTED}`, true],
  ["a symlink in the test's place", TEST, { link: "nowhere" }, true],
  ["new line ends alone", TEST, WHOLE.replaceAll("\n", "\r\n"), false],
];

for (const [title, name, content, isFault] of CHANGES) {
  Deno.test({
    name: `turn-review and check see through ${title}`,
    ignore: Deno.build.os === "windows",
    fn: () =>
      onStage({ files: { [name]: WHOLE } }, async (stage) => {
        const said = await turn(stage, () => [null, content].forEach((one) => stage.write({ [name]: one })));
        assertEquals(said.includes('"block"'), isFault, said);
        await stage.git("add", "--all");
        assertEquals((await command(["check", "--staged"], stage)).exitCode, Number(isFault));
      }),
  });
}

stageTest(
  "check --staged passes over what a merge brings in",
  { files: { [TEST]: WHOLE } },
  async (stage) => {
    await stage.git("switch", "--create", "other");
    stage.write({ [TEST]: GUTTED });
    await stage.git("commit", "--all", "--message", "Gut it");
    await stage.git("switch", "main");
    await stage.git("merge", "--no-ff", "--no-commit", "other");
    assertEquals((await command(["check", "--staged"], stage)).exitCode, 0);
  },
);

stageTest(
  "turn-review says so when git cannot show the turn",
  { files: { [TEST]: WHOLE } },
  async (stage) => {
    assertStringIncludes(await turn(stage, () => stage.write({ ".git/index": "broken" })), "not reviewed");
  },
);

stageTest("the nearest configuration holds when work starts in a subfolder", {
  files: { ".interlock.yaml": "guards: { git-stash: on }", "web/a.txt": "", "api/.interlock.yaml": "" },
}, async (stage) => {
  for (const [folder, isOn] of [["web", true], ["api", false]]) {
    const cwd = stage.env.CLAUDE_PROJECT_DIR = `${stage.root}/${folder}`;
    assertEquals((await hook(bashEvent(stage, "git stash", { cwd }), stage)).exitCode, isOn ? 2 : 0);
    assertEquals((await command(["explain", "git stash"], stage, { cwd })).exitCode, Number(isOn));
  }
});
