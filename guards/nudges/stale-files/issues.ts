/** The issues in progress in `ait`, a local issue tracker for agents. */
import { ancestors, joinPath } from "../../shared/paths.ts";
import { quote } from "../../shared/text.ts";
import { asFields, asList, asText, parseJson } from "../../shared/values.ts";
import type { World } from "../../guard.ts";

/** Each as its id and title. Empty with no database at or above `cwd`, and on any failure. */
export async function issuesInProgress(
  cwd: string,
  timeoutMs: number,
  { files, run }: World,
): Promise<string[]> {
  const database = [...ancestors(cwd)].map((folder) => joinPath(folder, ".ait/ait.db")).find((path) =>
    files.stat(path)
  );
  if (!database) return [];
  const result = await run("ait", ["--db", database, "list", "--status", "in_progress"], { timeoutMs });
  if (result?.code !== 0) return [];
  const listing = parseJson(result.stdout);
  return asList(asFields(listing).issues ?? listing).map(asFields)
    .map(({ id, title }) => quote(`${asText(id) ?? ""} ${asText(title) ?? ""}`, 80)).filter(Boolean);
}
