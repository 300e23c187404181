import { quote } from "../shared/text.ts";
import { defineGuard, type Finding } from "../guard.ts";

export default defineGuard({
  id: "ai-attribution",
  summary: "Keeps lines that credit an AI out of commits, tags, pull requests, issues and releases.",
  details: `
Blocks a \`Co-Authored-By\` line that names an AI assistant or its maker's address, and a "Generated with" line for such
a tool. It reads the messages and trailers of \`git commit\`, \`tag\`, \`merge\` and \`notes\`, and the title, body and notes
of \`gh pr\`, \`gh issue\` and \`gh release\`, whether they come from an argument, a file or standard input. In the \`gh\`
texts, the tools' product links and no-reply addresses count too.

Human co-authors pass, a person called Claude included, and so does prose about the tools. A message typed into an
editor is seen only by \`check\`.`,
  mode: "on",
  selections: [],
  judgesDiffs: "history",
  skipByNameOnly: true,
  on: {
    async history({ messages }) {
      const { creditIn } = await import("./ai-attribution/credits.ts");
      return messages.flatMap(({ commit, text }): Finding[] => {
        const credit = creditIn(text, { links: false });
        if (credit === undefined) return [];
        const message = `${commit} credits an AI: "${quote(credit)}".`;
        return [{ kind: "objection", grade: "block", message, hint: "Take that line out of its message." }];
      });
    },
    async command(command, context) {
      if (command.program !== "git" && command.program !== "gh") return;
      const { findCredit } = await import("./ai-attribution/texts.ts");
      const credit = await findCredit(command, context);
      if (credit === undefined) return;
      return {
        kind: "objection",
        grade: "block",
        message: `This credits an AI: "${quote(credit)}".`,
        hint:
          "Repeat the command without that line. Only the user can lift this, with `interlock skip ai-attribution`.",
      };
    },
  },
});
