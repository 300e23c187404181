/** `str_replace_editor`, the one tool for viewing and changing files that several hosts give their models. */
import { asText, type Fields, lookUp } from "../guards/shared/values.ts";
import type { Action } from "../guards/guard.ts";
import { requiredText } from "./adapter.ts";

const COMMANDS: Record<string, (path: string, input: Fields) => Action> = {
  view: (path) => ({ kind: "read", path }),
  create: (path, input) => ({ kind: "write", path, content: requiredText(input, "file_text") }),
  str_replace: (path, input) => ({
    kind: "edit",
    path,
    replacements: [{ old: requiredText(input, "old_str"), new: asText(input.new_str) ?? "", all: false }],
    looseness: "quotes",
  }),
  insert: (path, input) => ({
    kind: "insert",
    path,
    afterLine: Number(input.insert_line) || 0,
    text: requiredText(input, "new_str"),
  }),
};

export function editorAction(command: string, path: string, input: Fields): Action {
  return lookUp(COMMANDS, command)?.(path, input) ?? { kind: "other" };
}
