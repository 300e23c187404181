import type { World } from "../../guards/guard.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import { DAY, HOUR, MINUTE } from "../../guards/shared/time.ts";
import { defineCommand, jsonReport } from "../command.ts";
import { openProject } from "../config/load.ts";
import { buildReport } from "../report/build.ts";
import { htmlPage } from "../report/html.ts";
import { markdownReport } from "../report/markdown.ts";
import { pickSessions } from "../report/sessions.ts";
import { terminalReport } from "../report/terminal.ts";
import { writeAtomically } from "../storage.ts";

const UNITS: Record<string, number> = { m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };

export default defineCommand({
  summary: "Show what the agent did in a session, and what needs your eye.",
  operands: "[SESSION]",
  details: `
Reports on this project's last session, or on the one whose id starts with SESSION. It leads with what needs your eye:
unsupported claims, what a marker or your approval let through, what was refused, notes and rescue copies. Then come the
tests that were edited, each claim beside its evidence, and the timeline. Credentials are redacted in every form.

It reads the log, the receipts and the host's transcript, and judges claims afresh from the transcript. With \`--check\`,
a script that ran an agent can fail on the result:

\`\`\`sh
claude -p "Fix the failing tests" && interlock report --check
\`\`\``,
  flags: {
    since: {
      value: "WHEN",
      doc: "Cover all of this project's sessions since then: 90m, 8h, 2d, 1w or a date.",
    },
    json: { doc: "Print JSON." },
    markdown: { doc: "Print Markdown, for a pull request." },
    html: { value: "FILE", doc: "Write one self-contained page." },
    check: { doc: "Exit 1 if anything needs your eye, and 2 if Interlock logged no session to check." },
  },
  async run(flags, [id, ...extra], terminal) {
    if (extra.length > 0) throw new Error("report takes one session. For several, use --since.");
    if (flags.json && flags.markdown) throw new Error("Choose one of --json and --markdown.");
    const { world, config } = await openProject(terminal);
    const since = flags.since === undefined ? undefined : timeOf(flags.since, world);
    const sessions = [];
    for (const session of await pickSessions({ id, since }, world)) {
      sessions.push(await buildReport(session, since ?? 0, world, config));
    }

    const needsAttention = sessions.some((session) => session.needsAttention);
    if (flags.html !== undefined) writePage(flags.html, htmlPage(sessions), world);
    if (flags.json) terminal.print(jsonReport({ needsAttention, sessions }));
    else if (sessions.length === 0) {
      terminal.print(`This project has no session${flags.since ? " since then" : " yet"}.`);
    } else if (flags.markdown) terminal.print(sessions.map(markdownReport).join("\n\n"));
    else if (flags.html !== undefined) terminal.print(`Wrote ${quote(flags.html, 300)}.`);
    else terminal.print(sessions.map((session) => terminalReport(session, terminal.colour)).join("\n\n\n"));

    if (!flags.check) return 0;
    if (needsAttention) return 1;
    // A run that no hook saw must not pass for a clean one.
    if (sessions.some(({ guarded }) => guarded)) return 0;
    throw new Error("Interlock logged no session to check. `interlock doctor` says whether its hooks run.");
  },
});

function timeOf(text: string, { now }: World): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?) ?([mhdw])$/.exec(text) ?? [];
  const time = unit
    ? now() - Number(count) * UNITS[unit]
    : /^\d{4}-\d\d-\d\d/.test(text)
    ? Date.parse(text)
    : NaN;
  if (Number.isNaN(time)) {
    throw new Error(`--since takes 90m, 8h, 2d, 1w or a date like 2026-03-31, not "${quote(text)}".`);
  }
  return time;
}

function writePage(name: string, page: string, { cwd, home, files }: World): void {
  const path = resolvePath(cwd, name, home);
  if (files.stat(path) && !/\.html?$/i.test(path)) {
    throw new Error(
      `--html would replace ${quote(name, 300)}, which is not a page. Give a name that ends in .html.`,
    );
  }
  writeAtomically(path, page);
}
