/** The real Claude Code, against a scripted Messages API. */
import type { ScratchProject } from "../../../dispatch/examples/scratch-project.ts";
import { fetchPackages, PLATFORM } from "./clients.ts";
import { type Dialect, eventStream, type Model, startModel, type Step, threadIn } from "./model.ts";
import { clientEnv, PROMPT, runClient, type Script, type Session, sessionOf } from "./session.ts";

const PACKAGE = `@anthropic-ai/claude-code-${PLATFORM}`;

const PERMISSIONS = ["--allowedTools", "Bash,Edit,Write,Agent", "--permission-mode", "acceptEdits"];
const API_KEY = "dummy";

export const bash = (command: string): Step => ({ tool: "Bash", input: { command } });

export function edit({ root }: ScratchProject, path: string, old_string: string, new_string: string): Step {
  return { tool: "Edit", input: { file_path: `${root}/${path}`, old_string, new_string } };
}

export async function findClaude(): Promise<string> {
  return `${await fetchPackages("claude", { [PACKAGE]: "2.1.358" })}/${PACKAGE}/claude`;
}

/** Print mode. It installs nothing: call `install` first, or pass `--plugin-dir` in `args`. */
export async function runClaude(
  scratch: ScratchProject,
  { steps, last, args = [], env, folder, prompt = PROMPT }: Script,
): Promise<Session> {
  const claude = await findClaude();
  const model = startModel(MESSAGES, { main: steps }, last);
  return await runClient(scratch, model, [claude, "-p", ...PERMISSIONS, ...args], {
    env: { ...claudeEnv(scratch, model), ...env },
    stdin: prompt,
    folder,
  });
}

/** The interactive client, which alone has a coordinator, in a terminal from `script`. Ends when `isDone` says. */
export async function runClaudeInTerminal(
  scratch: ScratchProject,
  threads: { main: Step[]; subagent: Step[] },
  isDone: (model: Model) => boolean,
): Promise<Session> {
  const words = [await findClaude(), ...PERMISSIONS, PROMPT];
  const model = startModel(MESSAGES, threads);
  const firstRunAnswers = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [API_KEY], rejected: [] },
    projects: { [scratch.root]: { hasTrustDialogAccepted: true } },
  };
  scratch.write({ "~/.claude.json": JSON.stringify(firstRunAnswers) });
  const command = `exec ${words.map((word) => `'${word}'`).join(" ")}`;
  const terminal = new Deno.Command("script", {
    args: Deno.build.os === "darwin" ? ["-q", "/dev/null", ...words] : ["-qc", command, "/dev/null"],
    cwd: scratch.root,
    clearEnv: true,
    env: clientEnv(scratch, model, { ...claudeEnv(scratch, model), TERM: "xterm-256color" }),
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const screen = new Response(terminal.stdout).text();

  const giveUp = Date.now() + 60_000;
  while (!isDone(model) && Date.now() < giveUp) await new Promise((resolve) => setTimeout(resolve, 100));
  const done = isDone(model);
  terminal.kill();
  await Promise.all([terminal.status, terminal.stdin.close(), model.close()]);
  if (!done) throw new Error(`Claude Code did not get there in time. Its screen:\n${await screen}`);
  return sessionOf(model, await screen);
}

export function claudeEnv({ env }: ScratchProject, model: Model): Record<string, string> {
  return {
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: model.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_TMPDIR: env.TMPDIR,
    SHELL: "/bin/bash",
  };
}

export const MESSAGES: Dialect = {
  threadOf: (path, { tools, messages }) =>
    path === "/v1/messages" && tools?.length ? threadIn(messages) : undefined,

  answer(step, serial, { model }, path) {
    const usage = { input_tokens: 10, output_tokens: 10 };
    if (path.endsWith("/count_tokens")) return Response.json(usage);
    const [block, delta] = "say" in step
      ? [{ type: "text", text: "" }, { type: "text_delta", text: step.say }]
      : [
        { type: "tool_use", id: `toolu_${serial}`, name: step.tool, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(step.input) },
      ];
    const message = { id: `msg_${serial}`, type: "message", role: "assistant", model, content: [], usage };
    return eventStream([
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: "say" in step ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ]);
  },
};
