/**
 * An agent can make a prompt appear: by starting a client of its own, or by scheduling one. No host says who wrote
 * a prompt, so the agent's own calls are the evidence.
 */
import type { Call, Command } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { fingerprint, isKnown } from "../../guards/shared/text.ts";
import { asFields } from "../../guards/shared/values.ts";
import type { Run } from "../hook/run.ts";

const LAUNCHES = "client-launches";
const SCAN_BYTES = 4 * MB;
const KEEP_MS = 24 * 60 * 60 * 1000;
/** After a launch whose prompt cannot be read, the first prompt within this time is taken to be its own. */
const UNREADABLE_MS = 2 * 60 * 1000;

interface Launch {
  /** Fingerprints of its arguments and its input. */
  texts: string[];
  unreadable: boolean;
  at: number;
}

/** Notes a command that starts an agent client. The new client has a session of its own, so all sessions share this. */
export async function noteLaunch({ args, stdin, script }: Command, { shared, world }: Run): Promise<void> {
  const texts = [...args, ...stdin === undefined ? [] : [stdin]];
  const isFed = stdin === undefined && /[|<]/.test(script.text);
  const launch = { texts: texts.map(digest), unreadable: isFed || !texts.every(isKnown), at: world.now() };
  await shared.update<Launch[]>(
    LAUNCHES,
    [],
    (all) => [...all.filter(({ at }) => launch.at - at < KEEP_MS), launch],
  );
}

export async function cameFromAnAgent(prompt: string, run: Run): Promise<boolean> {
  const { shared, world } = run;
  const launch = shared.read<Launch[]>(LAUNCHES, []).find(({ texts, unreadable, at }) =>
    texts.includes(digest(prompt)) || unreadable && world.now() - at < UNREADABLE_MS
  );
  if (launch) {
    // One launch explains one prompt, so the user can type the same words afterwards.
    await shared.update<Launch[]>(LAUNCHES, [], (all) => all.filter(({ at }) => at !== launch.at));
    return true;
  }
  return await someCall(
    0,
    run,
    ({ action, input }) => action.kind === "other" && asFields(input).prompt === prompt,
  );
}

/** Whether the agent put this text in a command, a file or a subagent's prompt since then. */
export function isInACall(text: string, since: number, run: Run): Promise<boolean> {
  const carries = new RegExp(`allow\\W{1,4}${text}\\b`, "i");
  return someCall(
    since,
    run,
    ({ action }) => action.kind !== "report" && carries.test(JSON.stringify(action)),
  );
}

async function someCall(since: number, { transcript }: Run, fits: (call: Call) => boolean): Promise<boolean> {
  const main = await transcript();
  for (const record of main ? [main, ...since > 0 ? main.subagents(since) : []] : []) {
    for (const entry of record.entries({ maxBytes: SCAN_BYTES, only: since > 0 ? undefined : ["other"] })) {
      if ((entry.at ?? since) < since) break;
      if (entry.kind === "call" && fits(entry.call)) return true;
    }
  }
  return false;
}

function digest(text: string): string {
  return fingerprint(text.trim());
}
