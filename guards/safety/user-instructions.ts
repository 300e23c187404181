import { type Context, defineGuard, type Effect, type Findings } from "../guard.ts";

async function judge(effect: Effect, context: Context): Promise<Findings> {
  if (!context.situation.hasProhibitions()) return;
  return await (await import("./user-instructions/judge.ts")).judge(effect, context);
}

export default defineGuard({
  id: "user-instructions",
  summary: "Asks before the agent does what you told it not to.",
  details: `
Asks before a commit, push, stash, merge, release, or a change to or removal of a file, when one of your prompts plainly
ruled it out: "don't push yet", "do not touch the tests", "do not edit src/api.ts", "don't change anything".

It reads English commands only, and never quoted or pasted text. [Consent](consent.md#what-a-prompt-rules-out) says how
long a prohibition lasts.`,
  mode: "on",
  selections: ["recommended"],
  on: { command: judge, change: judge, removal: judge, move: judge },
});
