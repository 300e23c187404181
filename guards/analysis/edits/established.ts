import type { Context, FileChange } from "../../guard.ts";

/**
 * What a file held before a change, less the session's own uncommitted work, which the agent is free to take
 * back. Asks git, so call it only once something has been found.
 */
export async function establishedText(
  { path, before, origin }: Pick<FileChange, "path" | "before" | "origin">,
  { git, situation }: Pick<Context, "git" | "situation">,
): Promise<string> {
  if (before === "" || origin.by === "diff" && origin.of === "history") return before;
  const committed = await git.committed(path);
  if (committed === undefined || committed === before) return before;
  const owner = await (await situation.ownership()).ofFile(path);
  return owner === "user" ? before : committed ?? "";
}
