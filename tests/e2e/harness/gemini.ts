/** The real Gemini CLI, headless, against a scripted Gemini API. */
import type { ScratchProject } from "../../../dispatch/examples/scratch-project.ts";
import { fetchPackages, findNode } from "./clients.ts";
import { type Dialect, eventStream, startModel, type Step } from "./model.ts";
import { PROMPT, runClient, type Script, type Session } from "./session.ts";

export const shell = (command: string): Step => ({ tool: "run_shell_command", input: { command } });

export function replace(file_path: string, old_string: string, new_string: string): Step {
  return { tool: "replace", input: { file_path, old_string, new_string, instruction: "Change it." } };
}

/** The user's own settings, to which the installer adds. */
export const SETTINGS = {
  "~/.gemini/settings.json": JSON.stringify({
    security: { auth: { selectedType: "gemini-api-key" } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  }),
};

export async function runGemini(
  scratch: ScratchProject,
  { steps, last, args = [], env, folder, prompt = PROMPT }: Script,
): Promise<Session> {
  const modules = await fetchPackages("gemini", { "@google/gemini-cli": "0.72.0" });
  const gemini = [await findNode(20), `${modules}/@google/gemini-cli/bundle/gemini.js`];
  const model = startModel(GENERATE_CONTENT, { main: steps }, last);
  scratch.write({ "~/.gemini/trustedFolders.json": JSON.stringify({ [scratch.root]: "TRUST_FOLDER" }) });
  const flags = ["--model", "gemini-2.5-pro", "--approval-mode", "yolo"];
  return await runClient(scratch, model, [...gemini, ...flags, ...args, "-p", prompt], {
    env: {
      GEMINI_API_KEY: "dummy",
      GOOGLE_GEMINI_BASE_URL: model.url,
      GEMINI_CLI_NO_RELAUNCH: "true",
      ...env,
    },
    folder,
  });
}

const GENERATE_CONTENT: Dialect = {
  threadOf: (_, { tools }) => tools?.length ? "main" : undefined,

  answer(step, _serial, _body, path) {
    const part = "say" in step ? { text: step.say } : { functionCall: { name: step.tool, args: step.input } };
    const reply = {
      candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 10, totalTokenCount: 20 },
    };
    return path.endsWith(":streamGenerateContent") ? eventStream([reply]) : Response.json(reply);
  },
};
