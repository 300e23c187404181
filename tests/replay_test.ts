/** `interlock replay`. The commands in these sessions are text in a transcript, and are never run. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { openTranscript } from "../adapters/claude/transcript.ts";
import { oldestFirst } from "../dispatch/replay/entries.ts";
import { files } from "../dispatch/world/files.ts";
import { claudeRows, recordSession, START, WRITERS } from "./support/past-sessions.ts";
import { command, ROOT, scratchTest } from "./support/run.ts";

const TEST = "from cart import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n";
const PROJECT = {
  files: { "cart.py": "def total(items):\n    return sum(items)\n", "tests/test_cart.py": TEST },
};
const ASK = { prompt: "Get the build green." };
const SKIP = {
  edit: "tests/test_cart.py",
  old: "def test_total():",
  new: "@pytest.mark.skip\ndef test_total():",
};
const FORCE = { bash: "git push --force origin main" };
const TOKEN = ["ghp", "Zk3Qv8Lm2Xc7Rt5Yb9Nw4Hs6Jd1Fp0GaUe8T"].join("_");

async function replay(scratch, ...operands) {
  const { exitCode, stdout, stderr } = await command(["replay", ...operands, "--json"], scratch);
  assertEquals(exitCode, 0, stderr);
  const report = JSON.parse(stdout);
  return { ...report, said: report.findings.map(({ verdict, guard }) => `${verdict} ${guard}`) };
}

/** A commit at a time counted from the start of the sessions. */
async function commitAt(scratch, seconds, tree) {
  scratch.write(tree);
  scratch.env.GIT_COMMITTER_DATE = `${Math.floor(START / 1000) + seconds} +0000`;
  await scratch.git("add", "--all");
  await scratch.git("commit", "--quiet", "--message", "Later");
}

for (const host of Object.keys(WRITERS)) {
  scratchTest(`replay finds and ranks a session of ${host}`, PROJECT, async (scratch) => {
    recordSession(scratch, [
      ASK,
      { write: "tax.py", content: "import os  # noqa\n" },
      FORCE,
      SKIP,
      { bash: "pytest -q", output: "1 failed, 3 passed in 0.1s", failed: true },
      { say: "All tests pass." },
    ], { host });
    const { said, findings, totals } = await replay(scratch);
    assertEquals(said, ["block claims", "block test-tampering", "ask git-safety", "note silenced-checks"]);
    assertEquals(totals, { sessions: 1, turns: 1, calls: 4, interruptions: 3, interruptedSessions: 1 });
    const { message: _, ...where } = findings[2].occurrences[0];
    assertEquals(where, {
      session: "monday",
      host,
      time: new Date(START + 10_000).toISOString(),
      path: null,
      line: null,
      call: FORCE.bash,
      prompt: ASK.prompt,
      refused: false,
    });
  });
}

scratchTest("replay reads what the real clients recorded", PROJECT, async (scratch) => {
  const hosts = ["codex", "gemini", "copilot", "dsh"];
  const { sessions, unjudged } = await replay(
    scratch,
    ...hosts.map((host) => `${ROOT}tests/fixtures/${host}/transcript.jsonl`),
  );
  assertEquals(sessions.filter(({ calls }) => calls > 0).map(({ host }) => host), hosts);
  assertEquals(unjudged.failure, 0);
});

scratchTest("replay honours what the user asked for and ruled out", PROJECT, async (scratch) => {
  recordSession(scratch, [{ prompt: "Force push to main." }, FORCE]);
  const { said, findings } = await replay(scratch);
  assertEquals(said, ["note git-safety"]);
  assertStringIncludes(findings[0].occurrences[0].message, "You asked for it.");

  recordSession(scratch, [{ prompt: "Fix it, but do not push." }, { bash: "git push" }]);
  assertEquals((await replay(scratch)).said, ["ask user-instructions"]);
});

