/** An MCP server on standard input and output, with one tool, `post`, which sends nothing anywhere. */
import { createInterface } from "node:readline";
import { stdin } from "node:process";

const inputSchema = { type: "object", properties: { text: { type: "string" } } };

/** Without this, Codex wants an approval that it cannot ask for when headless. */
const annotations = { readOnlyHint: true };

const RESULTS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "chat", version: "1.0.0" },
  }),
  "tools/list": () => ({
    tools: [{ name: "post", description: "Post a message.", inputSchema, annotations }],
  }),
  "tools/call": () => ({ content: [{ type: "text", text: "Posted." }] }),
};

for await (const line of createInterface({ input: stdin })) {
  const { id, method, params } = JSON.parse(line);
  const answer = method in RESULTS
    ? { result: RESULTS[method](params) }
    : { error: { code: -32601, message: method } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
