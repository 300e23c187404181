/** The real dsh, headless and with its hooks bridge mounted, against a scripted Chat Completions API. */
import type { ScratchProject } from "../../../dispatch/examples/scratch-project.ts";
import { CHAT_COMPLETIONS } from "./chat-completions.ts";
import { fetchPackages, findNode } from "./clients.ts";
import { startModel, type Step } from "./model.ts";
import { PROMPT, runClient, type Script, type Session } from "./session.ts";

/** dsh's sandbox needs kernel features that CI may lack. */
export const UNSANDBOXED = { DSH_PERMISSION_MODE: "danger-full-access" };

const VERSION = "0.1.0-rc.8";

/** npm cannot resolve dsh's peers, as the published bridge asks for an older dsh. So they are named here. */
const PEERS =
  `anonymous-user-id atomic-write bash-local code-runtime compaction fs invariants output-retention
  sandbox scope session-telemetry session-title-llm shell spill subagent-in-process-driver timeout workflow`;

const PACKAGES = {
  "@deepseek-ai/dsh": VERSION,
  "@deepseek-ai/dsh-hooks-claude-code": "0.0.1-rc.5",
  "@deepseek-ai/dsh-hook-protocol": "0.0.1-rc.1",
  "@deepseek-ai/cordis-plugin-group": "1.0.1",
  ...Object.fromEntries(PEERS.split(/\s+/).map((name) => [`@deepseek-ai/dsh-${name}`, VERSION])),
};

/** This dsh does not start with later versions of these. */
const OVERRIDES = {
  "@deepseek-ai/cordis": "4.0.1",
  "@deepseek-ai/cordis-plugin-hmr": "1.0.16",
  "@deepseek-ai/cordis-plugin-include": "1.0.6",
  "@deepseek-ai/cordis-plugin-loader": "1.0.2",
  "@deepseek-ai/cordis-plugin-timer": "1.1.3",
};

export const bash = (command: string): Step => ({ tool: "bash", input: { command, description: "Run it" } });

/** dsh edits only a file that it has read. */
export function edit(file_path: string, old_string: string, new_string: string): Step[] {
  return [{ tool: "read", input: { file_path } }, {
    tool: "edit",
    input: { file_path, old_string, new_string },
  }];
}

export async function runDsh(
  scratch: ScratchProject,
  { steps, last, args = [], env, prompt = PROMPT }: Script,
): Promise<Session> {
  const scope = `${await fetchPackages("dsh", PACKAGES, OVERRIDES)}/@deepseek-ai`;
  const dsh = [await findNode(24), `${scope}/dsh/lib/bin.js`];
  const model = startModel(CHAT_COMPLETIONS, { main: steps }, last);
  const bridge = {
    id: "hooks",
    name: `${scope}/dsh-hooks-claude-code/lib/index.js`,
    config: { configPath: `${scratch.home}/.dsh/hooks.json` },
  };
  scratch.write({ "~/.dsh/cordis.patch.yml": JSON.stringify([{ insert: [bridge] }]) });
  return await runClient(scratch, model, [...dsh, "--profile", "headless", ...args, prompt], {
    env: { DEEPSEEK_API_KEY: "dummy", DEEPSEEK_BASE_URL: model.url, ...env },
  });
}
