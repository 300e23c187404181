import { DEFAULT_HOST, HOSTS } from "../../adapters/hosts.ts";
import { defineCommand } from "../command.ts";

/** Declared for the help and the manual. A real run takes the short way in process.ts. */
export default defineCommand({
  summary: "Judge one event from standard input. The host runs this.",
  operands: "EVENT",
  details: `
EVENT is the host's own name for the event, such as \`PreToolUse\`. The reply is in the host's dialect, and the exit
code is 0 or 2, never 1.`,
  flags: {
    host: {
      value: "HOST",
      choices: Object.keys(HOSTS),
      doc: `Whose event it is. The default is ${DEFAULT_HOST}.`,
    },
    only: { value: "ID,…", doc: "Run just these guards, even if they are switched off." },
    via: { value: "NAME", doc: "Which installed entry this is, so that an event sent to two counts once." },
  },
  run() {
    throw new Error("`hook` must be the first word after the program's name.");
  },
});
