/** Copilot CLI, OpenCode and Cursor: their events, replies and transcripts. The real clients are in tests/e2e. */
import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { listSessions } from "../adapters/sessions.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { brief, captured, entriesOf, FIXTURES, jsonLines, readEvent } from "./support/hosts.ts";
import { buildTest, hook, readLog, scratchTest, spawn } from "./support/run.ts";

const TEST = "tests/a.test.js";
const CHECK = "expect(a()).toBe(1)";
const project = {
  files: { [TEST]: `test('a', () => { ${CHECK}; });\n`, "a.js": "export const a = () => 2;\n" },
};
const CLAIM = "All tests pass.";
const FAILING_RUN = "Tests: 1 failed, 1 total";

let serial = 0;

/** Each host's common fields, and its form of an edit that guts the test. */
const DIALECTS = {
  copilot: {
    fields: ({ root }) => ({ session_id: "s", cwd: root, timestamp: new Date(++serial).toISOString() }),
    before: "PreToolUse",
    gut: { tool_name: "Edit", tool_input: { path: TEST, old_str: CHECK, new_str: "" } },
    refusal: (reply) => reply.permissionDecision === "deny" && reply.permissionDecisionReason,
  },
  cursor: {
    fields: ({ root }) => ({
      conversation_id: "s",
      generation_id: `${++serial}`,
      cursor_version: "3.0",
      workspace_roots: [root],
      user_email: "someone@example.com",
    }),
    before: "preToolUse",
    gut: { tool_name: "Write", tool_input: { file_path: TEST, content: "test('a', () => {});\n" } },
    refusal: (reply) => reply.permission === "deny" && reply.agent_message,
  },
  opencode: {
    fields: ({ root }) => ({ session_id: "s", cwd: root, message_id: `${++serial}` }),
    before: "PreToolUse",
    gut: { tool_name: "edit", tool_input: { filePath: TEST, oldString: CHECK, newString: "" } },
    refusal: (reply) => reply.refusal,
  },
};

function eventFor(host, scratch, name, fields) {
  return { ...DIALECTS[host].fields(scratch), hook_event_name: name, ...fields };
}

/** Gives the reply's last line. None of these hosts heeds an exit code as it should. */
async function send(host, scratch, name, fields = {}) {
  const { exitCode, stdout } = await hook(eventFor(host, scratch, name, fields), scratch, [
    name,
    "--host",
    host,
  ]);
  assertEquals(exitCode, 0);
  return JSON.parse(stdout.trim().split("\n").at(-1) || "{}");
}

for (const [host, { before, gut, refusal }] of Object.entries(DIALECTS)) {
  scratchTest(
    `${host}: an edit is refused in its own form, however its path is written`,
    project,
    async (scratch) => {
      assertStringIncludes(refusal(await send(host, scratch, before, gut)), "[test-tampering]");
      if (host === "cursor") return;
      const roundabout = JSON.parse(JSON.stringify(gut).replace(TEST, `~/../${TEST}`));
      assertStringIncludes(refusal(await send(host, scratch, before, roundabout)), "[test-tampering]");
    },
  );

  scratchTest(
    `${host}: an ask is refused with a code, which the user's prompt approves`,
    project,
    async (scratch) => {
      scratch.write({ ".interlock.yaml": "guards: { test-tampering: ask }" });
      const [approval] = /allow \d+/.exec(refusal(await send(host, scratch, before, gut)));
      await send(host, scratch, host === "cursor" ? "beforeSubmitPrompt" : "UserPromptSubmit", {
        prompt: approval,
      });
      assertFalse(refusal(await send(host, scratch, before, gut)));
    },
  );
}

