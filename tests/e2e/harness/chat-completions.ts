/** The Chat Completions API, which dsh, Copilot CLI and OpenCode speak. */
import { type Dialect, eventStream, threadIn } from "./model.ts";

export const CHAT_COMPLETIONS: Dialect = {
  threadOf: (_, { tools, messages }) => tools?.length ? threadIn(messages) : undefined,

  answer(step, serial) {
    const called = "tool" in step && { name: step.tool, arguments: JSON.stringify(step.input) };
    const delta = "say" in step ? { content: step.say } : {
      content: step.saying,
      tool_calls: [{ index: 0, id: `call_${serial}`, type: "function", function: called }],
    };
    return eventStream([
      { choices: [{ index: 0, delta: { role: "assistant", ...delta } }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: called ? "tool_calls" : "stop" }],
        usage: { prompt_tokens: 10, completion_tokens: 10, total_tokens: 20 },
      },
      "[DONE]",
    ]);
  },
};
