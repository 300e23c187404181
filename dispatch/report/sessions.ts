/** Picks the sessions to report on, from the log, the receipts and the hosts' own transcripts. */
import { listSessions } from "../../adapters/sessions.ts";
import type { World } from "../../guards/guard.ts";
import { isInside, joinPath } from "../../guards/shared/paths.ts";
import { listSome, quote } from "../../guards/shared/text.ts";
import { type LoggedSession, loggedSessions } from "./logged.ts";

export interface KnownSession extends LoggedSession {
  /** When it was last active, in Unix milliseconds. */
  last: number;
}

/** With an id or its start: that session. Otherwise this project's sessions since then, or its last one. */
export async function pickSessions(
  { id, since }: { id?: string; since?: number },
  world: World,
): Promise<KnownSession[]> {
  const all = await knownSessions(world);
  if (id !== undefined) {
    const exact = all.filter((session) => session.id === id);
    const named = exact.length > 0 ? exact : all.filter((session) => session.id.startsWith(id));
    if (named.length === 0) {
      throw new Error(`There is no session "${quote(id)}" in the log or in this project.`);
    }
    if (named.length > 1) {
      throw new Error(`Several sessions start so: ${listSome(named.map(({ id }) => quote(id)))}.`);
    }
    return named;
  }
  const { project } = world;
  const own = all.filter(({ root }) => root && (project.locate(root) || isInside(root, project.root)));
  // The logs of version 0.1 do not say which project a session was in.
  const candidates = own.length > 0 ? own : all.filter(({ root, lines }) => !root && lines.length > 0);
  return since === undefined ? candidates.slice(-1) : candidates.filter(({ last }) => last >= since);
}

/** Oldest first. */
async function knownSessions(world: World): Promise<KnownSession[]> {
  const byId = new Map<string, KnownSession>();
  for (const { name: id, kind } of world.files.list(joinPath(world.interlockHome, "receipts"))) {
    if (kind === "folder") byId.set(id, { id, lines: [], last: 0 });
  }
  for (const session of loggedSessions(world)) {
    byId.set(session.id, { ...session, last: Date.parse(session.lines.at(-1)!.time) });
  }
  for (const { id, host, path, modified } of await listSessions(world)) {
    const logged: KnownSession = byId.get(id) ?? { id, lines: [], last: 0 };
    const root = logged.root ?? world.project.root;
    byId.set(id, { ...logged, root, host, transcript: path, last: logged.last || modified });
  }
  return [...byId.values()].sort((a, b) => a.last - b.last);
}
