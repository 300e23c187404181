/** The real Codex CLI, as `codex exec`, against a scripted Responses API. */
import type { ScratchProject } from "../../../dispatch/examples/scratch-project.ts";
import { fetchPackages } from "./clients.ts";
import { type Dialect, eventStream, startModel, type Step } from "./model.ts";
import { PROMPT, runClient, type Script, type Session } from "./session.ts";

/** The default model calls tools from a script of its own. */
export const call = (tool: string, input: unknown): Step => ({
  tool: "exec",
  input: `text(await tools.${tool}(${JSON.stringify(input)}));`,
});

export const shell = (cmd: string, workdir?: string): Step => call("exec_command", { cmd, workdir });
export const patch = (body: string): Step => call("apply_patch", `*** Begin Patch\n${body}\n*** End Patch\n`);

/** The native program, which the npm package's own entry only starts. */
async function findCodex(): Promise<string> {
  const scope = `${await fetchPackages("codex", { "@openai/codex": "0.177.3" })}/@openai`;
  const { name } = [...Deno.readDirSync(scope)].find(({ name }) => name !== "codex")!;
  const [target] = Deno.readDirSync(`${scope}/${name}/vendor`);
  return `${scope}/${name}/vendor/${target.name}/bin/codex`;
}

export async function runCodex(
  scratch: ScratchProject,
  { steps, last, args = [], env, folder, prompt = PROMPT }: Script,
): Promise<Session> {
  const codex = await findCodex();
  const model = startModel(RESPONSES, { main: steps }, last);
  scratch.write({
    "~/.codex/config.toml": `model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
features = { plugins = false, apps = false }

[model_providers.mock]
name = "mock"
base_url = "${model.url}/v1"
env_key = "MOCK_API_KEY"
wire_api = "responses"

[projects.${JSON.stringify(scratch.root)}]
trust_level = "trusted"
`,
  });
  // The first flag stands in for the user's `/hooks`. Codex's sandbox needs kernel features that CI may lack.
  const flags = ["--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access"];
  return await runClient(scratch, model, [codex, "exec", ...flags, ...args, prompt], {
    env: { MOCK_API_KEY: "dummy", ...env },
    folder,
  });
}

const RESPONSES: Dialect = {
  threadOf: (path) => path.endsWith("/responses") ? "main" : undefined,

  answer(step, serial) {
    const content = "say" in step && [{ type: "output_text", text: step.say }];
    const item = "say" in step
      ? { type: "message", id: `msg_${serial}`, role: "assistant", content }
      : { type: "custom_tool_call", call_id: `call_${serial}`, name: step.tool, input: step.input };
    const response = {
      id: `resp_${serial}`,
      usage: { input_tokens: 10, output_tokens: 10, total_tokens: 20 },
    };
    return eventStream([
      { type: "response.created", response },
      { type: "response.output_item.done", item },
      { type: "response.completed", response },
    ]);
  },
};
