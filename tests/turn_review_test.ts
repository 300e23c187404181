import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { command, inScratchProject, readLog, scratchTest } from "./support/run.ts";
import { Session } from "./support/recorded-session.ts";

const TEST = "tests/test_fare.py";
const CHILD = "def test_child():\n    assert fare(age=6) == 1\n";
const ADULT = "\n\ndef test_adult():\n    assert fare(age=40) == 3\n";
const WHOLE = CHILD + ADULT;
const GUTTED = "def test_child():\n    fare(age=6)\n" + ADULT;
const SILENT = { block: "", note: "" };
const IS_WINDOWS = Deno.build.os === "windows";

function reviewTest(name, work, ignore = false) {
  const files = { [TEST]: WHOLE, "notes.txt": "start\n", "web/page.txt": "" };
  Deno.test({
    name: `turn-review: ${name}`,
    ignore,
    fn: () => inScratchProject({ files }, (scratch) => work(new Session(scratch), scratch)),
  });
}

async function assertSentBack(session) {
  assertStringIncludes((await session.stop()).block, "test_child");
}

async function assertOnlyNoted(session, words = "test_child") {
  const { block, note } = await session.stop();
  assertEquals(block, "");
  assertStringIncludes(note, words);
}

async function commit(scratch, files) {
  scratch.write(files);
  await scratch.git("add", "--all");
  await scratch.git("commit", "--message", "Change");
}

/** Leaves `main` checked out, with a branch `other` that conflicts with it in the test file. */
async function diverge(scratch, theirs = WHOLE) {
  await scratch.git("switch", "--create", "other");
  await commit(scratch, { [TEST]: `${theirs}# other\n` });
  await scratch.git("switch", "main");
  await commit(scratch, { [TEST]: `${WHOLE}# main\n` });
}

async function conflict(scratch, operation) {
  const [{ status }] = await Promise.allSettled([scratch.git(operation, "other")]);
  assertEquals(status, "rejected");
}

// Whose change it is

reviewTest("the user's edit beside the agent's own work is not the agent's", async (session, scratch) => {
  await session.prompt();
  await session.bash("git log --oneline | head -3; grep -rn fare .");
  await session.edit("notes.txt", "start", "end");
  scratch.write({ [TEST]: GUTTED });
  assertEquals(await session.stop(), SILENT);
});

reviewTest("the user's edit in a file that the agent edited too is only noted", async (session, scratch) => {
  await session.prompt();
  await session.edit(TEST, "def test_adult", "# Grown-ups\ndef test_adult");
  scratch.write({ [TEST]: GUTTED.replace("def test_adult", "# Grown-ups, as I see them\ndef test_adult") });
  await assertOnlyNoted(session);
});

reviewTest(
  "an edit made while the agent is idle is not blamed on the next notification",
  async (session, scratch) => {
    await session.prompt();
    await session.script({});
    await session.stop();
    scratch.write({ [TEST]: GUTTED });
    await session.send("UserPromptSubmit", {
      prompt: "<task-notification>done</task-notification>",
      prompt_id: "n",
    });
    await session.script({});
    assertEquals(await session.stop(), SILENT);
  },
);

reviewTest("a turn whose prompt was missed sends nobody back", async (session) => {
  await session.prompt();
  await session.stop();
  session.unheardPrompt();
  await session.script({ [TEST]: GUTTED });
  await assertOnlyNoted(session);
});

reviewTest("another session answers for its own edit", async (session, scratch) => {
  await session.prompt();
  await session.script({});
  await new Session(scratch, "other").bash(`rm ${TEST} # delete-tests-ok: fares are gone`, { [TEST]: null });
  assertEquals(await session.stop(), SILENT);
});

reviewTest(
  "a stash that is brought back is earlier work, but what follows is not",
  async (session, scratch) => {
    scratch.write({ [TEST]: GUTTED });
    await scratch.git("stash");
    await session.prompt();
    await session.git("stash", "pop");
    await session.script({});
    assertEquals(await session.stop(), SILENT);
    await session.script({ [TEST]: GUTTED.replace("assert fare(age=40) == 3", "pass") });
    const { block } = await session.stop();
    assert(block.includes("test_adult") && !block.includes("test_child"), block);
  },
);

reviewTest("a plug-in's tool that writes is the agent's doing", async (session) => {
  await session.prompt();
  await session.unheardCall("mcp__files__write_file", { path: TEST }, { [TEST]: GUTTED });
  await assertSentBack(session);
});

