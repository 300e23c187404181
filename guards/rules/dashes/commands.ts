/** Which dashes in a shell call are written, rather than searched for or removed. */
import { resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import type { Command, Context, Script } from "../../guard.ts";
import { type Dash, firstDash } from "./forms.ts";

const SEARCHERS = /^(?:[efz]?grep|ugrep|rg|ag|ack|fd|find|select-string|findstr)$/i;
const GIT_SEARCHES = new Set(["grep", "log", "diff", "show"]);

/** In a script for sed, awk, Perl, Python and the like: the parts that say what to look for. */
const SOUGHT = [
  /\b[sy]([/|#,@!:])(?:\\.|(?!\1)[^\\\n]){0,200}\1/g,
  /(?<=^|[\s;{(~!])\/(?:\\.|[^\\/\n]){1,200}\//g,
  /\b(?:replace(?:All)?|g?sub|count|search|findall|includes|index)\(\s?[rb]?(["'])(?:(?!\1).){1,200}\1/g,
  /(["'])[^"'\n]{1,40}\1 (?:not )?in /g,
];
const INTERPRETERS = /^(?:g?sed|[gm]?awk|perl|ruby|python[\d.]*|node|deno|bun|php)$/;

export function dashInCall(script: Script, context: Context<unknown>): Dash | undefined {
  if (!firstDash(script.text)) return undefined;
  const commands = context.effects.filter((effect) => effect.kind === "command");
  // A write whose result is known is judged as a change, which can tell new dashes from old.
  const judged = new Set(
    context.effects.filter((effect) => effect.kind === "change")
      .filter((change) => firstDash(change.written) && change.after !== undefined)
      .map(({ origin }) => origin.by === "shell" && origin.command),
  );
  const searching = commands.some((command) => isSearch(command) || /^(?:g?sed|tr)$/.test(command.program));
  const texts = commands.filter((command) => !judged.has(command))
    // `grep "$(printf …)"` and `echo … | grep` print a dash only to search with it.
    .filter(({ program }) => !(searching && /^(?:printf|echo)$/.test(program)))
    .flatMap((command) => writtenBy(command, context));
  return firstDash([...texts, ...script.comments].join("\n"));
}

function isSearch({ program, args }: Command): boolean {
  return SEARCHERS.test(program) ||
    program === "git" && args.slice(0, 4).some((arg) => GIT_SEARCHES.has(arg));
}

function writtenBy(command: Command, { files }: Context<unknown>): string[] {
  const { program, args, cwd } = command;
  if (program === "" || isSearch(command) || program === "interlock" && args[0] === "explain") return [];
  if (program === "tr" || program === "sd") return args.filter((arg) => !/^--?[a-z]/i.test(arg)).slice(1, 2);

  const namesFile = (word: string) =>
    isKnown(cwd + word) && word.length < 256 && files.stat(resolvePath(cwd, word));
  const heredoc = command.inputs.length === 0 && command.text.includes("<<") ? command.stdin ?? "" : "";
  const texts = [...args.filter((arg) => firstDash(arg) && !namesFile(arg)), heredoc];
  if (!INTERPRETERS.test(program)) return texts;
  return texts.map((text) => SOUGHT.reduce((rest, sought) => rest.replace(sought, ""), text));
}