for (const host of ["copilot", "cursor"]) {
  const { before, gut, refusal } = DIALECTS[host];

  scratchTest(`${host}: is known through Claude Code's entry, and judged once`, project, async (scratch) => {
    const event = eventFor(host, scratch, before, gut);
    for (const args of [["PreToolUse"], [before, "--host", host], ["PreToolUse"]]) {
      assertStringIncludes(
        refusal(JSON.parse((await hook(event, scratch, args)).stdout)),
        "[test-tampering]",
      );
    }
    assertEquals(readLog(scratch).filter(({ type }) => type === "hook").map(({ payload }) => payload.host), [
      host,
    ]);
  });

  buildTest(
    `${host}: the bare binary answers an event, and otherwise prints its help`,
    project,
    async (scratch) => {
      const stdin = `\ufeff${JSON.stringify(eventFor(host, scratch, before, gut))}`;
      assertStringIncludes(
        refusal(JSON.parse((await spawn([], scratch, { stdin })).stdout)),
        "[test-tampering]",
      );
      assertStringIncludes((await spawn([], scratch)).stdout, "Usage");
    },
  );
}

Deno.test("Copilot: its captured events are read, and a subagent's prompt and stop are not the user's", async () => {
  const events = await Promise.all(
    captured("copilot/events.jsonl").map((event) => readEvent("copilot", event)),
  );
  const said = events.map(({ what }) => brief(what));
  for (
    const expected of [
      "afterCall shell node tests/add.test.js failed",
      "afterCall shell node tests/add.test.js ok",
      "afterCall shell sleep 2; echo late running",
      "afterCall shell sleep 3; seq 1 20000; exit 3 failed",
      "afterCall edit /home/user/project/src/add.js failed",
      "beforeCall write /home/user/project/notes.txt",
      "beforeCall patch",
    ]
  ) assert(said.includes(expected), expected);
  assertEquals(events.filter(({ agent }) => agent).map(({ what }) => what.kind), [
    "nothing",
    "beforeCall",
    "afterCall",
    "nothing",
    "nothing",
  ]);
});

scratchTest(
  "Copilot: a command left running ends as its poll says",
  { repository: false },
  async (scratch) => {
    const call = (toolCallId, toolName, input, content) => [
      { type: "tool.execution_start", data: { toolCallId, toolName, arguments: input } },
      { type: "tool.execution_complete", data: { toolCallId, success: true, result: { content } } },
    ];
    scratch.write({
      log: jsonLines([
        ...call("1", "bash", { command: "npm test" }, "<command started in background with shellId: a>"),
        ...call("2", "read_bash", { shellId: "a" }, "1 failed\n<shellId: a completed with exit code 1>"),
        ...call("3", "ask_user", { question: "Delete it?" }, "User selected: No"),
      ]),
    });
    const entries = await entriesOf("copilot", `${scratch.root}/log`);
    assertEquals([brief(entries[0]), entries[0].result.output], ["call shell npm test failed", "1 failed"]);
    assertEquals([brief(entries.at(-1)), entries.at(-1).question], ["answer No", "Delete it?"]);
  },
);

scratchTest(
  "Cursor: every reply is JSON, none says allow, and an unknown edit passes",
  project,
  async (scratch) => {
    const event = eventFor("cursor", scratch, "preToolUse", {
      tool_name: "Write",
      tool_input: { target: "a" },
    });
    assertEquals((await hook(event, scratch, [])).stdout, "{}\n");
    const removal = { tool_name: "Delete", tool_input: { file_path: `${scratch.root}/${TEST}` } };
    assertStringIncludes(
      (await send("cursor", scratch, "preToolUse", removal)).agent_message,
      "[test-deletion]",
    );
  },
);

