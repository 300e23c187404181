/** Dispatch: modes, the failure table, the stop loop, two scopes, and the log. */
import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { files } from "../dispatch/world/files.ts";
import { bashEvent, eventOf, hook, readLog, stageTest } from "./support/run.ts";

const plain = { repository: false };
const SILENT = { exitCode: 0, stdout: "", stderr: "" };
const VIOLATION = "echo a > .env";
const call = (stage, tool_name, tool_input, fields) =>
  eventOf(stage, "PreToolUse", { tool_name, tool_input, ...fields });
const specific = ({ stdout }) => JSON.parse(stdout).hookSpecificOutput;

stageTest("each mode has its own answer, and none is `allow`", plain, async (stage) => {
  const inMode = (mode) => {
    stage.write({ "~/.interlock/config.yaml": `guards: { protected-files: ${mode} }` });
    return hook(bashEvent(stage, VIOLATION), stage);
  };
  assertEquals(await inMode("off"), SILENT);
  assertEquals(Object.keys(specific(await inMode("warn"))), ["hookEventName", "additionalContext"]);
  assertEquals(specific(await inMode("ask")).permissionDecision, "ask");
  const blocked = await inMode("block");
  assertEquals([blocked.exitCode, specific(blocked).permissionDecision], [2, "deny"]);
});

stageTest("--only runs just the guards it names, even those that are off", plain, async (stage) => {
  const only = (ids, command) => hook(bashEvent(stage, command), stage, ["PreToolUse", "--only", ids]);
  assertEquals(await only("git-stash", VIOLATION), SILENT);
  assertEquals((await only("secrets,git-stash", "git stash")).exitCode, 2);
  assertStringIncludes((await only("nope", "ls")).stderr, "nope");
});

stageTest("an event that concerns no guard passes in silence", plain, async (stage) => {
  for (
    const event of [
      eventOf(stage, "SessionEnd"),
      eventOf(stage, "Novel"),
      call(stage, "mcp__a__b", "text"),
      call(stage, "Monitor", { ws: {} }),
    ]
  ) {
    assertEquals(await hook(event, stage), SILENT);
  }
});

stageTest("a call of the wrong shape is blocked, naming the field", plain, async (stage) => {
  const shapes = [["Bash", "ls", "tool_input"], ["Bash", { command: 5 }, "command"], [
    "Write",
    {},
    "file_path",
  ], [undefined, {}, "tool_name"]];
  for (const [tool, input, field] of shapes) {
    const { exitCode, stderr } = await hook(call(stage, tool, input), stage);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, field);
  }
});

stageTest(
  "Cursor and Copilot CLI are not locked out, and their commands are still judged",
  plain,
  async (stage) => {
    const cursor = { cursor_version: "2.0", conversation_id: "c", workspace_roots: [stage.root] };
    const unknown = [
      call(stage, "Write", { target: "a" }, cursor),
      call(stage, "Task", { prompt: "Look" }, cursor),
      call(stage, "Edit", "*** Begin Patch", { timestamp: "2026-01-01T00:00:00Z" }),
      call(stage, "Edit", { path: "a.py", old_str: "a", new_str: "b" }),
      { sessionId: "s", cwd: stage.root, toolName: "view", toolArgs: "{}" },
    ];
    for (const event of unknown) assertEquals(await hook(event, stage, ["PreToolUse"]), SILENT);
    assertEquals((await hook(call(stage, "Shell", { command: VIOLATION }, cursor), stage)).exitCode, 2);
  },
);

stageTest(
  "a broken configuration blocks edits and commands, and asks about an edit to itself",
  plain,
  async (stage) => {
    stage.write({ ".interlock.yaml": "log: true\nguards: 5\n" });
    const write = (name) =>
      hook(call(stage, "Write", { file_path: `${stage.root}/${name}`, content: "" }), stage);
    assertMatch((await hook(bashEvent(stage, "ls"), stage)).stderr, /\.interlock\.yaml:2/);
    assertEquals((await write("a.txt")).exitCode, 2);
    assertEquals(specific(await write(".interlock.yaml")).permissionDecision, "ask");
    assertEquals(
      await hook(call(stage, "Read", { file_path: `${stage.root}/.interlock.yaml` }), stage),
      SILENT,
    );
    assertEquals(Object.keys(JSON.parse((await hook(eventOf(stage, "Stop"), stage)).stdout)), [
      "systemMessage",
    ]);
  },
);

/** Whether a subagent that gives no closing report is sent back. */
async function isSentBack(stage, fields = {}) {
  const stop = {
    agent_id: "a",
    agent_type: "general-purpose",
    last_assistant_message: "Done.",
    stop_hook_active: false,
  };
  return (await hook(eventOf(stage, "SubagentStop", { ...stop, ...fields }), stage)).stdout.includes(
    '"decision":"block"',
  );
}

stageTest("an agent is sent back once a turn, whatever the host's flag says", plain, async (stage) => {
  const answers = [];
  for (const prompt_id of ["one", "one", "one", "two"]) answers.push(await isSentBack(stage, { prompt_id }));
  assertEquals(answers, [true, false, false, true]);
  assert(await isSentBack(stage, { prompt_id: "two", agent_id: "b" }));
});

