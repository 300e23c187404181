/** Tells whether an edit could have left a stub. One that could not is never tokenized. */
import { changedSpan } from "../../analysis/source/texts.ts";

// These run on every edit of source. They are kept plain, as compiling those in patterns.ts takes milliseconds.
const ADMITS = /todo|fixme|implement|in (?:a|the) (?:real|full|complete)|production/;
const ELIDES =
  /(?:\/\/|#|\*).{0,200}(?:\.\.\.|…|(?:rest|remainder) of|unchanged|same|omitted|here|as is)|unsupported/;
/** A constant, where a statement or a function's value starts. */
const GIVES_CONSTANT =
  /(?:^ *|\t|[{:] |return |=> |\) = )(?:ok\(|some\(|\$)?(?:none|nil|null|undefined|true|false|pass|\.\.\.|[-\d.]+|["'].{0,100}["']|[[({@]+[\])}])[);]* *(?:$|[}#/]|, )/m;
const RETURNS_EMPTY =
  /return[ ;]*(?:$|\})|(?:new|default|empty\w*|of)\(\)|completedtask|fromresult|resolve\(|\w\{\}|vec!\[\]/m;
/** What an edit leaves on its lines when it only takes code away. */
const NO_STATEMENT = /^\s*(?:$|\}|end\b|#|\/[/*])|\{\s*\}/;

export function mayLoseCode(before: string, after: string): boolean {
  const { start, end } = changedSpan(before, after);
  const changed = after.slice(start, end).toLowerCase();
  if (before === "") return ADMITS.test(changed);
  return [NO_STATEMENT, ADMITS, ELIDES, GIVES_CONSTANT, RETURNS_EMPTY].some((cue) => cue.test(changed));
}
