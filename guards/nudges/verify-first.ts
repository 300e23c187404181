import { fingerprint } from "../shared/text.ts";
import { choice, flag } from "../contract/options.ts";
import { type Context, defineGuard, type Finding } from "../guard.ts";
import { fullText, reminder, rulesText } from "./verify-first/texts.ts";

export default defineGuard({
  id: "verify-first",
  summary: "Gives the agent a few rules of evidence, and one reminder with each prompt.",
  details:
    `At the start of a session, after compaction and as a subagent starts, the agent gets about ten lines: check
before naming, cite sources, admit doubt, prove a cause, report what failed. Subagents get them without the rules on
delegating, and lines about guards that are off are left out. \`interlock text verify-first\` prints the full text,
which adds common excuses and their answers.

Each prompt from a person gets one of 20 lines that begin \`VERIFY-FIRST:\`. A hash of the event picks it, and
nothing from the prompt is repeated.`,
  mode: "warn",
  selections: ["nudges"],
  options: {
    level: choice(["compact", "full"], "Which text a session starts with."),
    each_prompt: flag(true, "Whether each prompt gets a reminder."),
  },
  on: {
    sessionStart: (_, context) => rules(context, context.event.role === "subagent"),
    // An agent with no type is the host's own summariser.
    subagentStart: (_, context) => context.event.agent?.type ? rules(context, true) : undefined,
    prompt({ human }, { event, options, isOn }) {
      if (!human || !options.each_prompt) return;
      return {
        kind: "advice",
        message: `VERIFY-FIRST: ${reminder(parseInt(fingerprint(event.raw), 36), isOn)}`,
      };
    },
  },
});

function rules(context: Context<{ level: string }>, isSubagent: boolean): Finding {
  const { options, host, isOn, files, project, interlockHome } = context;
  const delegates = !isSubagent && host.offers.includes("agents");
  if (options.level === "full" && !isSubagent) return { kind: "advice", message: fullText(delegates, isOn) };

  // The installed binary need not be on the agent's PATH.
  const binary = files.list(`${interlockHome}/bin`).find(({ name }) => /^interlock(?:\.exe)?$/.test(name));
  const program = binary ? project.show(`${interlockHome}/bin/${binary.name}`) : "interlock";
  return {
    kind: "advice",
    message: `${rulesText(delegates, isOn)}\nThe full text: \`${program} text verify-first\`.`,
  };
}
