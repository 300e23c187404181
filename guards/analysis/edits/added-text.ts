/** Reads what a patch from git adds to each file, without reading the files whole. */
import { joinPath } from "../../shared/paths.ts";
import { parseJson } from "../../shared/values.ts";

/** The options that make `git diff` and `git log -p` print what `readPatch` expects, whatever the user's settings. */
export const PATCH_OPTIONS = [
  ..."-U0 -M --no-color --no-ext-diff --no-textconv --no-relative --ignore-submodules".split(" "),
  ..."--src-prefix=a/ --dst-prefix=b/ --inter-hunk-context=0".split(" "),
];

export interface AddedText {
  path: string;
  /** The added lines at their own line numbers, with empty lines between them. */
  text: string;
  /** The lines that went. */
  before: string;
}

/** `@@ -2 +2 @@`, `-a`, `+b` gives the text "\nb" and the before "a". A log has an entry for each commit of a file. */
export function readPatch(patch: string, root: string): AddedText[] {
  return patch.split(/^diff --git /m).flatMap((section) => {
    const [header, ...hunks] = section.split(/^@@ -[\d,]+ \+/m);
    const [, spelled] = /^\+\+\+ ("?b\/.*?)\t?$/m.exec(header) ?? [];
    if (spelled === undefined) return [];
    const added: string[] = [];
    const removed: string[] = [];
    for (const hunk of hunks) {
      let line = parseInt(hunk) - 1;
      for (const row of hunk.split(/\r?\n/).slice(1)) {
        if (row.startsWith("+")) added[line++] = row.slice(1);
        if (row.startsWith("-")) removed.push(row.slice(1));
      }
    }
    return {
      path: joinPath(root, unquoted(spelled).slice(2)),
      text: added.join("\n"),
      before: removed.join("\n"),
    };
  });
}

/** Git puts an unusual name in quotes, with each byte beyond ASCII in octal. */
function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  const decoded = name.replace(/(?:\\[23][0-7]{2})+/g, (run) => {
    return new TextDecoder().decode(Uint8Array.from(run.split("\\").slice(1), (byte) => parseInt(byte, 8)));
  });
  return String(parseJson(decoded) ?? decoded.slice(1, -1));
}
