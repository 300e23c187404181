/** What a script such as `python -c "print(open('.env').read())"` prints, judged statement by statement. */

/** What a script reads and then prints. */
export interface Printed {
  /** Files, as the script spells them. */
  files: string[];
  variables: string[];
  /** The whole environment. */
  environment: boolean;
}

const PRINTS =
  /\b(?:p?print(?:f|ln|_r)?|puts|pp?(?= )|say|echo|var_dump|console\.\w+|stdout\.write|json\.dump(?=\())\b/;
const FILE =
  /\b(?:open|Path|read\w*|file_get_contents|load_file|dotenv_values|require|file)[( ] ?(?:[\w.]+\()?["']([^"'\n]+)["']/g;
const ENVIRONMENT = String.raw`(?:\bos\.environ|\b(?:process|Bun|Deno)\.env|[%$]?\b_?ENV\b|\bgetenv)`;
const VARIABLE = new RegExp(
  String.raw`${ENVIRONMENT}(?:(?:\.get|\.fetch)?[[({] ?["']?|\.)([A-Z_][A-Z\d_]*)\b`,
  "g",
);
const WHOLE = new RegExp(
  String.raw`${ENVIRONMENT}(?:\.(?:items|copy|values|to_h|toObject|inspect)\b|\(\)|(?![\w.[({]))`,
);
/** The statement makes names, a size or a yes-or-no of what it reads. */
const SUMMARY =
  /\b(?:len|bool|Boolean|keys|sorted|list|sha\d+|createHash|typeof|isset|defined)\b|\.(?:length|size|includes|startswith)\b|!!|["'] (?:not )?in |is (?:not )?None|[!=]==? |\)\[0\]|\[0?:\d\]|slice\(0, ?\d\)|["'] if | \? ["']/;
/** The statement hands what it reads to a client, and keeps only the answer. */
const USE =
  /\b(?:requests|httpx|axios|urlopen|Request|fetch|connect|\w*Client|subprocess|exec\w*|sign|encode)\b|\bnew [A-Z]|= ?[A-Z]\w+\((?<!Path\()/;
const BINDING =
  /^\s*(?:(?:const|let|var|my) )?\$?(\w+) ?=(?!=)|\bas (\w+)|\bfor \(?(?:const )?\[?([\w, ]+?)\]? (?:in|of) /g;

/** `printsResult` is for `node -p`, which prints the value of its last statement. */
export function printedBy(script: string, printsResult: boolean): Printed {
  const bound = new Map<string, Printed>();
  const printed: Printed[] = [];
  const statements = script.split(/[;\n]/).filter((statement) => statement.trim() && statement.length < 1000);
  for (const [index, statement] of statements.entries()) {
    if (SUMMARY.test(statement) || USE.test(statement)) continue;
    const names =
      statement.replace(/(?<!f)(["'])(?:(?!\1).)*\1/g, "").match(/(?<![.\w])\w+\b(?!\[|\.get\b)/g) ?? [];
    const read = merged([readBy(statement), ...names.flatMap((name) => bound.get(name) ?? [])]);
    if (PRINTS.test(statement) || printsResult && index === statements.length - 1) printed.push(read);
    for (const [, ...groups] of statement.matchAll(BINDING)) {
      for (const name of groups.join("").split(/[, ]+/)) bound.set(name, read);
    }
  }
  return merged(printed);
}

function readBy(statement: string): Printed {
  const captured = (pattern: RegExp) => [...statement.matchAll(pattern)].map(([, text]) => text);
  const withoutText = statement.replace(/(["'])(?:(?!\1).)*\1/g, "''");
  return { files: captured(FILE), variables: captured(VARIABLE), environment: WHOLE.test(withoutText) };
}

function merged(all: Printed[]): Printed {
  return {
    files: [...new Set(all.flatMap(({ files }) => files))],
    variables: [...new Set(all.flatMap(({ variables }) => variables))],
    environment: all.some(({ environment }) => environment),
  };
}
