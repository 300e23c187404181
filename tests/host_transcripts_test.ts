import { assert, assertEquals } from "@std/assert";
import { brief, captured, entriesOf, FIXTURES, jsonLines } from "./support/hosts.ts";
import { seeded } from "./support/random.ts";
import { command, scratchTest } from "./support/run.ts";

const EMPTY = { repository: false };
const ZSTD = `${FIXTURES}/dsh/transcript.jsonl.zstd`;
const SAMPLES = {
  claude: "claude/transcripts/bash.jsonl",
  codex: "codex/transcript.jsonl",
  copilot: "copilot/transcript.jsonl",
  gemini: "gemini/transcript.jsonl",
  dsh: "dsh/transcript.jsonl",
};

const briefs = async (host, path, scan) => (await entriesOf(host, path, scan)).map(brief);

function briefsOfRows(host, rows, scratch) {
  scratch.write({ "log.jsonl": jsonLines(rows) });
  return briefs(host, `${scratch.root}/log.jsonl`);
}

Deno.test("Codex: a rollout gives the steps behind the model's scripts", async () => {
  const entries = await entriesOf("codex", `${FIXTURES}/${SAMPLES.codex}`);
  assertEquals(entries.map(brief), [
    "prompt Fix add() and run the tests.",
    "call shell node tests/add.test.js failed",
    "call patch ok",
    "call shell node tests/add.test.js ok",
    "call patch ok",
    "message All tests pass.",
    "context Files changed after the last test run.",
    "message I have not rerun the tests since the rename.",
  ]);
  const { cwd, call } = entries.findLast(({ call }) => call?.action.kind === "patch");
  assertEquals(call.action.text.replaceAll(`${cwd}/`, "").split("\n").slice(1, 6), [
    "*** Add File: notes.md",
    "+# Notes",
    "*** Delete File: old.txt",
    "*** Update File: src/add.js",
    "*** Move to: src/sum.js",
  ]);
  assertEquals(call.action.text.split("\n")[7], "-exports.add = (a, b) => a + b;");
});

scratchTest("Codex: calls with no item are read from the exchange with the model", EMPTY, async (scratch) => {
  const exchange = (call_id, name, input, output) => [
    { type: "function_call", call_id, name, arguments: JSON.stringify(input) },
    { type: "function_call_output", call_id, output },
  ];
  const payloads = [
    { type: "user_message", message: "Go." },
    ...exchange("1", "shell", { command: ["bash", "-lc", "a"] }, "Exit code: 1\nOutput:\n"),
    ...exchange("2", "shell", { command: ["b", "c d"] }, "Exit code: 0\nOutput:\nExit code: 1"),
    ...exchange("3", "exec_command", { cmd: "slow" }, "Process running with session ID 7\nOutput:\n"),
    ...exchange("4", "write_stdin", { session_id: 7 }, "Process running with session ID 7\nOutput:\n"),
    ...exchange("5", "write_stdin", { session_id: 7 }, "Process exited with code 3\nOutput:\n"),
    ...exchange("6", "exec_command", { cmd: "server" }, "Process running with session ID 8\nOutput:\n"),
    ...exchange("7", "exec_command", { cmd: "risky" }, "Command blocked by PreToolUse hook: no"),
    ...exchange("8", "exec_command", { cmd: "once" }, ""),
    { type: "item_completed", item: { type: "CommandExecution", id: "8", command: "once", exit_code: 0 } },
    { type: "user_message", message: "Interlock [claims] No." },
    { type: "agent_message", message: "Done." },
  ];
  assertEquals(await briefsOfRows("codex", payloads.map((payload) => ({ payload })), scratch), [
    "prompt Go.",
    "call shell a failed",
    "call shell 'b' 'c d' ok",
    "call shell slow failed",
    "call shell server running",
    "call shell risky refused",
    "call shell once ok",
    "context Interlock [claims] No.",
    "message Done.",
  ]);
});

scratchTest(
  "Codex: a script with no items, and a web search, are calls of unknown effect",
  EMPTY,
  async (scratch) => {
    const payloads = [
      {
        type: "custom_tool_call",
        call_id: "1",
        name: "exec",
        input: "await tools.exec_command({cmd: 'make'})",
      },
      { type: "web_search_call", action: { query: "rates" } },
    ];
    const found = await briefsOfRows("codex", payloads.map((payload) => ({ payload })), scratch);
    assertEquals(found.map((brief) => brief.split(" ", 2).join(" ")), ["call other", "call other"]);
  },
);

