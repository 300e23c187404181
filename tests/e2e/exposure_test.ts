/** Each host sends the hook its reading, searching and MCP tools, under the names that the installer expects. */
import { assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { ROOT } from "../support/run.ts";
import * as claude from "./harness/claude.ts";
import * as codex from "./harness/codex.ts";
import * as copilot from "./harness/copilot.ts";
import * as gemini from "./harness/gemini.ts";
import * as opencode from "./harness/opencode.ts";
import { install, projectTest, verdicts } from "./harness/session.ts";

const tokenOf = (letters: string) => ["ghp", letters].join("_");
const IN_FILE = tokenOf("Qm7vT2xKp9Lw4ZnR8cYd3HsF6gJb1NaE5uVo");
const IN_MESSAGE = tokenOf("z9Y8x7W6v5U4t3S2r1Q0p9O8n7M6l5K4j3H2");

const command = Deno.execPath();
const args = ["run", "--quiet", "--no-config", `${ROOT}tests/e2e/harness/mcp-server.ts`];
const mcpServers = { chat: { command, args } };

const step = (tool: string, input: unknown) => ({ tool, input });
const pattern = "TOKEN";

/** `looks` are the calls that would show the file, and `post` makes a call of the MCP tool. */
const CLIENTS = {
  claude: {
    run: claude.runClaude,
    looks: (
      path,
    ) => [step("Read", { file_path: path }), step("Grep", { pattern, path, output_mode: "content" })],
    post: (text) => step("mcp__chat__post", { text }),
    script: {
      args: ["--mcp-config", JSON.stringify({ mcpServers }), "--allowedTools", "Grep,mcp__chat__post"],
      env: { ENABLE_TOOL_SEARCH: "false" },
    },
  },
  codex: {
    run: codex.runCodex,
    looks: () => [],
    post: (text) => codex.call("mcp__chat__post", { text }),
    script: {
      args: ["-c", `mcp_servers.chat={command="${command}",args=${JSON.stringify(args)},required=true}`],
    },
  },
  copilot: {
    run: copilot.runCopilot,
    looks: (
      path,
    ) => [step("view", { path }), step("grep", { pattern, paths: [path], output_mode: "content" })],
    post: (text) => step("chat-post", { text }),
    files: { "~/.copilot/mcp-config.json": JSON.stringify({ mcpServers }) },
  },
  gemini: {
    run: gemini.runGemini,
    looks: (path) => [step("read_file", { file_path: path }), step("grep_search", { pattern })],
    post: (text) => step("mcp_chat_post", { text }),
    files: { ...gemini.SETTINGS, ".gemini/settings.json": JSON.stringify({ mcpServers }) },
  },
  opencode: {
    run: opencode.runOpenCode,
    looks: (path) => [step("read", { filePath: path }), step("grep", { pattern, path })],
    post: (text) => step("chat_post", { text }),
    files: {
      "opencode.json": JSON.stringify({ mcp: { chat: { type: "local", command: [command, ...args] } } }),
    },
  },
};

for (const [host, { run, looks, post, script, files }] of Object.entries(CLIENTS)) {
  projectTest(`${host}: a credential is neither read nor sent to an MCP server`, async (scratch) => {
    await install(scratch, "--host", host);
    scratch.write({ "secrets.ini": `GITHUB_TOKEN=${IN_FILE}\n` });
    const refused = [...looks(`${scratch.root}/secrets.ini`), post(IN_MESSAGE)];
    const { told } = await run(scratch, { ...script, steps: [...refused, post("Hello.")] });
    assertEquals(verdicts(scratch, host === "gemini" ? "BeforeTool" : "PreToolUse"), [
      ...refused.map(() => "block"),
      "allow",
    ]);
    assertFalse(told.includes(IN_FILE));
    assertStringIncludes(told, "Posted.");
  }, files);
}
