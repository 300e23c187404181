/** The comments and attributes that tell a linter, type checker or coverage tool to look away. */
import { multisetDifference } from "../../shared/collections.ts";
import type { Language } from "../files/languages.ts";
import type { Source, Span } from "./lexer/tokenize.ts";
import { skipSpace, skipSpaceBack } from "./spans.ts";

export interface Suppression extends Span {
  /** As it is written, without its reason. */
  text: string;
  /** `local` is a line, a declaration, or a stretch that ends with the checker switched on again. */
  reach: "file" | "local";
  silences: "checker" | "coverage";
  /** Empty when it silences every rule. */
  rules: string[];
  /** What else its line says, in comments or in the attribute. */
  reason: string;
}

interface Form {
  /** Its first group, if it has one, is the list of rules. */
  pattern: RegExp;
  reach: Suppression["reach"];
  /** It reaches to the end of the file, unless it follows code on its line or this stands further down. */
  until?: RegExp;
  /** It is code, and not a comment. */
  attribute?: boolean;
  coverage?: boolean;
}

const LIST = String.raw`[\w@][\w@/.:-]*(?:, ?[\w@][\w@/.:-]*)*`;
const form = (reach: Form["reach"], pattern: RegExp, more: Partial<Form> = {}): Form => (
  { reach, pattern: new RegExp(pattern.source.replace("RULES", `(${LIST})`), `${pattern.flags}g`), ...more }
);
const attribute = true;
const coverage = true;

const EVERYWHERE = [
  form("local", /\b(?:NOSONAR|nosemgrep(?:: ?RULES)?)/),
  form("local", /\bnoinspection RULES/),
];

