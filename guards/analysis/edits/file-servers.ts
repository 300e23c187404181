/** What the tools of MCP file servers do, in the terms of a host's own tools. */
import type { Action } from "../../guard.ts";
import { asFields, asList, asText, type Fields } from "../../shared/values.ts";

/** By the end of the tool's name. The servers are the reference one, Desktop Commander, Serena and JetBrains'. */
const TOOLS: [name: RegExp, actions: (input: Fields) => Action[]][] = [
  [/(?:write|create(?:_text|_new)?)_file$/, write],
  [/edit_(?:file|block)$|replace_text_in_file$/, edit],
  [
    /read(?:_text|_multiple)?_files?$|get_file_text_by_path$/,
    (input) => pathsIn(input).map((path) => ({ kind: "read", path })),
  ],
];

/** Empty for any other tool. */
export function fileActionsOf(tool: string, input: unknown): Action[] {
  return TOOLS.find(([name]) => name.test(tool))?.[1](asFields(input)) ?? [];
}

/** A relative `path` starts from the server's own folder, which may be on another machine, and is left out. */
function pathsIn({ path, file_path, paths, relative_path, pathInProject }: Fields): string[] {
  const texts = (...values: unknown[]) => values.flatMap((value) => asText(value) ?? []);
  const absolute = texts(path, file_path, ...asList(paths)).filter((text) =>
    /^(?:[~/\\]|[A-Za-z]:)/.test(text)
  );
  return [...absolute, ...texts(relative_path, pathInProject)];
}

function write(input: Fields): Action[] {
  const content = asText(input.content ?? input.text);
  if (content === undefined) return [];
  return pathsIn(input).map((path) =>
    input.mode === "append"
      ? { kind: "insert", path, afterLine: Infinity, text: content }
      : { kind: "write", path, content }
  );
}

function edit(input: Fields): Action[] {
  if (input.dryRun) return [];
  const replacements = (input.edits ? asList(input.edits) : [input]).map(asFields).map((one) => ({
    old: asText(one.oldText ?? one.old_string) ?? "",
    new: asText(one.newText ?? one.new_string) ?? "",
    all: one.replaceAll === true,
  })).filter(({ old }) => old !== "");
  return replacements.length === 0
    ? []
    : pathsIn(input).map((path) => ({ kind: "edit", path, replacements, looseness: "spacing" }));
}
