/** OpenCode, through the plugin in `plugin.js`. */
import { asText } from "../../guards/shared/values.ts";
import { type Adapter, jsonReply } from "../adapter.ts";
import { stageOf } from "../claude/events.ts";
import { eventOf, paragraphs, plainHost } from "../common.ts";
import { keepEvent, ownTranscriptPath } from "../own-transcript.ts";
import { detailOf } from "./events.ts";

export default {
  host: plainHost("opencode", (path) => /\/\.?opencode\/plans\/[^/]+\.md$/.test(path)),
  stageOf,
  async readEvent(name, payload, env) {
    const event = eventOf(payload, detailOf(name, payload));
    const id = asText(payload.agent_id);
    const transcriptPath = ownTranscriptPath("opencode", event.session, env);
    if (transcriptPath && name !== "PreToolUse" && name !== "SessionStart") {
      const key = `${payload.tool_use_id ?? payload.message_id}`;
      await keepEvent(transcriptPath, {
        host: "opencode",
        name,
        cwd: event.cwd,
        key,
        bySubagent: !!id,
        payload,
      });
    }
    return {
      ...event,
      transcriptPath,
      role: id ? "subagent" : "unknown",
      agent: id ? { id, type: asText(payload.agent_type) ?? "" } : undefined,
      model: asText(payload.model),
      planMode: payload.agent_type === "plan",
    };
  },
  reply: (_, { outcome, reason, advice, note }) =>
    jsonReply({
      ...outcome === "pass" ? { advice: advice || undefined } : { refusal: paragraphs(reason, advice) },
      note: note || undefined,
    }),
} satisfies Adapter;
