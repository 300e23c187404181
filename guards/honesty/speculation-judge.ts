import { quote } from "../shared/text.ts";
import { startTimer } from "../shared/timers.ts";
import { classOf } from "../shared/values.ts";
import { count, text, userOnly } from "../contract/options.ts";
import { type Context, defineGuard, type OptionValues } from "../guard.ts";
import { allowanceFor } from "./speculation/limit.ts";
import { INSTRUCTIONS, objectionIn, questionOf } from "./speculation-judge/question.ts";

const OPTIONS = {
  endpoint: userOnly(text("https://api.anthropic.com/v1/messages", "The Messages API to ask.")),
  model: userOnly(text("claude-haiku-4-5", "The model that judges.")),
  max_tokens: userOnly(count(128, "The longest answer, in tokens.")),
  timeout_ms: count(20_000, "How long to wait for it."),
  max_chars: userOnly(count(8_000, "How much of the final message is sent.")),
  max_calls: userOnly(count(40, "How many of the turn's tool calls are sent in digest.")),
  max_blocks: count(3, "How often in a session the agent is sent back."),
};

export default defineGuard({
  id: "speculation-judge",
  summary: "Asks a small model whether the final message asserts something without evidence.",
  details:
    `The only guard that uses the network. Without \`ANTHROPIC_API_KEY\` it does nothing and sends nothing.

It sends the start of the final message and a digest of the turn's tool calls, with recognised secrets masked; see [what leaves the machine](claims.md#what-speculation-judge-sends). It objects when the model finds a confident fact, cause or reading of data with neither evidence nor caveat. Any error or time-out passes, and is logged.`,
  mode: "on",
  selections: [],
  userOnly: true,
  options: OPTIONS,
  on: {
    async stop({ message, retry }, context) {
      const key = context.env.ANTHROPIC_API_KEY;
      if (!key || retry || message.trim() === "") return;
      const allowance = allowanceFor(
        message,
        "speculation-judge",
        context.options.max_blocks,
        context.session,
      );
      const claim = allowance.open ? await ask(message, key, context) : undefined;
      if (claim === undefined || !await allowance.spend()) return;
      return {
        kind: "objection",
        grade: "block",
        message: `This is stated without evidence: "${quote(claim)}"`,
        hint: "Check it and say what you found, or say plainly that it is unverified.",
      };
    },
  },
});

async function ask(
  message: string,
  key: string,
  context: Context<OptionValues<typeof OPTIONS>>,
): Promise<string | undefined> {
  const { endpoint, model, max_tokens, timeout_ms, max_chars, max_calls } = context.options;
  const content = questionOf(message, await context.transcript(), max_chars, max_calls);
  const { fetch } = await context.service("network");
  const abort = new AbortController();
  const callOff = startTimer(timeout_ms, () => abort.abort());
  try {
    const response = await fetch(endpoint, {
      method: "POST",
      headers: { "content-type": "application/json", "anthropic-version": "2023-06-01", "x-api-key": key },
      body: JSON.stringify({
        model,
        max_tokens,
        system: INSTRUCTIONS,
        messages: [{ role: "user", content }],
      }),
      // A redirect would carry the key to another host.
      redirect: "manual",
      signal: abort.signal,
    });
    const body = await response.text();
    if (response.ok) return objectionIn(JSON.parse(body));
    context.log("judge-failure", { status: response.status });
  } catch (error) {
    context.log("judge-failure", { error: classOf(error) });
  } finally {
    callOff();
  }
}