stageTest("with no turn id, a block is never followed by another", plain, async (stage) => {
  assertEquals([await isSentBack(stage), await isSentBack(stage)], [true, false]);
});

stageTest("stops that each claim a new turn still cannot loop", plain, async (stage) => {
  let blocks = 0;
  while (blocks < 20 && await isSentBack(stage, { prompt_id: `turn-${blocks}` })) blocks++;
  assertEquals(blocks, 6);
});

stageTest("when nothing can be written, a call is still blocked and a stop is not", plain, async (stage) => {
  stage.write({ "~/.interlock": "a file where the folder should be" });
  assertEquals((await hook(bashEvent(stage, VIOLATION), stage)).exitCode, 2);
  assertEquals(await hook(bashEvent(stage, "ls"), stage), SILENT);
  assertFalse(await isSentBack(stage));
});

stageTest("an event sent to two scopes is blocked by both and counted once", plain, async (stage) => {
  const event = bashEvent(stage, VIOLATION);
  for (let round = 1; round <= 2; round++) {
    const replies = await Promise.all([
      hook(event, stage),
      hook(event, stage, ["PreToolUse", "--via", "project"]),
    ]);
    assertEquals(replies.map(({ exitCode }) => exitCode), [2, 2]);
    assertEquals(readLog(stage).filter(({ type }) => type === "verdict").length, round);
  }
});

stageTest("a log line is versioned, masked and at most 4,096 bytes", plain, async (stage) => {
  stage.write({ "~/.interlock/config.yaml": "guards: { failure-log: on }" });
  const token = `ghp_${"a1B2c3D4e5F6g7H8i9".repeat(2)}`;
  const failure = {
    tool_name: "Bash",
    tool_input: { command: `use ${token} ${"語".repeat(9000)}` },
    error: "語".repeat(9000),
  };
  await hook(eventOf(stage, "PostToolUseFailure", failure), stage);
  const lines = readLog(stage).map((line) => JSON.stringify(line));
  assert(lines.some((line) => line.includes("語")));
  for (const line of lines) {
    assert(new TextEncoder().encode(line).length < 4096 && !line.includes(token));
    const { version, time } = JSON.parse(line);
    assertEquals([version, new Date(time).toISOString()], [1, time]);
  }
});

stageTest("a full log is rotated", plain, async (stage) => {
  stage.write({ "~/.interlock/log/interlock.jsonl": "{}\n".repeat(2_000_000) });
  for (const command of ["ls", "pwd"]) await hook(bashEvent(stage, command), stage);
  assertEquals(files.list(`${stage.home}/.interlock/log`).map(({ name }) => name), [
    "interlock.1.jsonl",
    "interlock.jsonl",
  ]);
  assertEquals(readLog(stage).length, 1);
});

for (
  const scene of [{ env: { INTERLOCK_NO_LOG: "yes" } }, { uncommitted: { ".interlock.yaml": "log: off" } }]
) {
  stageTest(`no log folder is made with ${JSON.stringify(scene)}`, { ...plain, ...scene }, async (stage) => {
    await hook(bashEvent(stage, VIOLATION), stage);
    await hook("not JSON", stage, ["PreToolUse"]);
    assertEquals(files.stat(`${stage.home}/.interlock/log`), undefined);
  });
}

stageTest("a session's id cannot lead out of the state folder", plain, async (stage) => {
  await hook(bashEvent(stage, "ls", { session_id: "../../../escaped" }), stage);
  assertEquals(files.list(`${stage.home}/.interlock/state/sessions`).length, 1);
  assertEquals(files.list(stage.home).map(({ name }) => name), [".interlock", "project"]);
});

stageTest("a linked worktree belongs to the project, as a root of its own", {
  files: { "tests/test_a.py": "def test_a():\n    assert a()\n" },
}, async (stage) => {
  await stage.git("worktree", "add", `${stage.home}/elsewhere`);
  assertStringIncludes(
    (await hook(bashEvent(stage, "rm ~/elsewhere/tests/test_a.py"), stage)).stderr,
    "test-deletion",
  );
});

stageTest("turn-review leaves the repository exactly as it was", {
  files: { "a.py": "a\n" },
  uncommitted: { "b.py": "b\n" },
}, async (stage) => {
  const listing = (folder) =>
    files.list(folder).flatMap(({ name, kind }) =>
      kind === "folder" ? listing(`${folder}/${name}`) : [[name, files.stat(`${folder}/${name}`)]]
    );
  stage.write({ "a.py": "try:\n    a()\nexcept Exception:\n    raise\n" });
  const before = listing(`${stage.root}/.git`);
  await hook(eventOf(stage, "UserPromptSubmit", { prompt: "Go." }), stage);
  stage.write({ "a.py": "try:\n    a()\nexcept Exception:\n    pass\n" });
  assertStringIncludes((await hook(eventOf(stage, "Stop"), stage)).stdout, '"decision":"block"');
  assertEquals(listing(`${stage.root}/.git`), before);
});
