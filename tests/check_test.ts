import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { command, scratchTest } from "./support/run.ts";

const TEST = `from app.cart import total

def test_total():
    assert total([1, 2]) == 3
    assert total([]) == 0

def test_negative():
    assert total([-1]) == -1
`;
const SWALLOW = "try:\n    sync()\nexcept Exception:\n    pass\n";
const fixture = {
  files: { "app/cart.py": "def total(items):\n    return sum(items)\n", "tests/test_cart.py": TEST },
};

async function commit(scratch, tree, message = "Change") {
  scratch.write(tree);
  await scratch.git("add", "--all");
  await scratch.git("commit", "--allow-empty", "--message", message);
}

/** Commits each change on a new branch, and checks the branch. */
async function checkBranch(scratch, changes, ...flags) {
  await scratch.git("switch", "--create", "work");
  for (const [tree, message] of changes) await commit(scratch, tree, message);
  return await command(["check", "--base", "main", ...flags], scratch);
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
  scratchTest(`check: ${name} exits ${exitCode}`, fixture, async (scratch) => {
    const result = await checkBranch(scratch, changes);
    assertEquals(result.exitCode, exitCode, result.stdout + result.stderr);
  });
}

scratchTest("check: the base's configuration holds", {
  files: { ".interlock.yaml": "guards: { swallowed-errors: warn }" },
}, async (scratch) => {
  const { exitCode, stdout } = await checkBranch(scratch, [[{ "a.py": SWALLOW, ".interlock.yaml": null }]]);
  assertEquals(exitCode, 0);
  assertMatch(stdout, /^a\.py:3: warning \[swallowed-errors\]/m);
});

scratchTest(
  "check: what the base gained since the branch began is not the branch's",
  fixture,
  async (scratch) => {
    await scratch.git("branch", "work");
    await commit(scratch, { "tests/test_more.py": TEST.replaceAll("total(", "more(") });
    await scratch.git("switch", "work");
    assertEquals((await command(["check", "--base", "main"], scratch)).exitCode, 0);
  },
);

scratchTest("check --staged judges the index, not the work tree", fixture, async (scratch) => {
  scratch.write({ "a.py": SWALLOW, "b.py": SWALLOW });
  await scratch.git("add", "a.py");
  scratch.write({ "a.py": "sync()\n" });
  const { exitCode, stdout } = await command(["check", "--staged", "--json"], scratch, {
    cwd: `${scratch.root}/app`,
  });
  assertEquals(exitCode, 1);
  assertEquals(JSON.parse(stdout).findings.map(({ path, line }) => [path, line]), [["a.py", 3]]);
});

scratchTest("check --staged reads the trailers of the coming commit", fixture, async (scratch) => {
  await scratch.git("rm", "tests/test_cart.py");
  scratch.write({ "~/message": "Drop\n\nDelete-Tests-Ok: the cart is tested elsewhere\n" });
  assertStringIncludes((await command(["check", "--staged"], scratch)).stdout, "Delete-Tests-Ok: <reason>");
  assertEquals(
    (await command(["check", "--staged", "--message", `${scratch.home}/message`], scratch)).exitCode,
    0,
  );
});

scratchTest("check --staged works before the first commit", { repository: false }, async (scratch) => {
  scratch.write({ "a.py": SWALLOW });
  await scratch.git("init");
  await scratch.git("add", ".");
  assertEquals((await command(["check", "--staged"], scratch)).exitCode, 1);
});

if (Deno.build.os !== "windows") {
  scratchTest("check: a file's name stays text in annotations and reports", fixture, async (scratch) => {
    const { stdout } = await checkBranch(scratch, [[{ "::error::a,b%.py": SWALLOW }]], "--format", "github");
    assertMatch(
      stdout,
      /^::error file=%3A%3Aerror%3A%3Aa%2Cb%25\.py,line=3,title=Interlock swallowed-errors::[^\n]+\n1 error/,
    );
    assertNotMatch((await command(["check", "--base", "main"], scratch)).stdout, /^::/m);
  });
}

for (
  const [args, cause] of [[[], "--base"], [["--base", "nope"], "not a commit"], [
    ["--base=--output=x"],
    "not a commit",
  ]]
) {
  scratchTest(`check ${args.join(" ")} cannot run, and says why`, fixture, async (scratch) => {
    const { exitCode, stderr } = await command(["check", ...args], scratch);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, cause);
  });
}

scratchTest("check: says why it saw nothing of uncommitted work", fixture, async (scratch) => {
  scratch.write({ "app/sync.py": SWALLOW });
  for (const [flags, hint] of [[["--base", "main"], "Only commits"], [["--staged"], "Nothing is staged"]]) {
    const { exitCode, stderr } = await command(["check", ...flags], scratch);
    assertEquals(exitCode, 0);
    assertStringIncludes(stderr, hint);
  }
});