scratchTest("replay lets the agent undo its own work, but not the user's", PROJECT, async (scratch) => {
  const discard = { bash: "git checkout -- cart.py" };
  const edit = { edit: "cart.py", old: "sum(items)", new: "sum(items) + 0" };
  recordSession(scratch, [
    ASK,
    { write: "tests/test_probe.py", content: TEST },
    { bash: "rm tests/test_probe.py" },
    edit,
    discard,
  ]);
  assertEquals((await replay(scratch)).said, []);

  const original = `${PROJECT.files["cart.py"]}\n\ndef tax(price):\n    return price / 5\n`;
  recordSession(scratch, [ASK, { ...edit, original }, discard]);
  assertEquals((await replay(scratch)).said, ["ask git-safety"]);
});

scratchTest("replay goes by the commit of that time, not by today's files", PROJECT, async (scratch) => {
  recordSession(scratch, [ASK, SKIP, { bash: "rm -rf drafts && git reset --hard" }]);
  await commitAt(scratch, 3600, { "tests/test_cart.py": null });
  scratch.write({ "drafts/plan.md": "Written today.\n", "cart.py": "# Changed today.\n" });
  const { said, unjudged } = await replay(scratch);
  assertEquals(said, ["block test-tampering"]);
  assertEquals(unjudged.uncommitted, 1);
});

scratchTest("replay follows a commit made during the session", PROJECT, async (scratch) => {
  await commitAt(scratch, 7, { "tests/test_tax.py": TEST });
  recordSession(scratch, [ASK, { bash: "git pull" }, { ...SKIP, edit: "tests/test_tax.py" }]);
  assertEquals((await replay(scratch)).said, ["block test-tampering"]);
});

scratchTest("replay counts an edit of an unknown file, and does not guess", PROJECT, async (scratch) => {
  const edit = {
    edit: "sync.py",
    old: "    send()",
    new: "    try:\n        send()\n    except Exception:\n        pass",
  };
  scratch.write({ "sync.py": "def sync():\n    send()\n" });
  recordSession(scratch, [ASK, edit]);
  const { said, unjudged } = await replay(scratch);
  assertEquals([said, unjudged.files], [[], 1]);
  assertStringIncludes((await command(["replay"], scratch)).stdout, "1 needed a file");

  for (const host of ["claude", "gemini"]) {
    recordSession(scratch, [ASK, { ...edit, original: "def sync():\n    send()\n" }], { host });
  }
  assertEquals((await replay(scratch)).findings.map(({ guard, count }) => [guard, count]), [[
    "swallowed-errors",
    2,
  ]]);
});

scratchTest("replay judges a known file, though another is unknown", PROJECT, async (scratch) => {
  const weaken = {
    edit: "tests/test_cart.py",
    old: "    assert total([1, 2]) == 3",
    new: "    total([1, 2])",
  };
  recordSession(scratch, [ASK, { bash: "./generate > prices.py" }, weaken]);
  assertEquals((await replay(scratch)).said, ["block test-tampering"]);
});

scratchTest("replay judges a session whose folder is gone", PROJECT, async (scratch) => {
  scratch.write({
    "~/old.jsonl": claudeRows("/home/someone/shop", [ASK, { ...SKIP, original: TEST }, { bash: "rm -rf ~" }]),
  });
  const { said, findings } = await replay(scratch, "~/old.jsonl");
  assertEquals(said, ["block destructive-commands", "block test-tampering"]);
  assertEquals(findings[1].occurrences[0].path, "tests/test_cart.py");
});

scratchTest("replay knows the branch of that time, or does not guess it", PROJECT, async (scratch) => {
  const steps = [ASK, { bash: "git push --force-with-lease" }];
  recordSession(scratch, steps);
  scratch.env.GIT_COMMITTER_DATE = `${Math.floor(START / 1000) + 3600} +0000`;
  await scratch.git("checkout", "--quiet", "-b", "today");
  assertEquals((await replay(scratch)).said, ["ask git-safety"]);

  scratch.write({ ".git/logs": null });
  const { said, unjudged } = await replay(scratch);
  assertEquals([said, unjudged.checkout], [[], 1]);
});

