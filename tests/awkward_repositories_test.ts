import { assertEquals, assertStringIncludes } from "@std/assert";
import { toFileUrl } from "@std/path";
import { LIMITS } from "../guards/shared/limits.ts";
import { bashEvent, command, eventOf, hook, inScratchProject, scratchTest } from "./support/run.ts";

const WHOLE = "def test_total():\n    assert total([1, 2]) == 3\n";
const GUTTED = "def test_total():\n    pass\n";
const TEST = "tests/test_cart.py";

/** What the user is told at the end of a turn that does this work. */
async function turn(scratch, work) {
  await hook(eventOf(scratch, "UserPromptSubmit", { prompt: "Fix it." }), scratch);
  await work();
  return (await hook(eventOf(scratch, "Stop", { last_assistant_message: "Done." }), scratch)).stdout;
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
      inScratchProject({ files: { [name]: WHOLE } }, async (scratch) => {
        const said = await turn(scratch, () =>
          [null, content].forEach((one) => scratch.write({ [name]: one })));
        assertEquals(said.includes('"block"'), isFault, said);
        await scratch.git("add", "--all");
        assertEquals((await command(["check", "--staged"], scratch)).exitCode, Number(isFault));
      }),
  });
}

scratchTest(
  "check --staged passes over what a merge brings in",
  { files: { [TEST]: WHOLE } },
  async (scratch) => {
    await scratch.git("switch", "--create", "other");
    scratch.write({ [TEST]: GUTTED });
    await scratch.git("commit", "--all", "--message", "Gut it");
    await scratch.git("switch", "main");
    await scratch.git("merge", "--no-ff", "--no-commit", "other");
    assertEquals((await command(["check", "--staged"], scratch)).exitCode, 0);
  },
);

scratchTest(
  "turn-review says so when git cannot show the turn",
  { files: { [TEST]: WHOLE } },
  async (scratch) => {
    assertStringIncludes(
      await turn(scratch, () => scratch.write({ ".git/index": "broken" })),
      "not reviewed",
    );
  },
);

scratchTest("the nearest configuration holds when work starts in a subfolder", {
  files: {
    ".interlock.yaml": "guards: { git-stash: on }",
    "web/a.txt": "",
    "api/.interlock.yaml": "guards: { git-stash: off }",
  },
}, async (scratch) => {
  for (const [folder, isOn] of [["web", true], ["api", false]]) {
    const cwd = scratch.env.CLAUDE_PROJECT_DIR = `${scratch.root}/${folder}`;
    assertEquals((await hook(bashEvent(scratch, "git stash", { cwd }), scratch)).exitCode, isOn ? 2 : 0);
    assertEquals((await command(["explain", "git stash"], scratch, { cwd })).exitCode, Number(isOn));
  }
});

scratchTest("a committed test in UTF-16 is protected like any other", {}, async (scratch) => {
  const units = Uint16Array.from(`\ufeff${WHOLE}`, (unit) => unit.charCodeAt(0));
  Deno.writeFileSync(`${scratch.root}/test_wide.py`, new Uint8Array(units.buffer));
  await scratch.git("add", "--all");
  await scratch.git("commit", "--message", "Add a test");
  const call = {
    tool_name: "Write",
    tool_input: { file_path: `${scratch.root}/test_wide.py`, content: GUTTED },
  };
  const { stdout, stderr } = await hook(eventOf(scratch, "PreToolUse", call), scratch);
  assertStringIncludes(stdout + stderr, "test-tampering");
});

Deno.test({
  name: "a file that git stores through a filter is read as a checkout has it",
  ignore: Deno.build.os === "windows",
  fn: () =>
    inScratchProject({}, async (scratch) => {
      await scratch.git("config", "filter.coded.clean", "base64");
      await scratch.git("config", "filter.coded.smudge", "base64 -d");
      scratch.write({ ".gitattributes": "tests/* filter=coded\n", [TEST]: WHOLE });
      await scratch.git("add", "--all");
      await scratch.git("commit", "--message", "Add a test");
      const { stdout, stderr } = await hook(bashEvent(scratch, `rm ${TEST}`), scratch);
      assertStringIncludes(stdout + stderr, "test-deletion");
      assertEquals(await turn(scratch, () => scratch.write({ [TEST]: `# Carts\n${WHOLE}` })), "");
      assertStringIncludes(await turn(scratch, () => scratch.write({ [TEST]: GUTTED })), "test_total");
      await scratch.git("add", "--all");
      assertEquals((await command(["check", "--staged"], scratch)).exitCode, 1);
    }),
});

scratchTest("check fetches the files of a partial clone together", {}, async (scratch) => {
  const names = ["a", "b", "c", "d", "e", "f"];
  for (const branch of ["base", "work"]) {
    await scratch.git("switch", "--create", branch);
    scratch.write(Object.fromEntries(names.map((name) => [`${name}.py`, `${name} = "${branch}"\n`])));
    await scratch.git("add", "--all");
    await scratch.git("commit", "--message", branch);
  }
  await scratch.git("config", "uploadpack.allowFilter", "true");
  await scratch.git("clone", "--filter=blob:none", toFileUrl(scratch.root).href, "../clone");
  const cwd = `${scratch.home}/clone`;
  const packs = () =>
    [...Deno.readDirSync(`${cwd}/.git/objects/pack`)].filter(({ name }) => name.endsWith(".pack"));
  const before = packs().length;
  assertEquals((await command(["check", "--base", "origin/base"], scratch, { cwd })).exitCode, 0);
  assertEquals(packs().length - before, 1);
});

scratchTest("a wildcard that covers too much stops a command that writes, but not one that reads", {
  files: { "a.py": "", "data/1/a.bin": "", "data/2/a.bin": "", "data/2/b.bin": "", "data/2/c.bin": "" },
}, async (scratch) => {
  const { expansion } = LIMITS;
  LIMITS.expansion = 10;
  try {
    assertEquals((await hook(bashEvent(scratch, "wc -l **/*.py && echo counted"), scratch)).exitCode, 0);
    assertEquals((await hook(bashEvent(scratch, "rm **/*.py"), scratch)).exitCode, 2);
  } finally {
    LIMITS.expansion = expansion;
  }
});
