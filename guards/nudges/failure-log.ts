import { clip } from "../shared/text.ts";
import { count } from "../contract/options.ts";
import { type Call, defineGuard } from "../guard.ts";

export default defineGuard({
  id: "failure-log",
  summary: "Logs each failed tool call, so that `interlock stats` can show what fails repeatedly.",
  details:
    `Adds a line to the local log for each tool call that fails: the tool, its command or file, and the error, with
secrets masked. It says nothing to the agent, and ignores calls that the user interrupted.

It sees only what the host reports as a failure. One that a pipe or \`|| true\` hides is never logged.`,
  mode: "warn",
  selections: ["nudges"],
  options: {
    detail_chars: count(500, "How much of the command, path or input is kept."),
    error_chars: count(1000, "How much of the error is kept."),
  },
  on: {
    failure({ call, result }, { options, log }) {
      if (result.status === "interrupted") return;
      log("failure", {
        tool: call.tool,
        detail: clip(detailOf(call), options.detail_chars),
        error: clip(result.output, options.error_chars),
      });
    },
  },
});

function detailOf({ action, input }: Call): string {
  if (action.kind === "shell") return action.script;
  return "path" in action && action.path ? action.path : JSON.stringify(input) ?? "";
}
