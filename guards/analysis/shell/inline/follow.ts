/** Turns what an inline script does into effects. */
import { baseName, joinPath } from "../../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../../shared/text.ts";
import { attempt } from "../../../shared/values.ts";
import { removePath, writeFile } from "../files.ts";
import { copyPath, movePath } from "../programs/copy.ts";
import { runInShell } from "../programs/shells.ts";
import { deeper, forked, movedTo, pathOf, type ProgramRun } from "../state.ts";
import { knownText, literal, UNKNOWN_STREAM } from "../streams.ts";
import { operationOf, type ScriptOperation, valueOf } from "./calls.ts";
import { Reader, type Value } from "./reader.ts";
import { type ScriptLanguage, type Token, tokenize } from "./tokens.ts";

/** A script with none of these words touches nothing, and need not be read. */
const MAY_HAVE_EFFECTS =
  /rm|remove|unlink|delete|rimraf|emptyDir|write|append|output|open|truncate|inplace|put_contents|File\.new|rename|replace|move|mv|copy|cp|system|subprocess|exec|spawn|passthru|Command|`/i;

/** `args` are the script's own arguments. */
export async function followInline(
  outer: ProgramRun,
  language: ScriptLanguage,
  script: string,
  args: string[],
): Promise<void> {
  if (!MAY_HAVE_EFFECTS.test(script)) return;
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
  // The script is read twice, since parameters and the variables of comprehensions are used before they get values.
  let operations: ScriptOperation[] = [];
  for (let reading = 0; reading < 2; reading++) {
    const place = forked(run);
    operations = [];
    reader.read((call) => {
      run.analysis.world.checkDeadline();
      const operation = operationOf(call, place);
      if (operation) operations.push(operation);
      if (operation?.kind === "chdir") place.scope.cwd = pathOf(place, operation.folder);
      return valueOf(call, place);
    });
    if (operations.length === 0) return;
  }

  const supplied = tokens.flatMap(({ kind, text }) => kind === "string" ? [text] : []).join("\n");
  const onlyWrites = operations.every(({ kind }) => kind === "write") && isKnown(script);
  const rewritten = onlyWrites ? await textsWritten(run, language, tokens) : undefined;
  if (rewritten) {
    for (const [path, text] of rewritten) writeFile(run, path, "overwrite", { ...literal(text), supplied });
  } else for (const operation of operations) await perform(run, operation, supplied);
}

/** What the script leaves in each file that it writes, when that can be worked out exactly. */
async function textsWritten(
  run: ProgramRun,
  language: ScriptLanguage,
  tokens: Token[],
): Promise<Map<string, string> | undefined> {
  const [{ Rewriter }, { notUnderstood }] = await Promise.all([
    import("./rewrite.ts"),
    import("./text-calls.ts"),
  ]);
  const written = new Map<string, string>();
  const rewriter = new Rewriter(tokens, language, {
    read(word) {
      run.analysis.world.checkDeadline();
      const path = pathOf(run, word);
      return written.get(path) ?? knownText(run.analysis.disk.open(path)) ?? notUnderstood();
    },
    write: (word, text) => void written.set(pathOf(run, word), text),
  });
  return attempt(() => {
    rewriter.run();
    return written;
  });
}

async function perform(run: ProgramRun, operation: ScriptOperation, supplied: string): Promise<void> {
  const { disk } = run.analysis;
  const known = (texts: string[]) => new Set(texts.filter((text) => !text.startsWith(UNKNOWN)));
  disk.spend("paths" in operation ? operation.paths.length : 1);
  switch (operation.kind) {
    case "chdir":
      run.scope.cwd = pathOf(run, operation.folder);
      return;
    case "run":
      if (operation.words.length > 0) {
        await run.invoke(operation.words, deeper(movedTo(run, operation.cwd), run.command.program));
      }
      return;
    case "shell":
      for (const script of known(operation.scripts)) await runInShell(script, movedTo(run, operation.cwd));
      return;
    case "remove":
      for (const path of known(operation.paths)) removePath(run, path, operation.recursive);
      return;
    case "write":
      for (const path of known(operation.paths)) {
        writeFile(run, path, operation.append ? "append" : "overwrite", { ...UNKNOWN_STREAM, supplied });
      }
      return;
    default:
      for (const path of known(operation.paths)) {
        const target = pathOf(run, operation.to);
        const to = disk.kind(target) === "folder" ? joinPath(target, baseName(path)) : target;
        await (operation.kind === "move" ? movePath : copyPath)(run, path, to);
      }
  }
}
