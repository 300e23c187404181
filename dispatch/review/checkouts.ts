/** The work trees that a turn can have changed: those noted at its start, and any that it went into. */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { type TurnRecord, writes } from "../../guards/analysis/situation/ownership/turn-calls.ts";
import type { Checkout } from "../../guards/analysis/situation/ownership/turn-start.ts";
import { joinPath, parentOf } from "../../guards/shared/paths.ts";
import { readReflogs } from "./status.ts";

export interface Baseline extends Checkout {
  /** False when the uncommitted work that it held at the start is not known. */
  exact: boolean;
}

export function topsVisited({ start, calls, input: { cwd, project, files } }: TurnRecord): string[] {
  const places = calls.all.filter(writes).flatMap((
    { paths, folders },
  ) => [...paths.map(parentOf), ...folders]);
  const folders = [...new Set([project.root, cwd, ...places])].filter((folder) => project.locate(folder));
  const noted = start.checkouts.map(({ top }) => top).filter((top) => repositoryTop(top, files) === top);
  return [...noted, ...folders.flatMap((folder) => repositoryTop(folder, files) ?? [])];
}

/** For a work tree that was not noted, the reflog tells where it stood. `wasClean` is known of some submodules. */
export async function baselineOf(
  top: string,
  head: string,
  wasClean: boolean,
  turn: TurnRecord,
): Promise<Baseline> {
  const { start, input } = turn;
  const noted = start.checkouts.find((checkout) => checkout.top === top);
  if (noted) return { ...noted, exact: true };

  const { moves } = await readReflogs(top, input);
  const earlier = moves.filter(({ time }, index) => time * 1000 < start.time || index === moves.length - 1);
  const link = input.files.stat(joinPath(top, ".git"));
  const isNewWorktree = link?.kind === "file" && link.modified >= start.time;
  const reflog = isNewWorktree ? Math.min(moves.length, 1) : earlier.length;
  const unknown = { recent: [], stashes: [], incoming: [], unlisted: [] };
  return {
    ...unknown,
    top,
    head: moves[moves.length - reflog]?.id ?? head,
    reflog,
    exact: wasClean || isNewWorktree,
  };
}
