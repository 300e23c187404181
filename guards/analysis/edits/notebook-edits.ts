/** The text of a Jupyter notebook after an edit of one cell. */
import type { Action } from "../../guard.ts";
import { asFields, asList, parseJson } from "../../shared/values.ts";

export function editNotebook(text: string, action: Extract<Action, { kind: "notebook" }>): string {
  const notebook = asFields(parseJson(text));
  const cells = asList(notebook.cells).map(asFields);
  const source = action.source.split(/(?<=\n)/);
  const byId = cells.findIndex((cell) => cell.id !== undefined && cell.id === action.cellId);
  // Cells with no id of their own are named by position.
  const at = byId >= 0 ? byId : Number(/^cell-(\d+)$/.exec(action.cellId ?? "")?.[1] ?? -1);

  if (action.edit === "delete") cells.splice(at, at < 0 ? 0 : 1);
  else if (action.edit === "replace" && cells[at]) cells[at] = { ...cells[at], source };
  else cells.splice(at + 1, 0, { cell_type: "code", metadata: {}, source });
  return `${JSON.stringify({ ...notebook, cells }, null, 1)}\n`;
}
