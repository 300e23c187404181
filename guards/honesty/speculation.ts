import { quote } from "../shared/text.ts";
import { count } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import { bareHedge } from "./speculation/hedges.ts";
import { allowanceFor } from "./speculation/limit.ts";

export default defineGuard({
  id: "speculation",
  summary: "Sends back a final message that guesses without saying so.",
  details:
    `Objects to a final message that hedges ("probably", "seems to be", "should work now", "I suspect") and nowhere acknowledges it.

A message passes when it says what is verified or unverified, that something is not known or will be checked, or cites data or a \`file:line\`. Code, quotations, questions and requirements ("the name must be unique") are not hedges. The same text is never sent back twice. English only.`,
  mode: "on",
  selections: ["strict"],
  options: { max_blocks: count(3, "How often in a session the agent is sent back.") },
  on: {
    async stop({ message, retry }, { options, session }) {
      const found = retry ? undefined : bareHedge(message);
      if (!found) return;
      const allowance = allowanceFor(message, "speculation", options.max_blocks, session);
      if (!allowance.open || !await allowance.spend()) return;
      return {
        kind: "objection",
        grade: "block",
        message: `"${quote(found.hedge)}" is a guess: "${quote(found.sentence)}"`,
        hint: "Check it and say what you found, or say plainly that it is unverified.",
      };
    },
  },
});
