import { defineCommand, jsonReport } from "../command.ts";
import { openProject } from "../config/load.ts";
import { explain } from "../explain/report.ts";
import { asText } from "../explain/text.ts";

export default defineCommand({
  summary: "Show what a shell command would do, and what each guard says to it.",
  operands: "'COMMAND'",
  details: `
Judges the command as if a session's main agent ran it in the current folder, and lists the effects found, each
guard's verdict and the configuration behind it. The command is not run, and no state or log is written. The exit
code is 1 when it would be blocked or put to the user.`,
  flags: {
    powershell: { doc: "Read the command as PowerShell." },
    json: { doc: "Print the report as JSON." },
  },
  async run({ powershell, json }, words, terminal) {
    const script = words.join(" ");
    if (script.trim() === "") {
      throw new Error("explain needs a command, in quotes: interlock explain 'rm -rf src'");
    }
    const { world, config } = await openProject(terminal);
    const report = await explain(
      { kind: "shell", dialect: powershell ? "powershell" : "bash", script },
      world,
      config,
    );
    for (const warning of report.warnings) terminal.warn(`warning: ${warning}`);
    terminal.print(json ? jsonReport(report) : asText(report, terminal.colour));
    return report.outcome === "pass" ? 0 : 1;
  },
});
