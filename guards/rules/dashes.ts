import { readableSides } from "../analysis/edits/changes.ts";
import { kindOf } from "../analysis/files/classify.ts";
import { lineFinder } from "../shared/text.ts";
import { defineGuard, type Finding } from "../guard.ts";
import { dashInCall } from "./dashes/commands.ts";
import { type Dash, firstDash, newDashes } from "./dashes/forms.ts";

const HINT =
  "Use a hyphen, or reword the sentence. For the user, not the agent: to clean a whole tree, run " +
  String
    .raw`git grep -lIz '' | xargs -0 perl -pi -e 's/\xE2\x80[\x92-\x95]|\xE2\xB8[\xBA\xBB]|\xEF\xB8[\xB1\xB2]/-/g'`;

export default defineGuard({
  id: "dashes",
  summary: "Blocks long dashes in edits and commands.",
  details: `Blocks a new figure, en or em dash, horizontal bar, two-em or three-em dash, or vertical en or em
dash, in any edit or shell command. It also knows their disguises: HTML entities, the string escapes of common
languages and of CSS, UTF-8 bytes as escapes, and calls such as \`chr()\` on the code point.

The hyphen and the minus sign pass, as do dashes that the file already has, and commands that search for dashes
or replace them. A dash built by arithmetic or from base64 is not seen.`,
  mode: "on",
  selections: [],
  judgesDiffs: "history",
  on: {
    change(change, context) {
      const { path, written, how } = change;
      if (!firstDash(written) || kindOf(path, context) === "derived") return;
      const { before, after } = readableSides(change, context.files);
      // What an in-place edit supplies may be the very dash that it removes. Its command is judged instead.
      const text = after ?? (how === "edit" && change.origin.by === "shell" ? "" : written);
      const lineAt = after === undefined ? undefined : lineFinder(text);
      return newDashes(before, text, context.checkDeadline).map((dash) => ({
        ...objection(dash),
        path,
        line: lineAt?.(dash.offset),
      }));
    },
    script(script, context) {
      const dash = dashInCall(script, context);
      return dash && objection(dash);
    },
  },
});

function objection({ name, disguise }: Dash): Finding {
  return {
    kind: "objection",
    grade: "block",
    message: `This adds ${name}${disguise ? `, written as ${disguise}` : ""}.`,
    hint: HINT,
  };
}
