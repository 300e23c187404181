import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { checkBranch, commit } from "./support/branches.ts";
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
      /^::error file=%3A%3Aerror%3A%3Aa%2Cb%25\.py,line=3,title=Interlock swallowed-errors::\.\/::error::a,b%25\.py:3: [^\n]+\n1 error/,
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

scratchTest("check --format sarif gives each finding its rule, level and place", fixture, async (scratch) => {
  const { exitCode, stdout } = await checkBranch(
    scratch,
    [
      [{
        "app/a b#.py": SWALLOW,
        "b.py": SWALLOW.replace("pass", "pass  # swallow-ok: the cache is optional"),
      }],
    ],
    "--format",
    "sarif",
  );
  assertEquals(exitCode, 1);
  const { version, runs: [{ tool, results }] } = JSON.parse(stdout);
  assertEquals(version, "2.1.0");
  assertEquals(
    results.map(({ ruleId, level, locations: [{ physicalLocation: { artifactLocation, region } }] }) => [
      tool.driver.rules.some(({ id }) => id === ruleId),
      level,
      artifactLocation.uri,
      region.startLine,
    ]),
    [[true, "error", "app/a%20b%23.py", 3], [true, "note", "b.py", 3]],
  );
});

scratchTest("check and audit say the same whatever git is set to print", fixture, async (scratch) => {
  const marked = SWALLOW.replace("pass", "pass  # swallow-ok: the cache is optional");
  const message = "Drop\n\nDelete-Tests-Ok: it has moved to the café\nEscape-Markers: café.py:4";
  await checkBranch(scratch, [[{ "tests/test_cart.py": null, "café.py": marked }, message]]);
  // Git asks about a signature, and prints the answer, without anyone holding a key.
  const unsigned = await scratch.git("cat-file", "commit", "HEAD");
  const signature = "gpgsig -----BEGIN SSH SIGNATURE-----\n AAAA\n -----END SSH SIGNATURE-----";
  scratch.write({ "~/signed": unsigned.replace("\n\n", `\n${signature}\n\n`) });
  const signed = await scratch.git("hash-object", "-t", "commit", "-w", `${scratch.home}/signed`);
  await scratch.git("reset", "--soft", signed.trim());

  const report = () =>
    Promise.all(["check", "audit"].map((name) => command([name, "--base", "main"], scratch)));
  const plain = await report();
  assertEquals(plain.map(({ exitCode }) => exitCode), [0, 0]);
  scratch.write({
    "~/.gitconfig": "[log]\nshowSignature\ndecorate = full\n[i18n]\nlogOutputEncoding = UTF-16\n" +
      "[color]\nui = always\n[format]\npretty = oneline\n[core]\nabbrev = 5\n" +
      "[diff]\nnoprefix\nrelative\nrenames = copies\ncontext = 9\ninterHunkContext = 9\nexternal = false\n",
  });
  assertEquals(await report(), plain);
});

scratchTest("check --staged says how a trailer comes into view", fixture, async (scratch) => {
  await scratch.git("rm", "tests/test_cart.py");
  assertStringIncludes((await command(["check", "--staged"], scratch)).stdout, "commit-msg hook");
  scratch.write({ ".git/COMMIT_EDITMSG": "Drop\n\nDelete-Tests-Ok: the cart is tested elsewhere\n" });
  assertEquals((await command(["check", "--staged"], scratch)).exitCode, 1);
  assertEquals((await command(["check", "--staged", "--commit-msg"], scratch)).exitCode, 0);
});