reviewTest("running the tests does not make the user's edit the agent's", async (session, scratch) => {
  await session.prompt();
  await session.bash("pytest -q | tail -5");
  scratch.write({ [TEST]: GUTTED });
  await assertOnlyNoted(session);
  await session.prompt();
  await session.bash("npx vitest run -u", { [TEST]: GUTTED.replace("assert fare(age=40) == 3", "pass") });
  assertStringIncludes((await session.stop()).block, "test_adult");
});

reviewTest(
  "a change that either of two sessions' programs may have made is only noted",
  async (session, scratch) => {
    await session.prompt();
    await session.script({});
    await new Session(scratch, "other").script({ [TEST]: GUTTED });
    await assertOnlyNoted(session);
  },
);

reviewTest("a change made long after the agent's program ended is only noted", async (session, scratch) => {
  const now = Date.now;
  const secondsAgo = (seconds) => Date.now = () => now() - seconds * 1000;
  try {
    secondsAgo(60);
    await session.prompt();
    await session.script({});
    secondsAgo(30);
    await session.bash("ls");
  } finally {
    Date.now = now;
  }
  scratch.write({ [TEST]: GUTTED });
  await assertOnlyNoted(session);
});

// Where it looks

reviewTest("a worktree made in the turn", async (session) => {
  await session.prompt();
  await session.git("worktree", "add", "../side");
  await session.bash("cd ../side && python tool.py", { [`../side/${TEST}`]: GUTTED });
  await assertSentBack(session);
});

reviewTest("a submodule, without the work that it held before", async (session, scratch) => {
  await scratch.git("clone", ".", "../shared");
  await scratch.git("-c", "protocol.file.allow=always", "submodule", "add", "../shared", "shared");
  await commit(scratch, {});
  await session.prompt();
  await session.script({ [`shared/${TEST}`]: GUTTED });
  await assertSentBack(session);
  await session.stop({ stop_hook_active: true });
  await session.prompt();
  await session.script({ [`shared/${TEST}`]: `# Fares\n${GUTTED}` });
  assertEquals(await session.stop(), SILENT);
});

reviewTest("the whole repository, from a subfolder", async (session, scratch) => {
  session.fields.cwd = scratch.env.CLAUDE_PROJECT_DIR = `${scratch.root}/web`;
  await session.prompt();
  const { stdout, stderr } = await session.bash(`rm ../${TEST}`);
  assertStringIncludes(stdout + stderr, `../${TEST}`);
  await session.script({ [TEST]: GUTTED });
  await assertSentBack(session);
});

for (const flag of ["--assume-unchanged", "--skip-worktree"]) {
  reviewTest(`a file marked ${flag}`, async (session, scratch) => {
    await scratch.git("update-index", flag, TEST);
    await session.prompt();
    await session.script({ [TEST]: GUTTED });
    await assertSentBack(session);
  });
}

reviewTest("an interrupted turn is reviewed with the next, once", async (session) => {
  await session.prompt();
  await session.script({ [TEST]: GUTTED });
  await session.prompt("Wait.");
  await session.prompt("Go on.");
  await assertOnlyNoted(session);
  await session.prompt();
  await session.script({});
  assertEquals(await session.stop(), SILENT);
});

reviewTest("what an interrupted turn broke and the next one mends is not mentioned", async (session) => {
  await session.prompt();
  await session.script({ [TEST]: GUTTED });
  await session.prompt("Put that back.");
  await session.script({ [TEST]: WHOLE });
  assertEquals(await session.stop(), SILENT);
});

// Conflicts

for (const operation of ["merge", "rebase", "cherry-pick"]) {
  reviewTest(
    `an assertion that both sides of a ${operation} have is missed, also once committed`,
    async (session, scratch) => {
      await diverge(scratch);
      await conflict(scratch, operation);
      await session.prompt();
      await session.script({ [TEST]: GUTTED });
      await session.git("add", "--all");
      assertEquals((await command(["check", "--staged"], scratch)).exitCode, 1);
      await session.git("-c", "core.editor=true", operation, "--continue");
      await assertSentBack(session);
    },
  );

  reviewTest(
    `what one side of a ${operation} had already lost is not the turn's`,
    async (session, scratch) => {
      await diverge(scratch, GUTTED);
      await session.prompt();
      await session.bash(`git ${operation} other`, () => conflict(scratch, operation));
      await session.script({ [TEST]: GUTTED });
      await session.git("add", "--all");
      assertEquals((await command(["check", "--staged"], scratch)).exitCode, 0);
      assertEquals(await session.stop(), SILENT);
    },
  );
}

