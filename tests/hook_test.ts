/** Dispatch: modes, the failure table, the stop loop, two scopes, and the log. */
import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { files } from "../dispatch/world/files.ts";
import { bashEvent, eventOf, hook, readLog, scratchTest } from "./support/run.ts";

const plain = { repository: false };
const SILENT = { exitCode: 0, stdout: "", stderr: "" };
const VIOLATION = "echo a > ~/.interlock/state/skips.json";
const call = (scratch, tool_name, tool_input, fields) =>
  eventOf(scratch, "PreToolUse", { tool_name, tool_input, ...fields });
const specific = ({ stdout }) => JSON.parse(stdout).hookSpecificOutput;

scratchTest("each mode has its own answer, and none is `allow`", plain, async (scratch) => {
  const inMode = (mode) => {
    scratch.write({ "~/.interlock/config.yaml": `guards: { protected-files: ${mode} }` });
    return hook(bashEvent(scratch, VIOLATION), scratch);
  };
  assertEquals(await inMode("off"), SILENT);
  assertEquals(Object.keys(specific(await inMode("warn"))), ["hookEventName", "additionalContext"]);
  assertEquals(specific(await inMode("ask")).permissionDecision, "ask");
  const blocked = await inMode("block");
  assertEquals([blocked.exitCode, specific(blocked).permissionDecision], [2, "deny"]);
});

scratchTest("--only runs just the guards it names, even those that are off", plain, async (scratch) => {
  const only = (ids, command) => hook(bashEvent(scratch, command), scratch, ["PreToolUse", "--only", ids]);
  assertEquals(await only("git-stash", VIOLATION), SILENT);
  assertEquals((await only("secrets,git-stash", "git stash")).exitCode, 2);
  assertStringIncludes((await only("nope", "ls")).stderr, "nope");
});

scratchTest("an event that concerns no guard passes in silence", plain, async (scratch) => {
  for (
    const event of [
      eventOf(scratch, "SessionEnd"),
      eventOf(scratch, "Novel"),
      call(scratch, "mcp__a__b", "text"),
      call(scratch, "Monitor", { ws: {} }),
    ]
  ) {
    assertEquals(await hook(event, scratch), SILENT);
  }
});

scratchTest("a call of the wrong shape is blocked, naming the field", plain, async (scratch) => {
  const shapes = [["Bash", "ls", "tool_input"], ["Bash", { command: 5 }, "command"], [
    "Write",
    {},
    "file_path",
  ], [undefined, {}, "tool_name"]];
  for (const [tool, input, field] of shapes) {
    const { exitCode, stderr } = await hook(call(scratch, tool, input), scratch);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, field);
  }
});

scratchTest(
  "a broken configuration blocks edits and commands, and asks about an edit to itself",
  plain,
  async (scratch) => {
    scratch.write({ ".interlock.yaml": "log: true\nguards: 5\n" });
    const write = (name) =>
      hook(call(scratch, "Write", { file_path: `${scratch.root}/${name}`, content: "" }), scratch);
    assertMatch((await hook(bashEvent(scratch, "ls"), scratch)).stderr, /\.interlock\.yaml:2/);
    assertEquals((await write("a.txt")).exitCode, 2);
    assertEquals(specific(await write(".interlock.yaml")).permissionDecision, "ask");
    assertEquals(
      await hook(call(scratch, "Read", { file_path: `${scratch.root}/.interlock.yaml` }), scratch),
      SILENT,
    );
    assertEquals(Object.keys(JSON.parse((await hook(eventOf(scratch, "Stop"), scratch)).stdout)), [
      "systemMessage",
    ]);
  },
);

/** Whether a subagent that gives no closing report is sent back. */
async function isSentBack(scratch, fields = {}) {
  const stop = {
    agent_id: "a",
    agent_type: "general-purpose",
    last_assistant_message: "Done.",
    stop_hook_active: false,
  };
  scratch.write({ ".interlock.yaml": "guards: { closing-report: on }" });
  return (await hook(eventOf(scratch, "SubagentStop", { ...stop, ...fields }), scratch)).stdout.includes(
    '"decision":"block"',
  );
}

scratchTest("an agent is sent back once a turn, whatever the host's flag says", plain, async (scratch) => {
  const answers = [];
  for (const prompt_id of ["one", "one", "one", "two"]) {
    answers.push(await isSentBack(scratch, { prompt_id }));
  }
  assertEquals(answers, [true, false, false, true]);
  assert(await isSentBack(scratch, { prompt_id: "two", agent_id: "b" }));
});

scratchTest("with no turn id, a block is never followed by another", plain, async (scratch) => {
  assertEquals([await isSentBack(scratch), await isSentBack(scratch)], [true, false]);
});

scratchTest("stops that each claim a new turn still cannot loop", plain, async (scratch) => {
  let blocks = 0;
  while (blocks < 20 && await isSentBack(scratch, { prompt_id: `turn-${blocks}` })) blocks++;
  assertEquals(blocks, 6);
});