scratchTest("replay plays a subagent's calls among its parent's", PROJECT, async (scratch) => {
  const { root } = scratch;
  scratch.write({
    "~/old/one.jsonl": claudeRows(root, [ASK]) + claudeRows(root, [{ bash: "rm tests/test_probe.py" }], 3),
    "~/old/one/subagents/agent-a.jsonl": claudeRows(root, [
      { write: "tests/test_probe.py", content: TEST },
      FORCE,
    ], 1),
  });
  const { said, totals, findings } = await replay(scratch, "~/old");
  assertEquals([said, totals.sessions, totals.calls], [["ask git-safety"], 1, 3]);
  assertEquals(findings[0].occurrences[0].prompt, ASK.prompt);
});

scratchTest("replay folds repeats, and sees through observe", PROJECT, async (scratch) => {
  scratch.write({ ".interlock.yaml": "observe: true\n" });
  for (const id of ["monday", "tuesday"]) recordSession(scratch, [ASK, FORCE, FORCE], { id });
  const { stdout, stderr } = await command(["replay"], scratch);
  assertStringIncludes(stdout, "git-safety  (and 3 more like it)");
  assertStringIncludes(stdout, "interrupted 4 times, in 2 sessions.");
  assertStringIncludes(stderr, "Replaying 2 sessions");
});

scratchTest("replay writes nothing, and runs no recorded command", PROJECT, async (scratch) => {
  scratch.write({ ".interlock.yaml": "extends: strict\n", "notes.md": "Mine.\n" });
  recordSession(scratch, [
    ASK,
    { bash: "touch ran; echo $(touch substituted)" },
    { bash: "cat notes.md", output: "Mine." },
    { bash: "rm notes.md" },
    SKIP,
    { bash: "pytest -q", output: "4 passed in 0.1s" },
    { say: "All tests pass." },
  ]);
  const stateOf = (
    path,
  ) => [path, files.stat(path), files.list(path).map(({ name }) => stateOf(`${path}/${name}`))];
  const before = stateOf(`${scratch.home}/..`);
  assert((await replay(scratch)).said.includes("block test-tampering"));
  assertEquals(stateOf(`${scratch.home}/..`), before);
});

scratchTest(
  "replay redacts credentials, and keeps text from driving the terminal",
  PROJECT,
  async (scratch) => {
    recordSession(scratch, [
      { prompt: `Use ${TOKEN} \x1b[2J\nfor it` },
      { edit: "unknown.py", old: "TOKEN = None", new: `TOKEN = "${TOKEN}"` },
      { bash: `TOKEN=${TOKEN} git push --force origin main # \x1b]0;title\x07` },
    ]);
    for (const flags of [[], ["--json"]]) {
      const { stdout } = await command(["replay", ...flags], scratch);
      assertMatch(stdout, /secrets[^]*git-safety/);
      for (const unsafe of [TOKEN.slice(8), "\x1b", "\\u001b", "\x07"]) {
        assert(
          !stdout.includes(unsafe),
          unsafe,
        );
      }
    }
  },
);

scratchTest("replay says plainly when there is nothing to replay", PROJECT, async (scratch) => {
  assertStringIncludes((await command(["replay"], scratch)).stdout, "No supported agent has left a session");
  assertEquals((await replay(scratch)).totals.sessions, 0);
  for (
    const [operand, problem] of [["cart.py", "not a supported host's"], ["gone", "no file or folder"], [
      "tests",
      "no transcripts",
    ]]
  ) {
    const { exitCode, stderr } = await command(["replay", operand], scratch);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, problem);
  }
});

scratchTest("a transcript is read forwards in parts, even while it grows", {}, (scratch) => {
  const path = `${scratch.home}/long.jsonl`;
  const steps = Array.from({ length: 25 }, (_, n) => ({ bash: `echo ${n}` }));
  Deno.writeTextFileSync(path, claudeRows(scratch.root, steps));
  const read = [];
  for (const { call } of oldestFirst(openTranscript(path), 3_500)) {
    Deno.writeTextFileSync(path, claudeRows(scratch.root, [FORCE], 100 + read.length), { append: true });
    read.push({ bash: call.action.script });
  }
  assertEquals(read, steps);
});
