import { resolvePath, samePath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import { optionValues } from "../../guards/contract/options.ts";
import type { OptionValues, World } from "../../guards/guard.ts";
import { OPTIONS } from "../../guards/honesty/claims/options.ts";
import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { openProject } from "../config/load.ts";
import { writeAtomically } from "../storage.ts";
import { markdownReport, terminalReport, totalsOf } from "../verify/report.ts";
import { filesAt, type Verified, verifyFile } from "../verify/transcripts.ts";

type ClaimsOptions = OptionValues<typeof OPTIONS>;

const PROGRESS_MS = 2_000;

export default defineCommand({
  summary: "Check the claims in past transcripts against their record.",
  operands: "FILE|FOLDER…",
  details:
    `Runs the claims check on the final message of every turn, for any supported host. A folder is searched for transcripts. Exits 1 when a claim has a gap.

Files are looked for on this machine as it is now. No receipt or log line is written.`,
  flags: {
    json: { doc: "Print the result as JSON." },
    out: { doc: "Also write a Markdown report.", value: "PATH" },
  },
  async run(flags, operands, terminal) {
    if (operands.length === 0) throw new Error("verify needs a transcript, or a folder of them.");
    const { world, config } = await openProject(terminal);
    const options: ClaimsOptions = optionValues(OPTIONS, config.guards.claims.options);
    const named = operands.map((name) => resolvePath(world.cwd, name, world.home));
    const paths = named.flatMap((path) => filesAt(path, world));
    const out = flags.out && reportPath(flags.out, paths, world);

    const results = await verifyAll(paths, named, options, world, terminal);
    if (results.length === 0) throw new Error(`there are no transcripts in ${quote(named.join(", "), 300)}.`);

    const totals = totalsOf(results);
    terminal.print(
      flags.json ? jsonReport({ totals, transcripts: results }) : terminalReport(results, terminal.colour),
    );
    if (out) writeAtomically(out, markdownReport(results));
    return totals.gaps > 0 ? 1 : 0;
  },
});

function reportPath(given: string, transcripts: string[], { cwd, home, files }: World): string {
  const out = resolvePath(cwd, given, home);
  if (transcripts.some((path) => samePath(path, out))) throw new Error("--out would overwrite a transcript.");
  if (files.stat(out)?.kind === "folder") throw new Error("--out needs a file's name, not a folder.");
  return out;
}

/** A file that the user `named` must be a transcript. One that was only found in a folder need not be. */
async function verifyAll(
  paths: string[],
  named: string[],
  options: ClaimsOptions,
  world: World,
  terminal: Terminal,
): Promise<Verified[]> {
  const results: Verified[] = [];
  let reportedAt = world.now();
  for (const [index, path] of paths.entries()) {
    const progress = (turns: number) => {
      if (world.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = world.now();
      terminal.warn(`Checking file ${index + 1} of ${paths.length}, turn ${turns}…`);
    };
    const result = await verifyFile(path, world, options, progress);
    const problem = `${quote(path, 300)} is empty, unreadable or not a supported host's transcript.`;
    if (result?.turns === 0 && named.includes(path)) {
      terminal.warn(`${quote(path, 300)} has no finished turn. Lines that are not JSON are passed over.`);
    }
    if (result) results.push(result);
    else if (named.includes(path)) throw new Error(problem);
    else if (path.endsWith(".jsonl")) terminal.warn(`Skipped: ${problem}`);
  }
  return results;
}
