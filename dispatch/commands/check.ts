import { defineCommand, jsonReport } from "../command.ts";
import { checkRange } from "../diff/check.ts";
import { howToShowMessage, isCheckedWithMessage, messageFile, readMessage } from "../diff/commit-message.ts";
import { DIFF_GUARDS } from "../diff/judge.ts";
import { openRange } from "../diff/range.ts";
import { asAnnotations, asText, tally } from "../diff/report.ts";
import { asSarif } from "../diff/sarif.ts";

const NOTHING_STAGED = "Nothing is staged. Only what `git add` has taken is checked.";
const NOTHING_COMMITTED = "Only commits are checked. For uncommitted work, stage it and use --staged.";

export default defineCommand({
  summary: "Run the guards over a git diff, for CI or before a commit.",
  details: `
Runs ${DIFF_GUARDS.join(", ")} over the commits since the merge base
with REF, or over what is staged. The project's configuration is read from REF (or HEAD), so a change cannot switch off
its own check. Renames are followed. A test that moved to another file, or went along with the code it tested, is no
loss. Warnings alone exit 0.

An error says which marker or trailer acknowledges it. A trailer goes in the commit that makes the change, or in a later
one whose reason names the file's path. It is an error, too, to weaken the configuration or Interlock's hooks.`,
  flags: {
    base: { value: "REF", doc: "Check the commits that HEAD adds to REF." },
    staged: { doc: "Check what is staged." },
    message: { value: "FILE", doc: "With --staged: the commit message, whose trailers then count." },
    "commit-msg": { doc: "As --message, with the file that git has just given its commit-msg hook." },
    format: {
      value: "FORMAT",
      choices: ["text", "json", "github", "sarif"],
      doc: "`github` prints workflow annotations, and `sarif` a SARIF 2.1.0 log.",
    },
    json: { doc: "The same as --format json." },
    github: { doc: "The same as --format github." },
  },

  async run(flags, _, terminal) {
    const { base, staged } = flags;
    const format = flags.format ?? (["json", "github"] as const).find((name) => flags[name]) ?? "text";
    if (staged === (base !== undefined)) throw new Error("check needs either --base REF or --staged.");
    const range = await openRange(terminal.cwd, terminal.env, base);
    for (const warning of range.config.warnings) terminal.warn(warning);

    const { world } = range;
    const file = flags["commit-msg"] ? await messageFile(world) : flags.message;
    if (file) range.commits.unshift({ message: readMessage(file, world) });
    const lacksMessage = staged && !file;
    if (lacksMessage && await isCheckedWithMessage(world)) {
      terminal.warn("The check follows once the message is written.");
      return 0;
    }

    const remarks = await checkRange(range, lacksMessage ? howToShowMessage(world) : undefined);
    const ok = remarks.every(({ level }) => level !== "error");
    if (format === "json") {
      terminal.print(jsonReport({ ok, files: range.changed.length, findings: remarks }));
    } else if (format === "sarif") {
      terminal.print(await asSarif(remarks));
    } else {
      const lines = format === "github" ? asAnnotations(remarks) : asText(remarks, terminal.colour);
      terminal.print([...lines, tally(remarks, range.changed.length)].join("\n"));
      if (range.changed.length === 0) terminal.warn(staged ? NOTHING_STAGED : NOTHING_COMMITTED);
    }
    return ok ? 0 : 1;
  },
});
