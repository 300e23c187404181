/** Pairs removed files with added ones. Git cannot: it does not look at untracked files. */
import { baseName } from "../../guards/shared/paths.ts";

/** One file's change. Null stands for no file. */
export interface ChangedFile {
  path: string;
  /** Its earlier path, when it was renamed. */
  from?: string;
  before: string | null;
  after: string | null;
  /** Its last committed text, which differs from `before` when there was uncommitted work. */
  committed: string | null;
  /** Its text on the other side of a merge. What that side already had is not this change's doing. */
  theirs?: string | null;
}

/** A line that this many added files share says nothing about any of them, and would make the search quadratic. */
const COMMONPLACE = 30;

/** As in git, two files are one when half of their lines are the same. */
export function pairRenames(changed: ChangedFile[]): ChangedFile[] {
  const removed = changed.filter(({ after }) => after === null);
  if (removed.length === 0) return changed;

  const added = new Map(
    changed.filter(({ before }) => before === null).map((file) => [file, linesOf(file.after)]),
  );
  const holders = new Map<string, ChangedFile[]>();
  for (const [file, lines] of added) {
    for (const line of [...lines, `name ${baseName(file.path)}`, `text ${file.after}`]) {
      if (!holders.get(line)?.push(file)) holders.set(line, [file]);
    }
  }

  const pairs = removed.flatMap((old) => {
    const lines = linesOf(old.before);
    const lists = [...lines, `name ${baseName(old.path)}`].map((line) => holders.get(line) ?? []);
    const twin = holders.get(`text ${old.before}`)?.pop();
    const candidates = new Set([
      ...twin ? [twin] : [],
      ...lists.filter(({ length }) => length <= COMMONPLACE).flat(),
    ]);
    return [...candidates].map((fresh) => ({ old, fresh, likeness: likeness(lines, added.get(fresh)!) }));
  });

  const origins = new Map<ChangedFile, ChangedFile>();
  const paired = new Set<ChangedFile>();
  for (
    const { old, fresh } of pairs.filter((pair) => pair.likeness >= 0.5).sort((a, b) =>
      b.likeness - a.likeness
    )
  ) {
    if (paired.has(old) || origins.has(fresh)) continue;
    paired.add(old);
    origins.set(fresh, old);
  }
  return changed.filter((file) => !paired.has(file)).map((file) => {
    const old = origins.get(file);
    return old ? { ...old, path: file.path, from: old.path, after: file.after } : file;
  });
}

function linesOf(text: string | null): Set<string> {
  return new Set((text ?? "").split("\n").map((line) => line.trim()).filter(Boolean));
}

function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const line of a) shared += Number(b.has(line));
  return a.size + b.size === 0 ? 1 : shared / Math.max(a.size, b.size);
}
