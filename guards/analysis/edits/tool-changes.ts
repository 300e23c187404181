/** The file change that an editing tool's call would make. */
import type { Action, FileChange, World } from "../../guard.ts";
import { type ChangePlan, planChange } from "./changes.ts";
import { applyEdits, insertLines } from "./edits.ts";
import { editNotebook } from "./notebook-edits.ts";
import { resolvePath } from "../../shared/paths.ts";
import { normalizeText } from "../../shared/text.ts";

type Editing = Extract<Action, { kind: "write" | "edit" | "insert" | "notebook" }>;

export function changeBy(action: Editing, cwd: string, { files, home }: World): FileChange {
  const { written, result } = planOf(action);
  return planChange(files, {
    spelled: resolvePath(cwd, action.path, home),
    how: action.kind === "write" ? "overwrite" : "edit",
    written: normalizeText(written),
    result,
    origin: { by: "tool" },
  });
}

function planOf(action: Editing): Pick<ChangePlan, "written" | "result"> {
  switch (action.kind) {
    case "write":
      return { written: action.content, result: () => action.content };
    case "edit":
      return {
        written: action.replacements.map((replacement) => replacement.new).join("\n"),
        result: (before) => applyEdits(before(), action),
      };
    case "insert":
      return {
        written: action.text,
        result: (before) => insertLines(before(), action.afterLine, action.text),
      };
    case "notebook":
      return { written: action.source, result: (before) => editNotebook(before(), action) };
  }
}
