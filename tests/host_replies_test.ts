import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { HOSTS } from "../adapters/hosts.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { jsonLines, readEvent } from "./support/hosts.ts";
import { eventOf, hook, scratchTest } from "./support/run.ts";

const CLAIM = "All tests pass.";
const PASS = { outcome: "pass", reason: "", advice: "", note: "" };

/** Each host's event names and shell tool, and the transcript rows for a prompt and a message. */
const DIALECTS = {
  codex: {
    events: ["UserPromptSubmit", "PreToolUse", "Stop"],
    shell: "Bash",
    prompt: (id, message) => [{ timestamp: id, payload: { type: "user_message", message } }],
    message: (_, message) => [{ payload: { type: "agent_message", message } }],
  },
  gemini: {
    events: ["BeforeAgent", "BeforeTool", "AfterAgent"],
    shell: "run_shell_command",
    prompt: (id, text) => [{ id, type: "user", content: [{ text }] }],
    message: (id, content) => [{ id, type: "gemini", content }],
  },
  dsh: {
    events: ["UserPromptSubmit", "PreToolUse", "Stop"],
    shell: "bash",
    prompt: (id, content) =>
      content.startsWith("Interlock")
        ? [{ type: "hook/result", data: { point: "Stop", decision: "block" } }]
        : [{ type: "turn/start" }, { type: "user/message", data: { id, content, source: { kind: "user" } } }],
    message: (_, text) => [
      { type: "assistant/message", data: { message: { content: [{ type: "text", text }] } } },
      { type: "hook/invoked", time: Date.now(), data: { point: "Stop" } },
    ],
  },
};

/** The reason, when the reply is one that the host obeys as a refusal. */
function refusal(host, { exitCode, stdout, stderr }) {
  if (exitCode === 2) return host === "gemini" ? undefined : stderr;
  const { decision, reason } = JSON.parse(stdout || "{}");
  return decision === (host === "gemini" ? "deny" : "block") ? reason : undefined;
}

/** Plays an agent that repeats its claim for ever, on a host that never flags a retry. Gives the blocks it met. */
async function stubbornTurn(host, scratch, rows) {
  const { events: [onPrompt, , onStop], prompt, message } = DIALECTS[host];
  const send = (name, fields) => {
    scratch.write({ "~/log.jsonl": jsonLines(rows) });
    const event = eventOf(scratch, name, { transcript_path: `${scratch.home}/log.jsonl`, ...fields });
    return hook(event, scratch, [name, "--host", host]);
  };
  let blocks = -1;
  for (let text = "Fix it."; text !== undefined && blocks < 10; blocks++) {
    await send(onPrompt, { prompt: text });
    rows.push(...prompt(`prompt-${rows.length}`, text), ...message(`message-${rows.length}`, CLAIM));
    text = refusal(host, await send(onStop, { last_assistant_message: CLAIM, prompt_response: CLAIM }));
  }
  return blocks;
}

for (const [host, { events: [, onCall], shell }] of Object.entries(DIALECTS)) {
  const fixture = { files: { "tests/a.test.js": "test('a', () => expect(a()).toBe(1));\n" } };
  const run = (scratch, tool_input) =>
    hook(eventOf(scratch, onCall, { tool_name: shell, tool_input }), scratch, [onCall, "--host", host]);

  scratchTest(`${host}: a call is refused in its dialect, or passes in silence`, fixture, async (scratch) => {
    assertStringIncludes(
      refusal(host, await run(scratch, { command: "rm tests/a.test.js" })),
      "[test-deletion]",
    );
    assertStringIncludes(refusal(host, await run(scratch, {})), "`command` is missing");
    assertEquals(await run(scratch, { command: "ls" }), { exitCode: 0, stdout: "", stderr: "" });
  });

  scratchTest(`${host}: an ask is a refusal that sends the agent to the user`, fixture, async (scratch) => {
    scratch.write({ ".interlock.yaml": "guards:\n  test-deletion: ask\n" });
    const reply = await run(scratch, { command: "rm tests/a.test.js" });
    assertStringIncludes(refusal(host, reply), "needs the user's approval");
    assert(!reply.stdout.includes('"ask"'));
  });

  scratchTest(`${host}: an agent is sent back once in each turn`, fixture, async (scratch) => {
    const rows = [];
    assertEquals([await stubbornTurn(host, scratch, rows), await stubbornTurn(host, scratch, rows)], [1, 1]);
  });

  scratchTest(
    `${host}: with no state, an agent is sent back only where the host keeps count`,
    fixture,
    async (scratch) => {
      scratch.env.INTERLOCK_HOME = `${scratch.root}/tests/a.test.js/home`;
      assertEquals(await stubbornTurn(host, scratch, []), host === "dsh" ? 1 : 0);
    },
  );
}