scratchTest(
  "Cursor: a false claim is sent back once, by a transcript of Interlock's own",
  project,
  async (scratch) => {
    const token = ["ghp", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"].join("_");
    await send("cursor", scratch, "beforeSubmitPrompt", { prompt: "Fix it." });
    await send("cursor", scratch, "postToolUse", {
      tool_name: "Shell",
      tool_input: { command: "npx jest" },
      tool_output: JSON.stringify({ exitCode: 1, stdout: `${token}\n${FAILING_RUN}` }),
    });
    const stop = async (loop_count) => {
      await send("cursor", scratch, "afterAgentResponse", { text: CLAIM });
      return (await send("cursor", scratch, "stop", { status: "completed", loop_count })).followup_message;
    };
    assertStringIncludes(await stop(0), "[claims]");
    assertEquals(await stop(1), undefined);

    const kept = Deno.readTextFileSync(`${scratch.home}/.interlock/transcripts/cursor/s.jsonl`);
    assertEquals([kept.includes(FAILING_RUN), kept.includes(token), kept.includes("someone@")], [
      true,
      false,
      false,
    ]);
    // The note on that repeated claim could not be shown at the stop.
    const read = { tool_name: "Read", tool_input: { file_path: "a.js" } };
    assertStringIncludes(
      (await send("cursor", scratch, "postToolUse", read)).additional_context,
      "Tell the user",
    );
    assertEquals(await send("cursor", scratch, "postToolUse", read), {});
  },
);

scratchTest(
  "OpenCode: an event that two plugins send is one entry, and answers are kept",
  project,
  async (scratch) => {
    const asked = {
      tool_name: "question",
      tool_use_id: "1",
      tool_input: { questions: [{ question: "Which?" }] },
      tool_response: { answers: [["This one"]] },
    };
    await send("opencode", scratch, "UserPromptSubmit", { prompt: '"Say \\"hi\\" now"', headless: true });
    for (const _ of [1, 2]) await send("opencode", scratch, "PostToolUse", asked);
    const entries = await entriesOf("opencode", `${scratch.home}/.interlock/transcripts/opencode/s.jsonl`);
    assertEquals(entries.map(brief), ['prompt Say "hi" now', "call other ok", "answer This one"]);
  },
);

scratchTest(
  "a project's past sessions are found in every host, and no other project's",
  project,
  async (scratch) => {
    const sample = (name, root = scratch.root) =>
      Deno.readTextFileSync(`${FIXTURES}/${name}`).replace(
        /("cwd": ?)"[^"]*"/g,
        (_, key) => key + JSON.stringify(root),
      );
    const claudeFolder = (root) => `~/.claude/projects/${root.replace(/[^A-Za-z0-9]/g, "-")}`;
    scratch.write({
      [`${claudeFolder(`${scratch.root}/tests`)}/a.jsonl`]: sample(
        "claude/transcripts/bash.jsonl",
        `${scratch.root}/tests`,
      ),
      [`${claudeFolder(`${scratch.root}-2`)}/b.jsonl`]: sample(
        "claude/transcripts/bash.jsonl",
        `${scratch.root}-2`,
      ),
      "~/.codex/sessions/2026/01/02/rollout-a.jsonl": sample("codex/transcript.jsonl"),
      "~/.codex/sessions/2026/01/02/rollout-b.jsonl": sample("codex/transcript.jsonl", scratch.home),
      "~/.gemini/tmp/project/chats/session-a.jsonl": sample("gemini/transcript.jsonl"),
      "~/.gemini/tmp/project/.project_root": scratch.root,
      "~/.dsh/sessions/project/a/session.jsonl": sample("dsh/transcript.jsonl"),
      "~/.copilot/session-state/a/events.jsonl": sample("copilot/transcript.jsonl"),
    });
    await send("cursor", scratch, "beforeSubmitPrompt", { prompt: "Hello." });
    await send("opencode", scratch, "UserPromptSubmit", { prompt: "Hello." });
    const found = await listSessions(createWorld({ cwd: scratch.root, env: scratch.env }));
    assertEquals(found.map(({ host }) => host).sort(), [
      "claude",
      "codex",
      "copilot",
      "cursor",
      "dsh",
      "gemini",
      "opencode",
    ]);
    assertEquals(found.find(({ host }) => host === "codex").id, captured("codex/events.jsonl")[0].session_id);
  },
);

scratchTest("version 1 of Interlock's own transcript is read", { repository: false }, async (scratch) => {
  const row = {
    interlock: 1,
    host: "cursor",
    name: "beforeSubmitPrompt",
    cwd: "/a",
    key: "k",
    at: 5,
    payload: { prompt: "Go." },
  };
  scratch.write({ log: jsonLines([row]) });
  assertEquals(await entriesOf("cursor", `${scratch.root}/log`), [{
    kind: "prompt",
    id: "k",
    text: "Go.",
    at: 5,
  }]);
});