const FORMS: Record<Language, Form[]> = {
  javascript: [
    form("file", /@ts-nocheck|@noflow/),
    form("local", /@ts-(?:ignore|expect-error)|\$FlowFixMe/),
    form("local", /\b(?:es|ox|ts)lint[-:]disable-(?:next-)?line(?:[ :]RULES)?/),
    form("file", /\b(?:es|ox|ts)lint[-:]disable(?![\w-])(?:[ :]RULES)?/, { until: /lint[-:]enable/ }),
    form("file", /(?<=\/\* ?)eslint ([\w@/-]+): ?["']?(?:off|0)["']?/),
    form("file", /\b(?:biome-ignore-all|deno-lint-ignore-file)(?: (?!format|assist)([\w/-]+)|(?! \w))/),
    form("local", /\b(?:biome-ignore(?:-start)?|deno-lint-ignore) (?!format|assist)([\w/-]+)/),
    form("file", /\b(?:istanbul|[cv]8) ignore file/, { coverage }),
    form("file", /\b[cv]8 ignore start|node:coverage disable/, {
      coverage,
      until: /ignore (?:stop|end)|coverage enable/,
    }),
    form("file", /\bdeno-coverage-ignore-file/, { coverage }),
    form("local", /\b(?:istanbul|[cv]8) ignore next/, { coverage }),
  ],
  python: [
    form(
      "file",
      /\bmypy: ?(?:ignore[-_]errors|disable[-_]error[-_]code ?= ?"?RULES"?)|\bpyre-ignore-all-errors/,
    ),
    form("file", /\b(?:ruff|flake8): ?noqa(?:: ?RULES)?|\bpylint: ?skip-file|\bpytype: ?skip-file/i),
    form("file", /\bpyright: ?(report\w+) ?= ?(?:false|none)/),
    form("file", /\bpylint: ?disable ?= ?RULES/, { until: /pylint: ?enable/ }),
    form("local", /\bpylint: ?disable-next ?= ?RULES/),
    form("file", /(?<![^]{3})\btype: ?ignore(?!\[)/),
    form("local", /\b(?:type|pyright|ty|pyrefly): ?ignore(?:\[RULES\])?|\bpyre-(?:ignore|fixme)\b/),
    form("local", /\b(?:noqa|nosec)\b(?::? ?([A-Z]+\d+(?:,? ?[A-Z]+\d+)*))?/i),
    form("local", /@(?:typing\.)?no_type_check\b/, { attribute }),
    form("local", /\bpragma: ?no ?cover/, { coverage }),
  ],
  go: [
    form("file", /\bnolint\b(?:: ?([\w-]+(?:, ?[\w-]+)*))?(?=.{0,200}\n(?:\/\/.*\n){0,30}package )/),
    form("local", /\bnolint\b(?:: ?([\w-]+(?:, ?[\w-]+)*))?/),
    form("file", /\blint:file-ignore RULES/),
    form("local", /\blint:ignore RULES|#nosec\b(?: (G\d+))?/),
    form("file", /\brevive:disable(?![\w-])(?::RULES)?/, { until: /revive:enable/ }),
  ],
  rust: [
    form("file", /#!\[(?:cfg_attr\([^,]+, ?)?(?:allow|expect)\(\s*([\w:]+(?:,\s*(?!reason)[\w:]+)*)/, {
      attribute,
    }),
    form("local", /#\[(?:cfg_attr\([^,]+, ?)?(?:allow|expect)\(\s*([\w:]+(?:,\s*(?!reason)[\w:]+)*)/, {
      attribute,
    }),
    form("file", /#!\[(?:cfg\(not\(tarpaulin_include\)\)|(?:cfg_attr\(\w+, ?)?coverage\(off\))/, {
      attribute,
      coverage,
    }),
  ],
  java: [
    form("local", /@Suppress(?:FB)?(?:Warnings|Lint)\((?:value ?= ?)?\{? ?("[^"\n]*"(?:, ?"[^"\n]*")*)/, {
      attribute,
    }),
    form("file", /\bCHECKSTYLE[:.]OFF\b(?:: ?(\w+))?/, { until: /CHECKSTYLE[:.]ON/ }),
    form("local", /\bNOPMD\b/),
  ],
  kotlin: [
    form("file", /@file:Suppress(?:Warnings|Lint)?\(\s*("[^"\n]*"(?:,\s*"[^"\n]*")*)/, { attribute }),
    form("local", /@Suppress(?:Warnings|Lint)?\(\s*("[^"\n]*"(?:,\s*"[^"\n]*")*)/, { attribute }),
    form("file", /\bktlint-disable\b(?: RULES)?/, { until: /ktlint-enable/ }),
  ],
  ruby: [
    form("file", /\b(?:rubocop|standard) ?: ?(?:disable|todo) RULES/, {
      until: /(?:rubocop|standard) ?: ?enable/,
    }),
    form("file", /\btyped: ignore\b/),
    form("local", /\bsteep:ignore\b/),
    form("file", /(?<=^# ):nocov:/, { coverage }),
  ],
  php: [
    form("file", /\bphpcs:ignoreFile|@codingStandardsIgnoreFile|@phan-file-suppress RULES/),
    form("file", /\bphpcs:disable\b(?: RULES)?/, { until: /phpcs:enable/ }),
    form(
      "local",
      /@phpstan-ignore-(?:next-)?line|(?:@phpstan-ignore|@psalm-suppress|\bphpcs:ignore)\b(?: RULES)?/,
    ),
    form("file", /@codeCoverageIgnoreStart/, { coverage, until: /@codeCoverageIgnoreEnd/ }),
  ],
  csharp: [
    form("file", /#pragma warning disable\b(?: RULES)?/, { attribute, until: /#pragma warning restore/ }),
    form("file", /#(nullable) disable/, { attribute, until: /#nullable (?:enable|restore)/ }),
    form("local", /\bSuppressMessage\(\s*"[^"\n]*",\s*"(\w+)[^"\n]*"/, { attribute }),
    form("local", /\bReSharper disable once RULES/),
    form("file", /\bReSharper disable (?!once)RULES/, { until: /ReSharper restore/ }),
    form("file", /\[assembly: ?[\w.]*ExcludeFromCodeCoverage/, { attribute, coverage }),
  ],
  powershell: [form("local", /\bSuppressMessage(?:Attribute)?\(\s*["']([\w*]+)["']/i, { attribute })],
};

/** Names that stand for every rule. */
const EVERY_RULE = /^(?:all|\*|warnings|clippy::all|lint)$/i;
/** Only comment signs, or another directive, may stand before a directive. Otherwise it is being talked about. */
const OPENS_COMMENT = /(?:^|\/\/|#|\/\*|\n\s*\*)[\s*]*$/;
const MAX_LINE_LENGTH = 500;

export function newSuppressions(before: Source, after: Source): Suppression[] {
  const now = suppressionsIn(after);
  if (now.length === 0) return [];
  // Those on unchanged lines are paired first, so that the one that is left is the one that was added.
  const onLine = (source: Source) => (each: Suppression) => ({
    each,
    key: `${each.text} ${lineAround(source.text, each).trim()}`,
  });
  const [old, fresh] = [suppressionsIn(before).map(onLine(before)), now.map(onLine(after))];
  const [gone, added] = [
    multisetDifference(fresh, old, ({ key }) => key),
    multisetDifference(old, fresh, ({ key }) => key),
  ];
  return multisetDifference(gone, added, ({ each }) => `${each.reach} ${each.text}`).map(({ each }) => each);
}

function suppressionsIn(source: Source): Suppression[] {
  const found = new Map<number, Suppression>();
  for (const form of [...FORMS[source.language], ...EVERYWHERE]) {
    const lastEnd = form.until
      ? [...source.text.matchAll(new RegExp(form.until, "g"))].at(-1)?.index ?? -1
      : -1;
    for (const match of source.text.matchAll(form.pattern)) {
      const span = { start: match.index, end: match.index + match[0].length };
      if (!found.has(span.end) && isLive(source, form, span)) {
        found.set(span.end, read(source, form, match, lastEnd));
      }
    }
  }
  return [...found.values()].sort((a, b) => a.start - b.start);
}

function isLive({ text, code, uncommented }: Source, { attribute }: Form, { start }: Span): boolean {
  if (attribute) return code[start] === text[start];
  return uncommented[start] !== text[start] &&
    (text[start] === "#" || OPENS_COMMENT.test(text.slice(Math.max(0, start - 20), start)));
}

function read(source: Source, form: Form, match: RegExpExecArray, lastEnd: number): Suppression {
  const { text, code } = source;
  const [start, end] = [match.index, match.index + match[0].length];
  const rules = match.slice(1).find(Boolean)?.match(/[^\s,"']+/g) ?? [];
  const isIndented = /^[ \t]/.test(lineAround(text, { start, end }));
  const followsCode = source.lineOf(skipSpaceBack(code, start) - 1) === source.lineOf(start) &&
    skipSpace(code, 0) < start;
  const isLocal = form.until &&
    (lastEnd > start || followsCode || isIndented && source.language === "python");
  return {
    start,
    end,
    text: match[0].replace(/\s+/g, " ") + (form.attribute ? closersFor(match[0]) : ""),
    reach: isLocal ? "local" : form.reach,
    silences: form.coverage ? "coverage" : "checker",
    rules: rules.some((rule) => EVERY_RULE.test(rule)) ? [] : rules,
    reason: reasonAfter(source, end),
  };
}

/** `)]` for `#[allow(unused`. */
function closersFor(text: string): string {
  const open = text.replace(/\([^()]*\)/g, "").match(/[([{]/g) ?? [];
  return open.reverse().map((bracket) => ")]}"["([{".indexOf(bracket)]).join("");
}

/** The comments and strings on the rest of the line, which is all that the code view leaves blank. */
function reasonAfter({ text, code }: Source, end: number): string {
  const [rest] = text.slice(end, end + MAX_LINE_LENGTH).split("\n");
  return rest.split("").map((char, at) => code[end + at] === " " ? char : " ").join("").trim();
}

function lineAround(text: string, { start, end }: Span): string {
  const lead = text.slice(Math.max(0, start - MAX_LINE_LENGTH), start);
  return lead.slice(lead.lastIndexOf("\n") + 1) + text.slice(start, end + MAX_LINE_LENGTH).split("\n")[0];
}
