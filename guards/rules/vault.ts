import { extensionOf } from "../shared/paths.ts";
import { list, text } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";

const notes = () => import("./vault/notes.ts");

export default defineGuard({
  id: "vault",
  summary: "Keeps the Markdown notes of a vault consistent.",
  details: `Checks a note before it is written, and reports together every fault that the edit would add:

1. Its front matter has a \`type\` with a template, and the fields that template requires.
2. \`status: done\` has a \`completed\` value, and \`status: in-progress\` a \`started\` one.
3. Its file name is lower case with hyphens.
4. A feature record's \`id\` is not another record's.
5. Each reference such as \`FR-042\` names a feature record.

A type's template is \`<type>.md\`, or the one whose own \`type\` matches. If its front matter has a \`required\` list,
those fields need values. Otherwise a note has to have each of the template's fields, which may be empty.

Templates, attachments, hidden folders and references in code are exempt. See
\`examples/vault/\` for a vault that also uses write-scope and locked files.`,
  mode: "on",
  selections: ["vault"],
  judgesDiffs: "history",
  options: {
    folder: text("vault/", "The vault, from the project's root."),
    templates: text("_templates/", "The folder of templates, from the project's root or from the vault."),
    features: text(
      "10_features/",
      "The folder of feature records, from the vault or from the project's root.",
    ),
    prefix: text("FR", "What a feature record's id has before its hyphen and number."),
    exempt: list(["attachments/", "_attachments/"], "Globs, from the vault, for files that are not notes."),
  },
  on: {
    async change(change, context) {
      if (extensionOf(change.path) === "md") return (await notes()).checkChange(change, context);
    },
    async move(move, context) {
      if (extensionOf(move.to) === "md") return (await notes()).checkMove(move, context);
    },
  },
});
