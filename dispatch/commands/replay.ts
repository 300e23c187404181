import { HOSTS } from "../../adapters/hosts.ts";
import { listSessions } from "../../adapters/sessions.ts";
import type { World } from "../../guards/guard.ts";
import { baseName, resolvePath } from "../../guards/shared/paths.ts";
import { plural, quote } from "../../guards/shared/text.ts";
import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { openProject } from "../config/load.ts";
import { ReplayResults } from "../replay/results.ts";
import { type RecordedSession, replaySessions } from "../replay/session.ts";
import { terminalReplay } from "../replay/terminal.ts";
import { filesAt, openAnyTranscript } from "../verify/transcripts.ts";

const PROGRESS_MS = 2_000;

export default defineCommand({
  summary: "Show what the guards would have said in past sessions.",
  operands: "[FILE|FOLDER…]",
  details:
    `Needs no install. Without operands it finds this project's past sessions on every supported host. A folder is searched for transcripts. It judges by today's configuration, writes nothing, and runs no recorded command. Exits 0 whatever it finds.

The files of that time are rebuilt from the transcript and from git's history. What could not be judged without them is counted. See [Replay](replay.md).`,
  flags: { json: { doc: "Print every finding and session as JSON." } },
  async run(flags, operands, terminal) {
    const { world, config } = await openProject(terminal);
    const sessions = operands.length > 0
      ? await namedSessions(operands, world, terminal)
      : await pastSessions(world);
    if (sessions.length === 0 && !flags.json) {
      terminal.print(
        `No supported agent has left a session in ${quote(world.project.root, 300)}. ` +
          "Run this in a project where one has worked, or name a transcript.",
      );
      return 0;
    }

    let shownAt = Date.now();
    const results = new ReplayResults(() => {
      if (Date.now() - shownAt < PROGRESS_MS) return;
      shownAt = Date.now();
      const done = results.totals;
      terminal.warn(`Session ${done.sessions} of ${sessions.length}, ${plural(done.calls, "call")} so far…`);
    });
    terminal.warn(`Replaying ${plural(sessions.length, "session")}. Nothing is run or changed.`);
    await replaySessions(sessions, world, config, results);

    const { totals, unjudged, findings } = results;
    terminal.print(
      flags.json
        ? jsonReport({ totals, unjudged, findings, sessions: results.sessions })
        : terminalReplay(results, terminal.colour),
    );
    return 0;
  },
});

async function pastSessions(world: World): Promise<RecordedSession[]> {
  const sessions = [];
  for (const { id, host, path } of await listSessions(world)) {
    const transcript = (await HOSTS[host].transcripts()).openTranscript(path);
    if (transcript) sessions.push({ id, host, transcript });
  }
  return sessions;
}

/** A file that was named must be a transcript. One that was only found in a folder need not be. */
async function namedSessions(
  operands: string[],
  world: World,
  terminal: Terminal,
): Promise<RecordedSession[]> {
  const named = operands.map((name) => resolvePath(world.cwd, name, world.home));
  const sessions = [];
  for (const path of new Set(named.flatMap((path) => filesAt(path, world)))) {
    const opened = await openAnyTranscript(path);
    const problem = `${quote(path, 300)} is empty, unreadable or not a supported host's transcript.`;
    if (opened) sessions.push({ id: baseName(path).replace(/\.jsonl?(?:\.zstd)?$/i, ""), ...opened });
    else if (named.includes(path)) throw new Error(problem);
    else if (path.endsWith(".jsonl")) terminal.warn(`Skipped: ${problem}`);
  }
  if (sessions.length === 0) throw new Error(`there are no transcripts in ${quote(named.join(", "), 300)}.`);
  // A subagent is replayed with its parent.
  const subagents = new Set(
    sessions.flatMap(({ transcript }) => transcript.subagents(0).map(({ path }) => path)),
  );
  return sessions.filter(({ transcript }) => !subagents.has(transcript.path));
}
