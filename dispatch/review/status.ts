/** The state of a work tree, from a single `git status`. */
import type { World } from "../../guards/guard.ts";

export interface Status {
  /** "" before the first commit. */
  head: string;
  /** The paths, from the repository's top, that differ from HEAD or are untracked. */
  dirty: string[];
}

/** How many fields stand before the path in each kind of record. */
const FIELDS: Record<string, number> = { "1": 8, u: 10, "?": 1 };

/** Covers `folder` and what is under it. Undefined when git cannot say. */
export async function readStatus({ git }: World, folder: string): Promise<Status | undefined> {
  const flags = [
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    "--ignore-submodules",
    "--untracked-files=all",
  ];
  const output = await git.run(["status", "--porcelain=v2", "-z", ...flags, "--", "."], { cwd: folder });
  if (output === undefined) return undefined;
  const records = output.split("\0").filter((record) => record[0] in FIELDS);
  return {
    head: /^# branch\.oid (\w+)/.exec(output)?.[1] ?? "",
    dirty: records.map((record) => record.split(" ").slice(FIELDS[record[0]]).join(" ")),
  };
}
