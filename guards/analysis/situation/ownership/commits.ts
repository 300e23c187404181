/** Whose work a commit or a stash is. */
import type { Owner } from "../../../guard.ts";
import { filesOfCommit, unstashed } from "./files.ts";
import type { TurnRecord } from "./turn-calls.ts";
import type { CommittingTurn } from "./turn-start.ts";

const COMMITTING = ["commit", "stash", "merge", "revert"];

/** It goes by the author's date, which survives a rebase and an amendment. */
export async function ownerOfCommit(id: string, turn: TurnRecord): Promise<Owner> {
  const { start, input } = turn;
  const top = start.checkouts[0]?.top ?? input.project.root;
  const second = Number(await input.git.run(["log", "-1", "--format=%at", id, "--"], { cwd: top }));
  const present = await asCommittingTurn(turn, Infinity);
  const made = [...present, ...start.committing].find(({ from, to, known }) =>
    second >= Math.floor(from / 1000) && second * 1000 <= to && !known.includes(id)
  );
  if (!made) return "user";
  const held = await filesOfCommit(id, top, input);
  if (held.some(([, path]) => made.usersFiles.includes(path))) return "user";
  return present.includes(made) ? "turn" : "session";
}

/** None if the agent made no commit or stash. */
export async function asCommittingTurn(turn: TurnRecord, to: number): Promise<CommittingTurn[]> {
  const { start: { time, checkouts, dirty, owned }, calls } = turn;
  const first = calls.all.find(({ git }) => git.some((name) => COMMITTING.includes(name)));
  if (!first) return [];
  return [{
    from: first.at ?? time,
    to,
    known: checkouts.flatMap(({ head, stashes, recent }) => [head, ...stashes, ...recent]),
    usersFiles: [...Object.keys(dirty).filter((path) => !(path in owned)), ...(await unstashed(turn)).keys()],
  }];
}
