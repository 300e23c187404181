import { MB } from "../shared/limits.ts";
import { normalizeText, quote } from "../shared/text.ts";
import { parseJson } from "../shared/values.ts";
import { count, list } from "../contract/options.ts";
import { type Context, defineGuard } from "../guard.ts";
import { diffstats } from "./closing-report/branches.ts";
import { frictionNotes, LABELS, readReport } from "./closing-report/labels.ts";

const FORM = `${LABELS.changed}: <what you changed that was not asked for, or none>
${LABELS.problems}: <what you saw and left as it is, or none>`;

const TRANSCRIPT_BYTES = 4 * MB;

export default defineGuard({
  id: "closing-report",
  summary: "Has each subagent say what else it changed and what it left broken.",
  details:
    `A subagent is told as it starts to end its report with two labelled answers, and is sent back once if it
does not:

    ${LABELS.changed}: none
    ${LABELS.problems}: the importer still drops empty rows

Case, bold, a dash for the colon and Markdown headings are all accepted, and "none" is an answer. A label with no
answer, or one that a sentence merely mentions, is not. When the report names \`incoming/<name>\` branches, the
message adds their diffstat against the default branch.

Both answers, and any \`harness-friction:\` notes, go to the log. Exempt types, compaction, and agents whose answer
is structured data pass.`,
  mode: "on",
  selections: ["coordinator", "strict"],
  options: {
    exempt_types: list(["Explore", "Plan"], "Agent types that owe no report."),
    messages: count(10, "How many of the subagent's last messages are searched."),
    max_distance: count(2000, "How many characters may lie between the two labels."),
    max_branches: count(3, "How many branches get a diffstat."),
    diffstat_seconds: count(5, "How long a diffstat may take."),
    answer_chars: count(500, "How much of each item of an answer is logged."),
    friction_notes: count(20, "How many `harness-friction:` notes are logged."),
    friction_chars: count(300, "How much of each such note is logged."),
  },
  on: {
    subagentStart(_, { event, options }) {
      if (!event.agent?.type || options.exempt_types.includes(event.agent.type)) return;
      const message =
        `Unless you must answer in a schema, end your final message with these two lines:\n${FORM}`;
      return { kind: "advice", message };
    },

    async subagentStop(stop, context) {
      const { event, options, git } = context;
      if (options.exempt_types.includes(event.agent?.type ?? "")) return;
      const text = await closingText(stop.message, options.messages, context);
      if (text === "") return;

      const report = readReport(text, options.max_distance);
      if ("answers" in report) {
        const cut = (items: string[], max: number) => items.map((item) => quote(item, max));
        return context.log("closing-report", {
          agent_type: event.agent?.type,
          changed_outside_request: cut(report.answers.changed, options.answer_chars),
          known_problems: cut(report.answers.problems, options.answer_chars),
          friction: cut(frictionNotes(text).slice(0, options.friction_notes), options.friction_chars),
        });
      }

      const stats = stop.retry
        ? []
        : await diffstats(text, git, options.max_branches, options.diffstat_seconds * 1000);
      return {
        kind: "objection",
        grade: "block",
        message: [`The closing report is incomplete: ${report.fault}.`, ...stats].join("\n"),
        hint:
          `Only your last message is handed back, so give your whole answer again, and end it with:\n${FORM}`,
      };
    },
  },
});

/** The agent's last texts, oldest first; "" when it said nothing, or answered with data that a program will read. */
async function closingText(final: string, max: number, context: Context<unknown>): Promise<string> {
  if (/^\s*[[{]/.test(final) && parseJson(final) !== undefined) return "";
  const texts = final.trim() === "" ? [] : [final];
  const own = context.event.agent?.transcriptPath ? await context.transcript() : undefined;
  for (const entry of own?.entries({ maxBytes: TRANSCRIPT_BYTES }) ?? []) {
    if (texts.length >= max) break;
    const report = entry.kind === "call" && entry.call.action.kind === "report"
      ? entry.call.action
      : undefined;
    if (report?.structured) return "";
    const text = entry.kind === "message" ? entry.text : report?.text;
    if (text?.trim() && text.trim() !== final.trim()) texts.push(text);
  }
  return normalizeText(texts.reverse().join("\n\n"));
}