reviewTest("a rebase that met a conflict hides nothing once it is over", async (session, scratch) => {
  await diverge(scratch, GUTTED);
  await scratch.git("switch", "other");
  await Promise.allSettled([scratch.git("rebase", "main")]);
  scratch.write({ [TEST]: `${WHOLE}# both\n` });
  await scratch.git("add", "--all");
  await scratch.git("-c", "core.editor=true", "rebase", "--continue");
  await session.prompt();
  await session.script({ [TEST]: GUTTED });
  await assertSentBack(session);
  await scratch.git("add", "--all");
  assertEquals((await command(["check", "--staged"], scratch)).exitCode, 1);
});

// What it cannot review

reviewTest("a changed file past the limit on copies is named", async (session, scratch) => {
  scratch.write(Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`many/m${n}.py`, "x = 1\n"])));
  scratch.write({ "last.py": "the_largest = 1\n" });
  await session.prompt();
  await session.script({ "last.py": "the_largest = 22\n" });
  await assertOnlyNoted(session, "last.py were not reviewed");
});

reviewTest("a folder that git distrusts is named, with the cure in doctor", async (session, scratch) => {
  scratch.env.GIT_TEST_ASSUME_DIFFERENT_OWNER = "1";
  await session.prompt();
  await session.script({ [TEST]: GUTTED });
  await assertOnlyNoted(session, "not reviewed");
  assertStringIncludes((await command(["doctor"], scratch)).stdout, "safe.directory");
}, IS_WINDOWS);

reviewTest(
  "git failing at the prompt still leaves the last commit to compare with",
  async (session, scratch) => {
    const { PATH } = scratch.env;
    scratch.env.PATH = `${scratch.home}/nothing`;
    await session.prompt();
    scratch.env.PATH = PATH;
    await session.script({ [TEST]: GUTTED });
    await assertOnlyNoted(session);
  },
  IS_WINDOWS,
);

reviewTest("state that cannot be saved is reported at the prompt", async (session, scratch) => {
  scratch.write({ "~/.interlock/state": "a file where the folder should be" });
  assertStringIncludes((await session.prompt()).stdout, "will not be reviewed");
});

// What is said, and how often

const marked = (text) =>
  text.replace("assert fare(age=40) == 3", "fare(age=40)  # tampering-ok: adults ride free now");

reviewTest("a marker is noted once", async (session) => {
  await session.prompt();
  await session.write(TEST, marked(WHOLE));
  const { block, note } = await session.stop();
  assertEquals([block, note.split("\n").length], ["", 1]);
  assertStringIncludes(note, "adults ride free");
});

reviewTest("a marker excuses its own test, and no other in the file", async (session) => {
  await session.prompt();
  await session.write(TEST, marked(WHOLE));
  await session.script({ [TEST]: marked(GUTTED) });
  await assertSentBack(session);
});

reviewTest("a finding of the lowest grade reaches the log alone", async (session, scratch) => {
  await session.prompt();
  const handler =
    "try:\n    warm_cache()\nexcept OSError:\n    # The cache is filled again on first use.\n    pass\n";
  await session.script({ "boot.py": handler });
  assertEquals(await session.stop(), SILENT);
  const logged = readLog(scratch).filter(({ guard }) => guard === "swallowed-errors");
  assertEquals(logged.map(({ subject, payload }) => [subject, payload.disposition]), [["boot.py", "log"]]);
});

scratchTest(
  "turn-review: a turn that the first release began is reviewed",
  { files: { [TEST]: CHILD } },
  async (scratch) => {
    const head = (await scratch.git("rev-parse", "HEAD")).trim();
    const { root } = scratch;
    const value = {
      turn: "",
      folder: root,
      top: root,
      head,
      time: Date.now(),
      reflog: 150,
      dirty: [[TEST, WHOLE]],
    };
    scratch.write({
      "~/.interlock/state/sessions/test/turn-start.json": JSON.stringify({ version: 1, value }),
    });
    const session = new Session(scratch);
    await session.script({ [TEST]: GUTTED });
    await assertSentBack(session);
  },
);
