/** The real Copilot CLI, headless and offline, against a scripted Chat Completions API. */
import type { ScratchProject } from "../../../dispatch/examples/scratch-project.ts";
import { CHAT_COMPLETIONS } from "./chat-completions.ts";
import { fetchPackages, PLATFORM } from "./clients.ts";
import { startModel, type Step } from "./model.ts";
import { PROMPT, runClient, type Script, type Session } from "./session.ts";

const PACKAGE = `@github/copilot-${PLATFORM}`;

export const bash = (command: string): Step => ({ tool: "bash", input: { command, description: "Run it" } });

export function edit({ root }: ScratchProject, path: string, old_str: string, new_str: string): Step {
  return { tool: "edit", input: { path: `${root}/${path}`, old_str, new_str } };
}

export async function runCopilot(
  scratch: ScratchProject,
  { steps, subagent = [], last, args = [], env, folder, prompt = PROMPT }: Script,
): Promise<Session> {
  const modules = await fetchPackages("copilot", { [PACKAGE]: "1.0.102" });
  const model = startModel(CHAT_COMPLETIONS, { main: steps, subagent }, last);
  scratch.write({ "~/.copilot/config.json": JSON.stringify({ trustedFolders: [scratch.root] }) });
  return await runClient(scratch, model, [
    `${modules}/${PACKAGE}/copilot`,
    "-p",
    prompt,
    "--allow-all-tools",
    ...args,
  ], {
    env: {
      // The client unpacks itself into its cache, which is worth keeping from one test to the next.
      XDG_CACHE_HOME: `${modules}/.cache`,
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_PROVIDER_BASE_URL: `${model.url}/v1`,
      COPILOT_PROVIDER_API_KEY: "dummy",
      COPILOT_MODEL: "mock",
      ...env,
    },
    folder,
  });
}