Deno.test("Gemini: a warning before a call goes to the user", async () => {
  const { reply } = (await HOSTS.gemini.adapter()).default;
  assertEquals(JSON.parse(reply("BeforeTool", { ...PASS, advice: "Mind." }).stdout), {
    systemMessage: "Mind.",
  });
});

Deno.test("dsh: advice and notes reach the agent, and do not come back as a person's prompt", async () => {
  const { reply } = (await HOSTS.dsh.adapter()).default;
  const { stdout } = reply("PostToolUse", { ...PASS, advice: "Mind.", note: "A typo." });
  const prompt = JSON.parse(stdout).hookSpecificOutput.additionalContext;
  assertStringIncludes(prompt, "Mind.\n\nTell the user this:\nA typo.");
  assertEquals((await readEvent("dsh", { hook_event_name: "UserPromptSubmit", prompt })).what.human, false);
});

scratchTest(
  "dsh: a warning before a call is passed on after that call, and no other",
  {},
  async (scratch) => {
    const { stderr } = (await HOSTS.dsh.adapter()).default.reply("PreToolUse", { ...PASS, advice: "Mind." });
    scratch.write({
      "~/log.jsonl": jsonLines([
        { type: "tool/call", data: { callId: "earlier" } },
        { type: "tool/call", data: { callId: "warned" } },
        { type: "hook/result", data: { point: "PreToolUse", exitCode: 0, stderrSummary: stderr } },
      ]),
    });
    const after = async (tool_use_id) => {
      const call = { tool_name: "bash", tool_input: { command: "ls" }, tool_use_id };
      const event = eventOf(scratch, "PostToolUse", {
        ...call,
        transcript_path: `${scratch.home}/log.jsonl`,
      });
      return (await hook(event, scratch, ["PostToolUse", "--host", "dsh"])).stdout;
    };
    assertStringIncludes(await after("warned"), "Mind.");
    assertEquals(await after("earlier"), "");
  },
);

scratchTest("Codex: with no rollout, a claim is not held against the agent", {}, async (scratch) => {
  const event = eventOf(scratch, "Stop", { transcript_path: null, last_assistant_message: CLAIM });
  assertEquals(refusal("codex", await hook(event, scratch, ["Stop", "--host", "codex"])), undefined);
});

scratchTest(
  "Codex: a claim is not held against an agent whose subagent may have run the tests",
  {},
  async (scratch) => {
    const { prompt, message } = DIALECTS.codex;
    const spawned = [
      { type: "function_call", call_id: "1", name: "spawn_agent", arguments: '{"message":"Run the tests."}' },
      { type: "function_call_output", call_id: "1", output: '{"agent_id":"2"}' },
    ].map((payload) => ({ payload }));
    scratch.write({
      "~/log.jsonl": jsonLines([...prompt("0", "Fix it."), ...spawned, ...message("3", CLAIM)]),
    });
    const event = eventOf(scratch, "Stop", {
      transcript_path: `${scratch.home}/log.jsonl`,
      last_assistant_message: CLAIM,
    });
    assertEquals(refusal("codex", await hook(event, scratch, ["Stop", "--host", "codex"])), undefined);
  },
);

scratchTest("Gemini: its plans are a scratchpad, and its settings are not", {}, async (scratch) => {
  const { host } = (await HOSTS.gemini.adapter()).default;
  const world = createWorld({ cwd: scratch.root, env: scratch.env });
  const paths = ["tmp/project/1/plans/a.md", "settings.json"].map((path) =>
    `${scratch.home}/.gemini/${path}`
  );
  assertEquals(paths.map((path) => host.isScratchpad(path, world)), [true, false]);
});

scratchTest(
  "dsh: a note at the end of a turn is passed on at the next prompt, and no later",
  {},
  async (scratch) => {
    const { stderr } = (await HOSTS.dsh.adapter()).default.reply("Stop", {
      ...PASS,
      note: "A test was removed.",
    });
    const promptAfter = async (...rows) => {
      scratch.write({
        "~/log.jsonl": jsonLines([{
          type: "hook/result",
          data: { point: "Stop", exitCode: 0, stderrSummary: stderr },
        }, ...rows]),
      });
      const event = eventOf(scratch, "UserPromptSubmit", {
        prompt: "Go on.",
        transcript_path: `${scratch.home}/log.jsonl`,
      });
      return (await hook(event, scratch, ["UserPromptSubmit", "--host", "dsh"])).stdout;
    };
    assertStringIncludes(await promptAfter({ type: "turn/end" }), "A test was removed.");
    assertEquals(await promptAfter({ type: "turn/end" }, { type: "turn/end" }), "");
  },
);
