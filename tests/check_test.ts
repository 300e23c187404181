import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { command, stageTest } from "./support/run.ts";

const TEST = `from app.cart import total

def test_total():
    assert total([1, 2]) == 3
    assert total([]) == 0

def test_negative():
    assert total([-1]) == -1
`;
const SWALLOW = "try:\n    sync()\nexcept Exception:\n    pass\n";
const scene = {
  files: { "app/cart.py": "def total(items):\n    return sum(items)\n", "tests/test_cart.py": TEST },
};

async function commit(stage, tree, message = "Change") {
  stage.write(tree);
  await stage.git("add", "--all");
  await stage.git("commit", "--allow-empty", "--message", message);
}

/** Commits each change on a new branch, and checks the branch. */
async function checkBranch(stage, changes, ...flags) {
  await stage.git("switch", "--create", "work");
  for (const [tree, message] of changes) await commit(stage, tree, message);
  return await command(["check", "--base", "main", ...flags], stage);
}

const VERDICTS = [
  ["no change", [], 0],
  [
    "a new skip",
    [[{ "tests/test_cart.py": TEST.replace("def test_n", "@pytest.mark.skip\ndef test_n") }]],
    1,
  ],
  ["a lost assertion", [[{ "tests/test_cart.py": TEST.replace("    assert total([]) == 0\n", "") }]], 1],
  ["a deleted test file", [[{ "tests/test_cart.py": null }]], 1],
  ["a rename", [[{ "tests/test_cart.py": null, "tests/test_basket.py": TEST }]], 0],
  [
    "a rename that loses an assertion",
    [[{
      "tests/test_cart.py": null,
      "tests/test_basket.py": TEST.replace("    assert total([]) == 0\n", ""),
    }]],
    1,
  ],
  ["a rename out of the suite", [[{ "tests/test_cart.py": null, "attic/cart.py": TEST }]], 1],
  [
    "a file split in three",
    [[{
      "tests/test_cart.py": null,
      "tests/test_a.py": `${"import os\n# a\n# b\n# c\n# d\n# e\n# f\n"}${TEST.split("\n\n")[1]}\n`,
      "tests/test_b.py": `${"import os\n# g\n# h\n# i\n"}${TEST.split("\n\n")[2]}`,
    }]],
    0,
  ],
  ["a test deleted with its code", [[{ "tests/test_cart.py": null, "app/cart.py": null }]], 0],
  [
    "a trailer",
    [[{ "tests/test_cart.py": null }, "Drop\n\nDelete-Tests-Ok: covered by the browser suite"]],
    0,
  ],
  ["a trailer with no reason", [[{ "tests/test_cart.py": null }, "Drop\n\nDelete-Tests-Ok: todo"]], 1],
  ["another commit's trailer", [[{ "tests/test_cart.py": null }], [
    {},
    "Other\n\nDelete-Tests-Ok: some other test",
  ]], 1],
  [
    "a later trailer that names the file",
    [[{ "tests/test_cart.py": null }], [{}, "Own up\n\nDelete-Tests-Ok: tests/test_cart.py is obsolete"]],
    0,
  ],
  ["a change that switches off its own check", [[{
    "a.py": SWALLOW,
    ".interlock.yaml": "guards: { swallowed-errors: off }",
  }]], 1],
  ["a binary file", [[{ "a.pyc": `\0${SWALLOW}` }]], 0],
  ["a warning alone", [[{ "a.py": "# TODO: fix later\nx = 1\n" }]], 0],
];

for (const [name, changes, exitCode] of VERDICTS) {
  stageTest(`check: ${name} exits ${exitCode}`, scene, async (stage) => {
    const result = await checkBranch(stage, changes);
    assertEquals(result.exitCode, exitCode, result.stdout + result.stderr);
  });
}

stageTest("check: the base's configuration holds", {
  files: { ".interlock.yaml": "guards: { swallowed-errors: warn }" },
}, async (stage) => {
  const { exitCode, stdout } = await checkBranch(stage, [[{ "a.py": SWALLOW, ".interlock.yaml": null }]]);
  assertEquals(exitCode, 0);
  assertMatch(stdout, /^a\.py:3: warning \[swallowed-errors\]/m);
});

stageTest("check: what the base gained since the branch began is not the branch's", scene, async (stage) => {
  await stage.git("branch", "work");
  await commit(stage, { "tests/test_more.py": TEST.replaceAll("total(", "more(") });
  await stage.git("switch", "work");
  assertEquals((await command(["check", "--base", "main"], stage)).exitCode, 0);
});

stageTest("check --staged judges the index, not the work tree", scene, async (stage) => {
  stage.write({ "a.py": SWALLOW, "b.py": SWALLOW });
  await stage.git("add", "a.py");
  stage.write({ "a.py": "sync()\n" });
  const { exitCode, stdout } = await command(["check", "--staged", "--json"], stage, {
    cwd: `${stage.root}/app`,
  });
  assertEquals(exitCode, 1);
  assertEquals(JSON.parse(stdout).findings.map(({ path, line }) => [path, line]), [["a.py", 3]]);
});

stageTest("check --staged reads the trailers of the coming commit", scene, async (stage) => {
  await stage.git("rm", "tests/test_cart.py");
  stage.write({ "~/message": "Drop\n\nDelete-Tests-Ok: the cart is tested elsewhere\n" });
  assertStringIncludes((await command(["check", "--staged"], stage)).stdout, "Delete-Tests-Ok: <reason>");
  assertEquals(
    (await command(["check", "--staged", "--message", `${stage.home}/message`], stage)).exitCode,
    0,
  );
});

stageTest("check --staged works before the first commit", { repository: false }, async (stage) => {
  stage.write({ "a.py": SWALLOW });
  await stage.git("init");
  await stage.git("add", ".");
  assertEquals((await command(["check", "--staged"], stage)).exitCode, 1);
});

if (Deno.build.os !== "windows") {
  stageTest("check: a file's name stays text in annotations and reports", scene, async (stage) => {
    const { stdout } = await checkBranch(stage, [[{ "::error::a,b%.py": SWALLOW }]], "--format", "github");
    assertMatch(
      stdout,
      /^::error file=%3A%3Aerror%3A%3Aa%2Cb%25\.py,line=3,title=Interlock swallowed-errors::[^\n]+\n1 error/,
    );
    assertNotMatch((await command(["check", "--base", "main"], stage)).stdout, /^::/m);
  });
}

for (
  const [args, cause] of [[[], "--base"], [["--base", "nope"], "not a commit"], [
    ["--base=--output=x"],
    "not a commit",
  ]]
) {
  stageTest(`check ${args.join(" ")} cannot run, and says why`, scene, async (stage) => {
    const { exitCode, stderr } = await command(["check", ...args], stage);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, cause);
  });
}

stageTest("check: says why it saw nothing of uncommitted work", scene, async (stage) => {
  stage.write({ "app/sync.py": SWALLOW });
  for (const [flags, hint] of [[["--base", "main"], "Only commits"], [["--staged"], "Nothing is staged"]]) {
    const { exitCode, stderr } = await command(["check", ...flags], stage);
    assertEquals(exitCode, 0);
    assertStringIncludes(stderr, hint);
  }
});
