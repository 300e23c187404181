// Interlock's plugin for OpenCode, which has no command hooks. It hands each event to the Interlock binary.
// `interlock install --host opencode` writes this file, and replaces any change made to it.
// deno-lint-ignore-file require-await no-process-global
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";

const SETTINGS = {};

const HEADLESS = process.argv.includes("run");

/** The reply is `{ refusal, advice, note }`, each of them optional. */
function runHook(event, payload) {
  const { matcher, hooks: [handler] = [] } = SETTINGS.hooks[event]?.[0] ?? {};
  if (!handler || matcher && !new RegExp(matcher).test(payload.tool_name)) return {};
  const [written, ...args] = handler.command.match(/(?:'[^']*'|\\.|\S)+/g)
    .map((word) => word.replace(/'([^']*)'|\\(.)/g, "$1$2"));
  const program = written.replace(/^~/, homedir) + (process.platform === "win32" ? ".exe" : "");
  if (!existsSync(program) && handler.onFailure !== "block") return { note: handler.whenMissing };

  const input = JSON.stringify({ hook_event_name: event, ...payload });
  const options = { input, encoding: "utf8", timeout: handler.timeout, windowsHide: true };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status === 0) return JSON.parse(stdout || "{}");
  const failure = `Interlock [error] The hook failed: ${error?.message ?? stderr}`;
  return event === "PreToolUse" ? { refusal: failure } : { note: failure };
}

export const Interlock = async ({ client, directory }) => {
  /** By id: each session that has been prompted. `root` differs from the id for a subagent. */
  const sessions = new Map();
  /** By call id: what was said before a call, which only its result can carry. */
  const heldAdvice = new Map();
  let sendingBack;

  function send(event, id, fields) {
    const { root = id, message } = sessions.get(id) ?? {};
    const reply = runHook(event, {
      session_id: root,
      agent_id: root === id ? undefined : id,
      agent_type: message?.agent,
      model: message?.model?.modelID,
      cwd: directory,
      ...fields,
    });
    if (reply.note && HEADLESS) console.error(reply.note);
    else if (reply.note) {
      client.tui.showToast({ body: { message: reply.note, variant: "warning", duration: 20_000 } });
    }
    return reply;
  }

  function sendCall(event, { sessionID, tool, callID }, args, fields) {
    return send(event, sessionID, { tool_name: tool, tool_input: args, tool_use_id: callID, ...fields });
  }

  async function rootOf(id) {
    const parent = (await client.session.get({ path: { id } })).data?.parentID;
    return parent ? await rootOf(parent) : id;
  }

  /**
   * No hook can refuse the end of a turn. But OpenCode waits while this runs, because it is synchronous, and
   * goes on with the turn if it then finds a new message.
   */
  function stop(session, { sessionID, messageID }) {
    const { refusal } = send("Stop", sessionID, {
      message_id: messageID,
      last_assistant_message: session.step.text,
      stop_hook_active: session.sentBack,
    });
    if (!refusal) return;
    session.sentBack = true;
    const { agent, model } = session.message;
    const parts = [{ type: "text", text: refusal, synthetic: true }];
    const body = { agent, model, variant: model?.variant, parts };
    sendingBack = client.session.prompt({ path: { id: sessionID }, body });
  }

  function followPart(part) {
    const session = sessions.get(part.sessionID);
    if (part.type === "tool" && part.state.status === "error") {
      heldAdvice.delete(part.callID);
      sendCall("PostToolUseFailure", part, part.state.input, { error: part.state.error });
    }
    if (session?.root !== part.sessionID || part.messageID === session.summaryId) return;
    if (part.type === "step-start") session.step = { text: "", callsTools: false };
    if (!session.step) return;
    if (part.type === "text" && part.time?.end) session.step.text = part.text;
    if (part.type === "tool") session.step.callsTools = true;
    if (part.type === "step-finish" && part.reason === "stop" && !session.step.callsTools) {
      stop(session, part);
    }
  }

  return {
    async "chat.message"({ sessionID: id }, { message, parts }) {
      const isNew = !sessions.has(id);
      if (isNew) sessions.set(id, { root: await rootOf(id), sentBack: false });
      const session = Object.assign(sessions.get(id), { message });
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      if (session.root !== id || typed.length === 0) return;

      session.sentBack = false;
      const prompt = typed.map(({ text }) => text).join("\n");
      const text = [
        isNew && send("SessionStart", id, { source: "startup" }).advice,
        send("UserPromptSubmit", id, { prompt, message_id: message.id, headless: HEADLESS }).advice,
      ].filter(Boolean).join("\n\n");
      if (text) parts.push({ ...typed[0], id: `${parts.at(-1).id}i`, text, synthetic: true });
    },

    async "tool.execute.before"(call, { args }) {
      const { refusal, advice } = sendCall("PreToolUse", call, args);
      if (refusal) throw new Error(refusal);
      if (advice) heldAdvice.set(call.callID, advice);
    },

    async "tool.execute.after"(call, result) {
      const { exit, outputPath, answers } = result.metadata ?? {};
      const tool_response = { output: result.output, exit, outputPath, answers };
      const { advice } = sendCall("PostToolUse", call, call.args, { tool_response });
      const text = [heldAdvice.get(call.callID), advice].filter(Boolean).join("\n\n");
      heldAdvice.delete(call.callID);
      // The result of an MCP tool is a list of blocks.
      if (text && result.content) result.content.push({ type: "text", text });
      else if (text) result.output += `\n\n${text}`;
    },

    async event({ event: { type, properties: { part, info } } }) {
      if (type === "message.part.updated") followPart(part);
      if (type === "message.updated" && info.summary === true && sessions.has(info.sessionID)) {
        sessions.get(info.sessionID).summaryId = info.id;
      }
    },

    dispose: async () => void await sendingBack,
  };
};
