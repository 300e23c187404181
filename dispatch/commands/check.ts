import { decodeText } from "../../guards/shared/text.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { defineCommand, jsonReport } from "../command.ts";
import { checkRange } from "../diff/check.ts";
import { DIFF_GUARDS } from "../diff/judge.ts";
import { openRange } from "../diff/range.ts";
import { asAnnotations, asText, tally } from "../diff/report.ts";

const NOTHING_STAGED = "Nothing is staged. Only what `git add` has taken is checked.";
const NOTHING_COMMITTED = "Only commits are checked. For uncommitted work, stage it and use --staged.";

export default defineCommand({
  summary: "Run the guards over a git diff, for CI or before a commit.",
  details: `
Runs ${DIFF_GUARDS.join(", ")} over the commits since the merge base
with REF, or over what is staged. The project's configuration is read from REF (or HEAD), so a change cannot switch off
its own check. Renames are followed. A test that moved to another file, or went along with the code it tested, is no
loss. Warnings alone exit 0.

Where no line is left to carry a marker, a trailer in the commit that makes the change acknowledges it:
\`Delete-Tests-Ok: <reason>\` for a test file, and \`Tampering-Ok: <reason>\` for lost assertions or test settings. A
trailer in a later commit works too, if its reason names the file's path.`,
  flags: {
    base: { value: "REF", doc: "Check the commits that HEAD adds to REF." },
    staged: { doc: "Check what is staged." },
    message: { value: "FILE", doc: "With --staged: the commit message, whose trailers then count." },
    format: {
      value: "FORMAT",
      choices: ["text", "json", "github"],
      doc: "`github` prints workflow annotations.",
    },
    json: { doc: "The same as --format json." },
    github: { doc: "The same as --format github." },
  },

  async run(flags, _, terminal) {
    const { base, staged, message } = flags;
    const format = flags.format ?? (["json", "github"] as const).find((name) => flags[name]) ?? "text";
    if (staged === (base !== undefined)) throw new Error("check needs either --base REF or --staged.");
    const range = await openRange(terminal.cwd, terminal.env, base);
    for (const warning of range.config.warnings) terminal.warn(warning);

    const pending = message && decodeText(Deno.readFileSync(resolvePath(range.world.cwd, message)));
    const remarks = await checkRange(range, pending);
    const ok = remarks.every(({ level }) => level !== "error");
    if (format === "json") {
      terminal.print(jsonReport({ ok, files: range.changed.length, findings: remarks }));
    } else {
      const lines = format === "github" ? asAnnotations(remarks) : asText(remarks, terminal.colour);
      terminal.print([...lines, tally(remarks, range.changed.length)].join("\n"));
      if (range.changed.length === 0) terminal.warn(staged ? NOTHING_STAGED : NOTHING_COMMITTED);
    }
    return ok ? 0 : 1;
  },
});
