import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { openProject } from "../config/load.ts";
import { explainRefusal, lookUpRefusal, refusalAsText } from "../explain/refusal.ts";
import { explain } from "../explain/report.ts";
import { asText } from "../explain/text.ts";
import { createWorld } from "../world/world.ts";

export default defineCommand({
  summary: "Show what the guards say to a shell command, or a refusal and how to stop it recurring.",
  operands: "'COMMAND' | CODE",
  details: `
Judges the command as if a session's main agent ran it in the current folder, and lists the effects found, each
guard's verdict and the configuration behind it. The command is not run, and no state or log is written. The exit
code is 1 when it would be blocked or put to the user.

Given the four-digit code of a refusal from the last week, shows that refusal in full, and the narrowest setting that
stops it: an \`exclude\` of its file or, where it has none, the mode \`warn\` in your personal file. It changes nothing.`,
  flags: {
    powershell: { doc: "Read the command as PowerShell." },
    json: { doc: "Print the report as JSON." },
  },
  async run({ powershell, json }, words, terminal) {
    const script = words.join(" ");
    if (/^\d{4}$/.test(script)) return await showRefusal(script, json, terminal);
    if (script.trim() === "") {
      throw new Error(
        "explain needs a command, in quotes, or a refusal's code: interlock explain 'rm -rf src'",
      );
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

async function showRefusal(code: string, json: boolean, terminal: Terminal): Promise<number> {
  const refusal = lookUpRefusal(code, createWorld(terminal));
  if (!refusal) {
    throw new Error(
      `no refusal has the code ${code}. Refusals are kept for a week after their session ends.`,
    );
  }
  const report = await explainRefusal(refusal, terminal.env);
  terminal.print(json ? jsonReport(report) : refusalAsText(report));
  return 0;
}
