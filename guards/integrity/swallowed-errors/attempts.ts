/** What kind of work a handler guards, judged by the names of its calls. */
import type { Handler } from "../../analysis/source/handlers.ts";
import { oneLineText } from "../../analysis/source/handlers/handler.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";

/** The code whose errors a handler gets, joined into one line. */
export interface Attempt {
  code: string;
  /** The same code if it is a single statement, otherwise an empty string. */
  statement: string;
}

/** Calls that ask whether something is there. Their failure is the answer "no". */
const ASKS = anyOf([
  /\b(?:l?stat|access|realpath|readlink|exists|which|LookPath|EvalSymlinks|require(?:\.resolve)?|import)(?:Sync)?\(/i,
  /\b(?:import_module|find_spec|Class\.forName|new (?:URL|RegExp))\(|\b(?:Get-\w+|Test-\w+|Resolve-Path|gcm) /,
  /\b(?:binary_search\w*|compare_exchange\w*|try_(?:recv|lock)|strip_prefix|downcast\w*|env::var)\b/,
]);

/** Calls that turn text into a value. */
const CONVERTS = anyOf([
  /\b(?:int|float|Decimal|UUID|Integer|Float|BigInt|strptime|fromisoformat|valueOf|decodeURI\w*|loads|literal_eval)\(/,
  /\b(?:[pP]arse(?:Int|Long|Double|Float|Bool)?|Atoi|to(?:Int|Long|Double)|json_decode|Unmarshal|from_str)\(/,
]);

const READS_FILE =
  /\b(?:read_?(?:(?:Text)?File|dir|text|bytes|to_string|AllText)(?:Sync)?|listdir|scandir|glob|json\.load|safe_load)\(/i;

/** A call whose name starts with one of these changes something, or reaches another machine. */
const ACTS =
  /(?<![a-z])(?:[sS]ave|[wW]rite|[pP]ut|[pP]ost|[sS]end|[sS]tore|[iI]nsert|[uU]pdate|[uU]psert|[dD]elete|[rR]emove|rm|unlink|[rR]ename|[cC]opy|[mM]kdir|[cC]reate|[cC]ommit|[eE]xec|[rR]un|[fF]etch|[pP]ublish|[uU]pload|[cC]harge|dump)(?:[A-Z_]\w*|ute)?!?\(/;

/** Letting go of a resource, whose failure is commonly ignored wherever it stands. */
const RELEASES =
  /\b(?:close|aclose|dispose|disconnect|cancel|abort|kill|terminate|destroy|rollback|release|unsubscribe)(?:Async|Sync)?(?:\([^()]*\))?;?$/i;

const REMOVES =
  /\b(?:rm(?:dir|tree|_\w+)?|unlink|remove\w*|delete\w*|clean_?up\w*|stop|shutdown)(?:Sync)?\(|\bRemove-Item\b/i;

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), patterns[0].flags);
}

export function attemptOf(source: Source, { attempt }: Handler): Attempt {
  const code = oneLineText(source.code, attempt);
  if (attempt.end - attempt.start > 1000) return { code, statement: "" };
  let flat = source.code.slice(attempt.start, attempt.end).trim();
  for (let depth = 0; depth < 4; depth++) flat = flat.replace(/[([{][^()[\]{}]*[)\]}]/g, "");
  return { code, statement: /;.|\n(?!\s*\.)/s.test(flat) ? "" : code };
}

export function onlyAsks({ statement }: Attempt): boolean {
  return ASKS.test(statement) && !ACTS.test(statement);
}

export function onlyConverts({ statement }: Attempt): boolean {
  return CONVERTS.test(statement) && !ACTS.test(statement);
}

export function onlyReads({ code }: Attempt): boolean {
  return [ASKS, CONVERTS, READS_FILE].some((calls) => calls.test(code)) && !ACTS.test(code);
}

export function releases({ statement }: Attempt): boolean {
  return RELEASES.test(statement);
}

export function removes({ code }: Attempt): boolean {
  return REMOVES.test(code) && !ACTS.test(code.replace(new RegExp(REMOVES, "gi"), ""));
}
