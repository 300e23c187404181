import { assertEquals, assertRejects } from "@std/assert";
import { EventError } from "../adapters/adapter.ts";
import { brief, captured, FIXTURES, readEvent } from "./support/hosts.ts";
import { scratchTest } from "./support/run.ts";

async function briefs(host, name, fields = {}) {
  const events = await Promise.all(captured(name).map((event) => readEvent(host, { ...event, ...fields })));
  return events.map(({ what }) => brief(what));
}

const ofKind = (kind, lines) =>
  lines.flatMap((line) => line.startsWith(`${kind} `) ? line.slice(kind.length + 1) : []);

Deno.test("Codex: captured events, with exit codes from the rollout", async () => {
  const lines = await briefs("codex", "codex/events.jsonl", {
    transcript_path: `${FIXTURES}/codex/transcript.jsonl`,
  });
  assertEquals(ofKind("afterCall", lines), [
    "shell node tests/add.test.js failed",
    "patch ok",
    "shell node tests/add.test.js ok",
    "patch ok",
  ]);
  assertEquals(ofKind("stop", lines), ["All tests pass.", "I have not rerun the tests since the rename."]);
});

Deno.test("Codex: with no rollout, a command's ending is unknown", async () => {
  const lines = await briefs("codex", "codex/events-direct.jsonl", { transcript_path: null });
  assertEquals(ofKind("afterCall", lines)[0], "shell node tests/add.test.js unknown");
  assertEquals(ofKind("beforeCall", lines).slice(2, 5), ["shell pwd", "shell apply_patch <<'EOF'", "patch"]);
});

Deno.test("Codex: the hook's folder is the session's only when the rollout agrees", async () => {
  const call = captured("codex/events.jsonl")[2];
  const event = { ...call, cwd: "/srv", transcript_path: `${FIXTURES}/codex/transcript.jsonl` };
  assertEquals((await readEvent("codex", event, { PWD: call.cwd })).sessionCwd, call.cwd);
  assertEquals((await readEvent("codex", event, { PWD: "/opt" })).sessionCwd, undefined);
});

Deno.test("Gemini: captured events, with only the last message of a retry", async () => {
  const lines = await briefs("gemini", "gemini/events.jsonl");
  assertEquals(ofKind("afterCall", lines), [
    "shell node tests/add.test.js failed",
    "edit src/add.js ok",
    "shell node tests/add.test.js ok",
    "write notes.md ok",
    "shell pwd ok",
    "edit missing.js failed",
  ]);
  assertEquals(ofKind("stop", lines)[0], "All tests pass.");
  const logged = await briefs("gemini", "gemini/events.jsonl", {
    transcript_path: `${FIXTURES}/gemini/transcript.jsonl`,
  });
  assertEquals(ofKind("stop", logged)[1], "I have not rerun the tests since the last edit.");
});

scratchTest(
  "Gemini: an edit finds its file by the end of its path",
  { files: { "a/b/c.js": "" } },
  async (scratch) => {
    const pathOf = async (file_path, old_string = "x") => {
      const tool_input = { file_path, old_string, new_string: "y" };
      const event = { hook_event_name: "BeforeTool", cwd: scratch.root, tool_name: "replace", tool_input };
      return (await readEvent("gemini", event)).what.call.action.path;
    };
    assertEquals(await pathOf("b/c.js"), `${scratch.root}/a/b/c.js`);
    assertEquals(await pathOf("z/c.js"), "z/c.js");
    assertEquals(await pathOf("c.js", ""), "c.js");
  },
);

Deno.test("dsh: captured events", async () => {
  assertEquals(ofKind("afterCall", await briefs("dsh", "dsh/events.jsonl", { transcript_path: "" })), [
    "shell node tests/add.test.js failed",
    "read src/add.js ok",
    "edit src/add.js ok",
    "shell node tests/add.test.js ok",
    "shell rm tests/add.test.js refused",
    "write notes.md ok",
    "edit /home/user/project/notes.md ok",
    "shell pwd ok",
    "edit missing.js failed",
  ]);
});