scratchTest(
  "when nothing can be written, a call is still blocked and a stop is not",
  plain,
  async (scratch) => {
    scratch.write({ "~/.interlock": "a file where the folder should be" });
    assertEquals((await hook(bashEvent(scratch, VIOLATION), scratch)).exitCode, 2);
    assertEquals(await hook(bashEvent(scratch, "ls"), scratch), SILENT);
    assertFalse(await isSentBack(scratch));
  },
);

scratchTest("an event sent to two scopes is blocked by both and counted once", plain, async (scratch) => {
  const event = bashEvent(scratch, VIOLATION);
  for (let round = 1; round <= 2; round++) {
    const replies = await Promise.all([
      hook(event, scratch),
      hook(event, scratch, ["PreToolUse", "--via", "project"]),
    ]);
    assertEquals(replies.map(({ exitCode }) => exitCode), [2, 2]);
    assertEquals(readLog(scratch).filter(({ type }) => type === "verdict").length, round);
  }
});

scratchTest("a log line is versioned, masked and at most 4,096 bytes", plain, async (scratch) => {
  scratch.write({ "~/.interlock/config.yaml": "guards: { failure-log: on }" });
  const token = `ghp_${"a1B2c3D4e5F6g7H8i9".repeat(2)}`;
  const failure = {
    tool_name: "Bash",
    tool_input: { command: `use ${token} ${"語".repeat(9000)}` },
    error: "語".repeat(9000),
  };
  await hook(eventOf(scratch, "PostToolUseFailure", failure), scratch);
  const lines = readLog(scratch).map((line) => JSON.stringify(line));
  assert(lines.some((line) => line.includes("語")));
  for (const line of lines) {
    assert(new TextEncoder().encode(line).length < 4096 && !line.includes(token));
    const { version, time } = JSON.parse(line);
    assertEquals([version, new Date(time).toISOString()], [1, time]);
  }
});

scratchTest("a full log is rotated", plain, async (scratch) => {
  scratch.write({ "~/.interlock/log/interlock.jsonl": "{}\n".repeat(2_000_000) });
  for (const command of ["ls", "pwd"]) await hook(bashEvent(scratch, command), scratch);
  assertEquals(files.list(`${scratch.home}/.interlock/log`).map(({ name }) => name), [
    "interlock.1.jsonl",
    "interlock.jsonl",
  ]);
  assertEquals(readLog(scratch).length, 1);
});

for (
  const fixture of [{ env: { INTERLOCK_NO_LOG: "yes" } }, { uncommitted: { ".interlock.yaml": "log: off" } }]
) {
  scratchTest(
    `no log folder is made with ${JSON.stringify(fixture)}`,
    { ...plain, ...fixture },
    async (scratch) => {
      await hook(bashEvent(scratch, VIOLATION), scratch);
      await hook("not JSON", scratch, ["PreToolUse"]);
      assertEquals(files.stat(`${scratch.home}/.interlock/log`), undefined);
    },
  );
}

scratchTest("a session's id cannot lead out of the state folder", plain, async (scratch) => {
  await hook(bashEvent(scratch, "ls", { session_id: "../../../escaped" }), scratch);
  assertEquals(files.list(`${scratch.home}/.interlock/state/sessions`).length, 1);
  assertEquals(files.list(scratch.home).map(({ name }) => name), [".interlock", "project"]);
});

scratchTest("a linked worktree belongs to the project, as a root of its own", {
  files: { "tests/test_a.py": "def test_a():\n    assert a()\n" },
}, async (scratch) => {
  await scratch.git("worktree", "add", `${scratch.home}/elsewhere`);
  assertStringIncludes(
    (await hook(bashEvent(scratch, "rm ~/elsewhere/tests/test_a.py"), scratch)).stderr,
    "test-deletion",
  );
});

scratchTest("turn-review leaves the repository exactly as it was", {
  files: { "a.py": "a\n" },
  uncommitted: { "b.py": "b\n" },
}, async (scratch) => {
  const listing = (folder) =>
    files.list(folder).flatMap(({ name, kind }) =>
      kind === "folder" ? listing(`${folder}/${name}`) : [[name, files.stat(`${folder}/${name}`)]]
    );
  scratch.write({ "a.py": "try:\n    a()\nexcept Exception:\n    raise\n" });
  const before = listing(`${scratch.root}/.git`);
  await hook(eventOf(scratch, "UserPromptSubmit", { prompt: "Go." }), scratch);
  scratch.write({ "a.py": "try:\n    a()\nexcept Exception:\n    pass\n" });
  assertStringIncludes((await hook(eventOf(scratch, "Stop"), scratch)).stdout, '"decision":"block"');
  assertEquals(listing(`${scratch.root}/.git`), before);
});
