/** Finds a project's past sessions, in every host. */
import { resolvePath } from "../guards/shared/paths.ts";
import type { World } from "../guards/guard.ts";
import type { StoredSession } from "./adapter.ts";
import { HOSTS } from "./hosts.ts";

export interface PastSession extends StoredSession {
  host: string;
  /** When its transcript was last written, in Unix milliseconds. */
  modified: number;
}

/** Those that began anywhere in the project, newest first. */
export async function listSessions(world: World): Promise<PastSession[]> {
  const { files, project } = world;
  const byHost = await Promise.all(
    Object.entries(HOSTS).map(async ([host, { transcripts }]) =>
      (await transcripts()).sessions(world)
        .filter(({ cwd }) => cwd && project.locate(files.real(resolvePath("/", cwd))))
        .map((session) => ({ ...session, host, modified: files.stat(session.path)?.modified ?? 0 }))
    ),
  );
  return byHost.flat().sort((a, b) => b.modified - a.modified);
}
