/** Judges the hosts' own tools: those that read, those that search, and those that send their input away. */
import { findCredentials } from "../../analysis/credentials.ts";
import { Regex } from "../../analysis/shell/editing/regex.ts";
import type { Context, Finding, Search, ToolCall } from "../../guard.ts";
import { attempt } from "../../shared/values.ts";
import { objectionsTo } from "./objections.ts";
import { isSearched } from "./searches.ts";
import { contentOfFile, narrowed, type Secret } from "./sources.ts";

export async function judgeReading(path: string, context: Context): Promise<Finding[]> {
  const { secrets = [] } = await contentOfFile(path, context) ?? {};
  return await objectionsTo([{ to: "agent", secrets }], context);
}

/** The hosts' searching tools look into hidden files, and pass over those that git ignores. */
export async function judgeSearch(search: Search, files: string[], context: Context): Promise<Finding[]> {
  const selection = {
    folder: search.path,
    globs: search.glob ? [search.glob] : [],
    skipsHidden: false,
    skipsIgnored: true,
  };
  const secrets = [];
  for (const path of files) {
    const content = await contentOfFile(path, context);
    if (!content) continue;
    const shown = narrowed(content, attempt(() => matchingLines(content.text ?? "", search.pattern))).secrets;
    if (shown.length > 0 && (path === search.path || await isSearched(path, selection, context))) {
      secrets.push(...shown);
    }
  }
  return await objectionsTo([{ to: "agent", secrets }], context);
}

/** The search does not say whether it minds case, so it is taken not to. */
function matchingLines(text: string, pattern: string): string {
  const regex = new Regex(pattern.replace(/^\(\?i\)/, ""), "perl", "i");
  return text.split("\n").filter((line) => regex.find(line)).join("\n");
}

export async function judgePosting({ tool, input }: ToolCall, context: Context): Promise<Finding[]> {
  const secrets = textsIn(input).flatMap(findCredentials).filter(({ mayBe }) => !mayBe)
    .map(({ kind, value }): Secret => ({ from: "program", source: "", kind, value }));
  return await objectionsTo([{ to: "readers", program: tool, secrets }], context);
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