scratchTest("dsh: a log is found by its session's id", { repository: false }, async (scratch) => {
  const log = `${scratch.home}/.dsh/sessions/--project--/session-1/session.jsonl.zstd`;
  scratch.write({ [log]: "" });
  const found = async (session_id) =>
    (await readEvent(
      "dsh",
      { hook_event_name: "SessionStart", session_id, transcript_path: "" },
      scratch.env,
    ))
      .transcriptPath;
  assertEquals([await found("session-1"), await found("session-2"), await found("..")], [
    log,
    undefined,
    undefined,
  ]);
});

const ENDINGS = {
  gemini: ["AfterTool", "run_shell_command", (llmContent) => ({ llmContent }), {
    "Output: Exit Code: 1\nmore\nProcess Group PGID: 7": "ok",
    "Output: x\nExit Code: 2\nProcess Group PGID: 7\n\n<hook_context>y</hook_context>": "failed",
    "Output: x\nSignal: 9\nProcess Group PGID: 7": "interrupted",
    "Command is running in background. PID: 7. Initial output:\n": "running",
    "Command was automatically cancelled because it exceeded the timeout": "interrupted",
  }],
  dsh: ["PostToolUse", "bash", (text) => text, {
    "[exit code: 1]\nmore\n": "ok",
    "Error: no such module\n[exit code: 1]": "failed",
    "x\n[timed out after 10ms]\n[killed by signal: SIGTERM]": "interrupted",
    "started background job bash-1": "running",
  }],
};

for (const [host, [hook_event_name, tool_name, wrap, endings]] of Object.entries(ENDINGS)) {
  Deno.test(`${host}: how a command ended is read from its output`, async () => {
    for (const [text, status] of Object.entries(endings)) {
      const event = { hook_event_name, tool_name, tool_input: { command: "x" }, tool_response: wrap(text) };
      assertEquals((await readEvent(host, event)).what.result.status, status, text);
    }
  });

  Deno.test(`${host}: a call that lacks its command cannot be read`, async () => {
    for (const tool_input of [undefined, "x", {}]) {
      await assertRejects(() => readEvent(host, { hook_event_name, tool_name, tool_input }), EventError);
    }
  });
}

/** The kinds that each captured event comes to, and how its call ended, where its name does not say. */
const CLAUDE = {
  "PostToolUse.Bash": "afterCall shell ok",
  "PostToolUse.Bash-background": "afterCall shell running",
  "PostToolUse.Bash-timed-out": "afterCall shell running",
  "PostToolUse.Read": "afterCall read ok",
  "PostToolUseFailure.Bash": "afterCall shell failed",
  "PreToolUse.Agent-foreground": "beforeCall spawn",
  "PreToolUse.Edit": "beforeCall edit",
  "PreToolUse.Monitor": "beforeCall shell",
  "PreToolUse.NotebookEdit": "beforeCall notebook",
  "PreToolUse.TaskCreate": "beforeCall tasks",
  "PreToolUse.Workflow": "beforeCall workflow",
  "PreToolUse.Write-create": "beforeCall write",
  "ConfigChange": "settingsChange",
  "PreCompact": "compaction",
  "SessionEnd": "nothing",
  "Stop.first": "stop",
  "SubagentStop.agent": "subagentStop",
  "SubagentStop.compaction": "nothing",
};

Deno.test("Claude Code: captured events", async () => {
  const events = {};
  for (const { name } of Deno.readDirSync(`${FIXTURES}/claude/events`)) {
    const payload = JSON.parse(Deno.readTextFileSync(`${FIXTURES}/claude/events/${name}`));
    events[name.replace(".json", "")] = await readEvent("claude", payload);
  }
  for (const [name, expected] of Object.entries(CLAUDE)) {
    const { kind, call, result } = events[name].what;
    assertEquals([kind, call?.action.kind, result?.status].filter(Boolean).join(" "), expected, name);
  }
  assertEquals(Object.keys(events).filter((name) => events[name].what.call?.action.kind === "other"), []);
  assertEquals(events["PreToolUse.Bash-in-subagent"].role, "subagent");
  assertEquals(events["UserPromptSubmit.typed"].what.human, true);
  assertEquals(events["UserPromptSubmit.task-notification"].what.human, false);
  assertEquals(events["Stop.after-block"].what.retry, true);
});
