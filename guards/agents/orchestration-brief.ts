import { MB } from "../shared/limits.ts";
import { ageOf, MINUTE } from "../shared/time.ts";
import { choice, count, text } from "../contract/options.ts";
import { type Context, defineGuard, type Findings, type OptionValues } from "../guard.ts";
import { fullBrief, SHORT_BRIEF } from "./orchestration-brief/texts.ts";

const OPTIONS = {
  level: choice(["compact", "full"], "`full` sends the whole brief at the start, not with the first spawn."),
  research_agent: text("Explore", 'The agent type to suggest for research; "" for none.'),
  retry_minutes: count(2, "How long to wait before sending a brief again that the transcript does not show."),
};

type BriefContext = Context<OptionValues<typeof OPTIONS>>;

/** An epoch runs from one session start or compaction to the next. `token` is "" when no brief is owed. */
const NO_EPOCH = { token: "", sentAt: 0 };
const KEY = "orchestration";
const TRANSCRIPT_BYTES = 16 * MB;

export default defineGuard({
  id: "orchestration-brief",
  summary: "Briefs the coordinator on delegating, when it first delegates.",
  details:
    `At the start of a session, and after each compaction, the coordinator gets two sentences on delegating. The
full brief, about ten lines, comes with the first spawn or workflow after that, so a session that never delegates
never pays for it. Of several parallel spawns only one carries it. If the transcript still lacks it two minutes
later, it is sent once more. Subagents get nothing, and nothing is ever blocked.`,
  mode: "warn",
  selections: ["coordinator"],
  options: OPTIONS,
  on: {
    async sessionStart(_, context) {
      const { event, host, options, session } = context;
      if (event.role === "subagent" || !host.offers.includes("agents")) return;
      const atOnce = options.level === "full";
      const token = atOnce ? "" : `brief-${Math.random().toString(36).slice(2, 10)}`;
      await session.update(KEY, NO_EPOCH, () => ({ token, sentAt: 0 }));
      return { kind: "advice", message: atOnce ? fullBrief(context) : SHORT_BRIEF };
    },
    spawn: (_, context) => briefOnce(context),
    workflow: (_, context) => briefOnce(context),
  },
});

async function briefOnce(context: BriefContext): Promise<Findings> {
  const { event, session, options, now } = context;
  const { token, sentAt } = session.read(KEY, NO_EPOCH);
  if (event.role === "subagent" || !token) return;
  const brief = { kind: "advice", message: `${fullBrief(context)}\n[${token}]` } as const;
  const amend = (change: Partial<typeof NO_EPOCH>) =>
    session.update(KEY, NO_EPOCH, (epoch) => epoch.token === token ? { ...epoch, ...change } : epoch);

  if (session.claim(token)) {
    await amend({ sentAt: now() });
    return brief;
  }
  // No time is stored yet while the winner of the claim is still at work.
  if (sentAt === 0 || ageOf(sentAt, now()) < options.retry_minutes * MINUTE) return;
  if (!session.claim(`${token}-retry`)) return;
  await amend({ token: "" });
  return await arrived(token, context) ? undefined : brief;
}

async function arrived(token: string, context: BriefContext): Promise<boolean> {
  for (const entry of (await context.transcript())?.entries({ maxBytes: TRANSCRIPT_BYTES }) ?? []) {
    const text = entry.kind === "context" ? entry.text : entry.kind === "call" ? entry.result?.output : "";
    if (text?.includes(token)) return true;
  }
  return false;
}