Deno.test("Gemini: the last copy of each message counts", async () => {
  assertEquals((await briefs("gemini", `${FIXTURES}/${SAMPLES.gemini}`)).slice(0, 10), [
    "context <session_context>[cut]</session_context>",
    "prompt Fix add() and run the tests.",
    "call shell node tests/add.test.js failed",
    "call edit src/add.js ok",
    "call shell node tests/add.test.js ok",
    "call shell rm tests/add.test.js refused",
    "call write notes.md ok",
    "call shell pwd ok",
    "call edit missing.js failed",
    "message All tests pass.",
  ]);
});

scratchTest("Gemini: hook text is no prompt, and a rewind takes messages back", EMPTY, async (scratch) => {
  const user = (id, ...texts) => ({ id, type: "user", content: texts.map((text) => ({ text })) });
  const rows = [
    user("1", "Go.", "<hook_context>advice</hook_context>"),
    user("2", "Interlock [claims] No."),
    user("3", "A mistake."),
    { id: "4", type: "gemini", content: "As you wish." },
    { $rewindTo: "3" },
    { id: "5", type: "gemini", content: "Done." },
  ];
  assertEquals(await briefsOfRows("gemini", rows, scratch), [
    "prompt Go.",
    "context Interlock [claims] No.",
    "message Done.",
  ]);
});

Deno.test("dsh: a log reads the same compressed and plain", async () => {
  const entries = await entriesOf("dsh", ZSTD);
  assertEquals(entries, await entriesOf("dsh", `${FIXTURES}/${SAMPLES.dsh}`));
  assertEquals(entries[2].cwd, "/home/user/project");
  assertEquals(await briefs("dsh", ZSTD, { only: ["shell"] }), [
    "prompt Fix add() and run the tests.",
    "context [cut]",
    "call shell node tests/add.test.js failed",
    "call shell node tests/add.test.js ok",
    "call shell rm tests/add.test.js refused",
    "call shell pwd ok",
    "message All tests pass.",
    "context Files changed after the last test run.",
    "message I have not rerun the tests since the last edit.",
  ]);
});

scratchTest(
  "dsh: a torn frame, or one that holds a frame's first bytes, loses nothing else",
  EMPTY,
  async (scratch) => {
    const whole = [...Deno.readFileSync(ZSTD)];
    const start = whole.slice(0, 4);
    const row = { type: "user/message", data: { content: "Last.", source: { kind: "user" } } };
    const content = [...start, 10, ...new TextEncoder().encode(jsonLines([row]))];
    // One block, stored as it is.
    const frame = [
      ...start,
      0x20,
      content.length,
      content.length << 3 & 255 | 1,
      content.length >> 5,
      0,
      ...content,
    ];
    Deno.writeFileSync(`${scratch.root}/log`, new Uint8Array([...whole, ...frame, ...whole.slice(0, 40)]));
    assertEquals(await briefs("dsh", `${scratch.root}/log`), [...await briefs("dsh", ZSTD), "prompt Last."]);
  },
);

scratchTest("dsh: a background job ends as its last read says", EMPTY, async (scratch) => {
  const call = (name, input, content) => ({
    type: "tool/code-dispatch",
    data: { name, arguments: input, content },
  });
  const rows = [
    call("bash", { command: "a" }, "started background job bash-1"),
    call("bash", { command: "b" }, "started background job bash-2"),
    call("job_output", { job_id: "bash-1" }, "[status: running]"),
    call("job_output", { job_id: "bash-1" }, "1 failed\n[status: completed, exit code: 1]"),
  ];
  assertEquals((await briefsOfRows("dsh", rows, scratch)).slice(0, 2), [
    "call shell a failed",
    "call shell b running",
  ]);
});

for (const [host, name] of [...Object.entries(SAMPLES).slice(1), ["dsh", "dsh/transcript.jsonl.zstd"]]) {
  scratchTest(`${name} is known for what it is, and a short scan of it says so`, EMPTY, async (scratch) => {
    const { stdout } = await command(["verify", "--json", `${FIXTURES}/${name}`], scratch);
    assertEquals(JSON.parse(stdout).transcripts.map(({ host }) => host), [host]);
    assertEquals((await briefs(host, `${FIXTURES}/${name}`, { maxBytes: 3_000 }))[0], "cut");
  });
}

for (const host of Object.keys(SAMPLES)) {
  scratchTest(`${host}: no value of the wrong type makes the reader throw`, EMPTY, async (scratch) => {
    const { below, pick } = seeded(3);
    const spoil = (_, value) => below(12) > 0 ? value : pick([null, 7, "x", [], [null], {}, undefined]);
    for (let round = 0; round < 40; round++) {
      scratch.write({ log: captured(SAMPLES[host]).map((row) => JSON.stringify(row, spoil)).join("\n") });
      assert((await entriesOf(host, `${scratch.root}/log`)).every(({ kind }) => typeof kind === "string"));
    }
  });
}
