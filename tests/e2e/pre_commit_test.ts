/** The hooks of .pre-commit-hooks.yaml, under the real pre-commit. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { commit } from "../support/branches.ts";
import { ROOT, scratchTest, spawn } from "../support/run.ts";
import { findProgram } from "./harness/clients.ts";

const preCommit = await findProgram("pre-commit", 4);

const fixture = {
  files: {
    "src/cart.py": "def total(items):\n    return sum(items)\n",
    "tests/test_cart.py": "from src.cart import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n",
  },
};
const BOTH = ["interlock", "interlock-commit-msg"];
const WITH_TRAILER = "Drop\n\nDelete-Tests-Ok: the browser suite covers it";

/** Commits a configuration, runs a plain `pre-commit install`, and gives a function that runs git with the hooks. */
async function setUp(scratch, ids, settings = {}) {
  const repo = `${scratch.home}/hooks`;
  scratch.write({ "~/hooks/.pre-commit-hooks.yaml": Deno.readTextFileSync(`${ROOT}.pre-commit-hooks.yaml`) });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Hooks"], ["tag", "v1.0"]]) {
    await scratch.git("-C", repo, ...args);
  }
  const config = { ...settings, repos: [{ repo, rev: "v1.0", hooks: ids.map((id) => ({ id })) }] };
  await commit(scratch, { ".pre-commit-config.yaml": JSON.stringify(config, null, 2) });
  scratch.env.PATH = `${ROOT}dist:${scratch.env.PATH}`;
  assertEquals((await spawn(["install"], scratch, { program: preCommit })).exitCode, 0);
  const identity = ["-c", "user.name=Interlock", "-c", "user.email=interlock@example.com"];
  return (...args) => spawn([...identity, ...args], scratch, { program: "git" });
}

scratchTest("pre-commit: the documented set-up, under a top-level `files`", fixture, async (scratch) => {
  const git = await setUp(scratch, BOTH, {
    default_install_hook_types: ["pre-commit", "commit-msg"],
    files: "^src/",
  });
  scratch.write({ "src/tax.py": "RATE = 1\n" });
  await git("add", ".");
  assertEquals((await git("commit", "-m", "Add tax")).exitCode, 0);

  await git("switch", "--create", "work");
  await git("rm", "tests/test_cart.py");
  const refused = await git("commit", "-m", "Drop");
  assertEquals(refused.exitCode, 1);
  assertStringIncludes(refused.stderr, "Delete-Tests-Ok: <reason>");
  assertEquals((await git("commit", "-m", WITH_TRAILER)).exitCode, 0);

  await git("switch", "main");
  assertEquals((await git("merge", "--no-ff", "-m", "Merge", "work")).exitCode, 0);
});

scratchTest("pre-commit: without the message hook, the advice leads to it", fixture, async (scratch) => {
  const git = await setUp(scratch, BOTH);
  await git("rm", "tests/test_cart.py");
  const refused = await git("commit", "-m", WITH_TRAILER);
  assertEquals(refused.exitCode, 1);
  const [, advised] = /first run `pre-commit (.*?)`/.exec(refused.stderr);
  await spawn(advised.split(" "), scratch, { program: preCommit });
  assertEquals((await git("commit", "-m", WITH_TRAILER)).exitCode, 0);
});

scratchTest("pre-commit: the first hook alone keeps the check to itself", fixture, async (scratch) => {
  const git = await setUp(scratch, ["interlock"], {
    default_install_hook_types: ["pre-commit", "commit-msg"],
  });
  await git("rm", "tests/test_cart.py");
  const refused = await git("commit", "-m", "Drop");
  assertEquals(refused.exitCode, 1);
  assertStringIncludes(refused.stderr, "add the hook `interlock-commit-msg`");
});
