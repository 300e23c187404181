/** The real OpenCode, as `opencode run`, against a scripted Chat Completions API. */
import type { ScratchProject } from "../../../dispatch/examples/scratch-project.ts";
import { CHAT_COMPLETIONS } from "./chat-completions.ts";
import { fetchPackages, PLATFORM } from "./clients.ts";
import { startModel, type Step } from "./model.ts";
import { PROMPT, runClient, type Script, type Session } from "./session.ts";

const PACKAGE = `opencode-${PLATFORM}`;
const DISABLED = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"];

export const bash = (command: string): Step => ({ tool: "bash", input: { command, description: "Run it" } });

export function edit(filePath: string, oldString: string, newString: string): Step {
  return { tool: "edit", input: { filePath, oldString, newString } };
}

/** With these files in a settings folder, the client does not try to fetch its plugin types from npm. */
export function withoutFetching(folder: string): Record<string, string> {
  const dependencies = { "@opencode-ai/plugin": "*" };
  return {
    [`${folder}/node_modules/.keep`]: "",
    [`${folder}/package.json`]: JSON.stringify({ dependencies }),
    [`${folder}/package-lock.json`]: JSON.stringify({ packages: { "": { dependencies } } }),
  };
}

export async function runOpenCode(
  scratch: ScratchProject,
  { steps, subagent = [], last, args = [], env, folder, prompt = PROMPT }: Script,
): Promise<Session> {
  const modules = await fetchPackages("opencode", { [PACKAGE]: "1.19.5" });
  const model = startModel(CHAT_COMPLETIONS, { main: steps, subagent }, last);
  const options = { baseURL: `${model.url}/v1`, apiKey: "dummy" };
  scratch.write({
    ...withoutFetching("~/.config/opencode"),
    "~/.config/opencode/opencode.json": JSON.stringify({
      model: "mock/plain",
      enabled_providers: ["mock"],
      // A model of the second name is given `apply_patch` in place of the other editing tools.
      provider: { mock: { npm: "@ai-sdk/openai-compatible", options, models: { plain: {}, "gpt-5": {} } } },
      share: "disabled",
      lsp: false,
      formatter: false,
    }),
  });
  return await runClient(scratch, model, [`${modules}/${PACKAGE}/bin/opencode`, "run", ...args, prompt], {
    env: { ...Object.fromEntries(DISABLED.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])), ...env },
    folder,
  });
}
