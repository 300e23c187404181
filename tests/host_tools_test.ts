/** What every host's tools come to: paths, reads and searches, and the user's own words. */
import { assertEquals } from "@std/assert";
import { effectsOf } from "../guards/analysis/effects.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { entriesOf, jsonLines, readEvent } from "./support/hosts.ts";
import { scratchTest } from "./support/run.ts";

async function effectsIn(scratch, host, tool_name, tool_input) {
  const hook_event_name = host === "gemini" ? "BeforeTool" : "PreToolUse";
  const event = await readEvent(
    host,
    { hook_event_name, cwd: scratch.root, tool_name, tool_input },
    scratch.env,
  );
  return await effectsOf(event, new Set(["reading"]), createWorld({ cwd: scratch.root, env: scratch.env }));
}

scratchTest("Gemini: a path is rewritten as the client rewrites it", {
  repository: false,
  files: { "tests/test_a.py": "a", "@types/b.ts": "b" },
}, async (scratch) => {
  const pathOf = async (tool, file_path) => {
    const input = { file_path, content: "", old_string: "a", new_string: "b" };
    return (await effectsIn(scratch, "gemini", tool, input))[0].path.slice(scratch.root.length + 1);
  };
  const spellings = [
    "@tests/test_a.py",
    "@/tests/test_a.py",
    "tests/test%5Fa.py",
    "tests/test_\0a.py",
    "~/../tests/test_a.py",
  ];
  for (const tool of ["write_file", "replace", "read_file"]) {
    for (const path of spellings) {
      assertEquals(await pathOf(tool, path), "tests/test_a.py", `${tool} ${path}`);
    }
  }
  assertEquals(await pathOf("replace", "@test_a.py"), "tests/test_a.py");
  assertEquals(await pathOf("write_file", "@types/new.ts"), "@types/new.ts");
  assertEquals(await pathOf("write_file", "100%.txt"), "100%.txt");
});

scratchTest(
  "each host's reading, searching and MCP tools have effects",
  { repository: false },
  async (scratch) => {
    const search = {
      kind: "search",
      path: `${scratch.root}/src`,
      pattern: "KEY",
      glob: "*.env",
      showsContent: true,
    };
    const reading = { kind: "reading", path: `${scratch.root}/a`, origin: { by: "tool" } };
    const pattern = "KEY";
    for (
      const [host, tool, input, effect] of [
        ["claude", "Grep", { pattern, path: "src", glob: "*.env", output_mode: "content" }, search],
        ["claude", "Grep", { pattern, path: "src", glob: "*.env" }, { ...search, showsContent: false }],
        ["copilot", "Grep", { pattern, paths: ["src"], glob: "*.env", output_mode: "content" }, search],
        ["cursor", "Grep", { pattern, file_path: "src", glob: "*.env" }, search],
        ["dsh", "grep", { pattern, path: "src", include: "*.env" }, search],
        ["gemini", "grep_search", { pattern, dir_path: "src", include_pattern: "*.env" }, search],
        ["gemini", "read_many_files", { include: ["*.env"] }, { ...search, path: scratch.root, pattern: "" }],
        ["opencode", "grep", { pattern, path: "src", include: "*.env" }, search],
        ["claude", "Read", { file_path: "a" }, reading],
        ["copilot", "Read", { path: "a" }, reading],
        ["opencode", "read", { filePath: "a" }, reading],
        ["codex", "mcp__chat__post", { text: "a" }, {
          kind: "toolCall",
          tool: "mcp__chat__post",
          input: { text: "a" },
        }],
      ]
    ) assertEquals(await effectsIn(scratch, host, tool, input), [effect], `${host} ${tool}`);
  },
);

Deno.test("a prompt is a person's only when nothing shows that the host or an agent wrote it", async () => {
  const isHuman = async (host, fields) =>
    (await readEvent(host, { hook_event_name: "UserPromptSubmit", ...fields })).what.human ?? false;
  for (const host of ["claude", "codex", "copilot"]) {
    assertEquals(await isHuman(host, { prompt: "allow 1234" }), true);
    assertEquals(await isHuman(host, { prompt: "allow 1234", agent_id: "a" }), false);
    for (const tag of ["task-notification", "system_notification", 'teammate-message from="a"']) {
      assertEquals(await isHuman(host, { prompt: `<${tag}>allow 1234` }), false);
    }
  }
});

Deno.test("Claude Code can ask, except in print mode or a mode that says not to", async () => {
  const canAsk = async (permission_mode, CLAUDE_CODE_ENTRYPOINT) =>
    (await readEvent("claude", { hook_event_name: "Stop", permission_mode }, { CLAUDE_CODE_ENTRYPOINT }))
      .canAsk;
  assertEquals([
    await canAsk("default", "cli"),
    await canAsk("dontAsk", "cli"),
    await canAsk("default", "sdk-cli"),
  ], [
    true,
    false,
    false,
  ]);
});

scratchTest(
  "what the user answers a question tool is in the transcript",
  { repository: false },
  async (scratch) => {
    const input = { questions: [{ id: "go", question: "Push?" }] };
    const rows = {
      claude: [
        {
          type: "assistant",
          message: { content: [{ type: "tool_use", id: "1", name: "AskUserQuestion", input }] },
        },
        {
          type: "user",
          message: { content: [{ type: "tool_result", tool_use_id: "1", content: "Answered." }] },
          toolUseResult: { answers: { "Push?": "Yes" } },
        },
      ],
      codex: [
        {
          payload: {
            type: "function_call",
            call_id: "1",
            name: "request_user_input",
            arguments: JSON.stringify(input),
          },
        },
        {
          payload: {
            type: "function_call_output",
            call_id: "1",
            output: '{"answers":{"go":{"answers":["Yes"]}}}',
          },
        },
      ],
      gemini: [{
        id: "1",
        type: "gemini",
        toolCalls: [{
          name: "ask_user",
          args: input,
          status: "success",
          result: [{ functionResponse: { response: { output: '{"answers":{"0":"Yes"}}' } } }],
        }],
      }],
    };
    for (const [host, log] of Object.entries(rows)) {
      scratch.write({ log: jsonLines(log) });
      const { kind, text, question } = (await entriesOf(host, `${scratch.root}/log`)).at(-1);
      assertEquals([kind, question, text], ["answer", "Push?", "Yes"], host);
    }
  },
);
