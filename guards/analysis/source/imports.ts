/**
 * The names that a file imports, and what each stands for.
 *
 *     from pytest import skip as later   →   later: pytest.skip
 *     import * as v from "vitest"        →   v: vitest.*
 */
import { memoizeWeak } from "../../shared/memoize.ts";
import type { Language } from "../files/languages.ts";
import type { Source } from "./lexer/tokenize.ts";

export interface Import {
  /** The name in this file. `*` when all of a module's names come in. */
  local: string;
  /** The module's parts, then the name in it. That is `*` for a JavaScript namespace. */
  path: string[];
}

/** A global pattern for one kind of statement, and a reader of its groups. */
type ImportForm = [pattern: RegExp, read: (...groups: string[]) => Import[]];

export const importsIn = memoizeWeak((source: Source): Import[] =>
  FORMS[source.language].flatMap(([pattern, read]) =>
    [...source.uncommented.matchAll(pattern)]
      .filter((match) => source.code.startsWith(match[0].slice(0, 3), match.index))
      .flatMap(([, ...groups]) => read(...groups))
  )
);

function partsOf(name: string): string[] {
  return name.match(/[\w$*-]+/g) ?? [];
}

/** `a, b.c as d`, or JavaScript's `a, b: c`. */
function listed(module: string, list: string): Import[] {
  return list.split(",").flatMap((item) => {
    const [name, alias] = item.trim().replace(/^type /, "").split(/\s+as\s+|(?<!:):\s*(?!:)/);
    const path = [...partsOf(module), ...partsOf(name).filter((part) => part !== "self")];
    return name ? [{ local: alias?.trim() ?? path.at(-1) ?? "", path }] : [];
  });
}

/** `main, * as all, { a as b }`. */
function bindings(clause: string, specifier: string): Import[] {
  const module = specifier.replace(/\/strict$|@[\d^~].*|\.[cm]?[jt]sx?$/, "");
  const [, main, all, list = ""] = /^(?:type )?([\w$]+)?[,\s]*(?:\* as ([\w$]+)|\{([^]*)\})?/.exec(clause)!;
  return [
    ...main ? [{ local: main, path: partsOf(module) }] : [],
    ...all ? [{ local: all, path: [...partsOf(module), "*"] }] : [],
    ...listed(module, list),
  ];
}

function goPackages(specs: string): Import[] {
  return [...specs.matchAll(/(?:([\w.]+) +)?"([^"\n]*)"/g)].map(([, alias, name]) => {
    const path = partsOf(name.replace(/\/v\d+$/, ""));
    return alias === "." ? { local: "*", path: [...path, "*"] } : { local: alias ?? path.at(-1) ?? "", path };
  });
}

const JVM: ImportForm[] = [[/^import +(?:static +)?([\w.*]+(?: as \w+)?)/gm, (name) => listed("", name)]];

/** `use a::b as c;` and `use a::{b, c as d};`. */
const USE: ImportForm[] = [[
  /\buse +(?:function +)?(?:([\w:\\]+)\{([^{};]{1,2000})\}|([\w:\\*]+(?: as \w+)?));/g,
  (module, list, name) => listed(module ?? "", list ?? name),
]];

const FORMS: Record<Language, ImportForm[]> = {
  javascript: [
    [
      /\bimport\s([\w$\s,*{}]{1,2000}?)\sfrom\s*["']([^"'\n]+)/g,
      (clause, module) => bindings(clause.trim(), module),
    ],
    [
      /\b(?:const|let|var) ([\w$]+|\{[^{}]{1,2000}\}) = (?:require|await import)\(["']([^"'\n]+)["']\)(?!\.)/g,
      bindings,
    ],
    [/\b(?:const|let|var) \{([^{}]{1,2000})\} = ([\w$.]+);?$/gm, (list, owner) => listed(owner, list)],
  ],
  python: [
    [
      /\bfrom +([\w.]+) +import +(?:\(([^()]{1,4000})\)|(.+))/g,
      (module, list, line) => listed(module, list ?? line),
    ],
    [/\bimport(?<=^[ \t]{0,80}import) +(.+)/gm, (list) => listed("", list)],
  ],
  go: [[/^import +(\([^()]{1,8000}\)|.+)/gm, goPackages]],
  rust: USE,
  php: USE,
  java: JVM,
  kotlin: JVM,
  csharp: [
    [/\busing +static +([\w.]+);/g, (type) => listed(type, "*")],
    [/\busing +(\w+) *= *([\w.]+);/g, (local, name) => [{ local, path: partsOf(name) }]],
  ],
  ruby: [],
  powershell: [],
};
