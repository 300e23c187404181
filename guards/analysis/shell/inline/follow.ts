/** Turns what an inline script does into effects. The text that it writes is never worked out. */
import { baseName, joinPath } from "../../../shared/paths.ts";
import { UNKNOWN } from "../../../shared/text.ts";
import { removePath, writeFile } from "../files.ts";
import { invoke } from "../invoke.ts";
import { copyPath, movePath } from "../programs/copy.ts";
import { runInShell } from "../programs/shells.ts";
import { deeper, forked, movedTo, pathOf, type Run } from "../state.ts";
import { UNKNOWN_STREAM } from "../streams.ts";
import { type Deed, deedOf, valueOf } from "./calls.ts";
import { Reader, type Value } from "./reader.ts";
import { type Language, tokenize } from "./tokens.ts";

/** A script with none of these words touches nothing, and need not be read. */
const TELLTALE =
  /rm|remove|unlink|delete|rimraf|emptyDir|write|append|output|open|truncate|inplace|put_contents|File\.new|rename|replace|move|mv|copy|cp|system|subprocess|exec|spawn|passthru|Command|`/i;

/** `args` are the script's own arguments. */
export async function followInline(
  outer: Run,
  language: Language,
  script: string,
  args: string[],
): Promise<void> {
  if (!TELLTALE.test(script)) return;
  const run = { ...forked(outer), stdin: UNKNOWN_STREAM };
  for (const [name, value] of Object.entries(run.env)) run.scope.variables.set(name, [value]);
  const listOf = (texts: string[]): Value => ({ texts, items: texts.map((text) => ({ texts: [text] })) });
  const variables = new Map(
    ["sys.argv", "process.argv", "$argv"].map((name) => [name, listOf([UNKNOWN, ...args])]),
  );
  for (const name of ["ARGV", "$ARGV", "Deno.args"]) variables.set(name, listOf(args));

  const { tokens, comments } = tokenize(script, language, run.analysis.world.checkDeadline);
  for (const comment of comments) run.analysis.script.comments.push(comment);
  const reader = new Reader(tokens, language, variables);
  // The first reading learns what is used before it is bound: parameters, and the variable of a comprehension.
  let deeds: Deed[] = [];
  for (let reading = 0; reading < 2; reading++) {
    const place = forked(run);
    deeds = [];
    reader.read((call) => {
      run.analysis.world.checkDeadline();
      const deed = deedOf(call, place);
      if (deed) deeds.push(deed);
      if (deed?.kind === "chdir") place.scope.cwd = pathOf(place, deed.folder);
      return valueOf(call, place);
    });
    if (deeds.length === 0) return;
  }

  const supplied = tokens.flatMap(({ kind, text }) => kind === "string" ? [text] : []).join("\n");
  for (const deed of deeds) await perform(run, deed, supplied);
}

async function perform(run: Run, deed: Deed, supplied: string): Promise<void> {
  const { disk } = run.analysis;
  const known = (texts: string[]) => new Set(texts.filter((text) => !text.startsWith(UNKNOWN)));
  disk.spend("paths" in deed ? deed.paths.length : 1);
  switch (deed.kind) {
    case "chdir":
      run.scope.cwd = pathOf(run, deed.folder);
      return;
    case "run":
      if (deed.words.length > 0) {
        await invoke(deed.words, deeper(movedTo(run, deed.cwd), run.command.program));
      }
      return;
    case "shell":
      for (const script of known(deed.scripts)) await runInShell(script, movedTo(run, deed.cwd));
      return;
    case "remove":
      for (const path of known(deed.paths)) removePath(run, path, deed.recursive);
      return;
    case "write":
      for (const path of known(deed.paths)) {
        writeFile(run, path, deed.append ? "append" : "overwrite", { ...UNKNOWN_STREAM, supplied });
      }
      return;
    default:
      for (const path of known(deed.paths)) {
        const target = pathOf(run, deed.to);
        const to = disk.kind(target) === "folder" ? joinPath(target, baseName(path)) : target;
        await (deed.kind === "move" ? movePath : copyPath)(run, path, to);
      }
  }
}
