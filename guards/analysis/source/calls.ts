/**
 * Every call in a text, under its dotted name. Line breaks, type arguments, `?.`, `["name"]` and tagged templates
 * make no difference, and a name is followed through imports and aliases.
 *
 *     import { it as check } from "vitest";
 *     check.skip.each<Row>(rows)("adds", run);   →   check.skip.each and it.skip.each, with the argument `rows`
 */
import { memoizeWeak } from "../../shared/memoize.ts";
import { variablesIn } from "./declarations.ts";
import { codeOf, matchAt } from "./expressions.ts";
import { GRAMMARS } from "./grammar.ts";
import { importsIn } from "./imports.ts";
import type { Source, Span } from "./lexer/tokenize.ts";
import { itemsIn, skipSpace, stepOver } from "./spans.ts";

/** One step of `a.b(c).d`. */
export interface Link {
  /** Empty for a call of what stands before it, as in `each(rows)(…)`. */
  name: string;
  nameEnd: number;
  /** Undefined for a property. */
  args?: Span[];
  end: number;
}

/**
 * A chain up to one of its links. A name without arguments counts too, since decorators and Ruby's calls need none.
 * It starts where the chain does, or at a decorator's sign.
 */
export interface CallExpression extends Span, Link {
  /**
   * The dotted name as written, then as resolved: `s.T().Skip()`, `assert_eq!()`. A decorator or attribute starts
   * with `@`, and a member of something that has no name with a dot.
   */
  spellings: string[];
}

const MAX_LINKS = 16;
const MAX_TYPE_ARGUMENTS = 600;
const MAX_ALIAS_DEPTH = 4;

const MEMBER_NAME = /[\w$]+/y;
const QUOTED_MEMBER = /(?:\?\.)?\[["'`]([\w$]+)["'`]\]/y;
const KEYWORD =
  /^(?:if|elif|for|foreach|while|switch|catch|return|function|func|async|await|and|or|not|in|new)$/;
const DEFINES = /(?<=\b(?:def|function|fn|fun|func|void|class) )/y;

/** In the order in which their chains start. */
export const callsIn = memoizeWeak((source: Source): CallExpression[] => {
  const { code } = source;
  const grammar = GRAMMARS[source.language];
  const followsMember = new RegExp(`(?<=${grammar.member.source})`, "y");
  const decorators = decoratorSigns(source);
  const calls: CallExpression[] = [];
  const linked = new Set<number>();

  for (const { 0: root, index } of code.matchAll(grammar.name)) {
    const nameEnd = index + root.length;
    if (linked.has(nameEnd) || KEYWORD.test(root) || matchAt(DEFINES, code, index)) continue;
    const sign = decorators.get(index);
    const roots = matchAt(followsMember, code, index) ? [`.${root}`] : meaningsOf(source, root);
    let rest = "";
    const first = linkAt(source, root, nameEnd);
    for (const link of [first, ...chainFrom(source, first.end)]) {
      if (link.name && link !== first) rest += `.${link.name}`;
      if (link.args) rest += grammar.hasMacros && code[link.nameEnd] === "!" ? "!()" : "()";
      if (!link.name) continue;
      linked.add(link.nameEnd);
      const spellings = roots.map((each) =>
        (sign === undefined ? "" : "@") + (each ? each + rest : rest.slice(1))
      );
      calls.push({ ...link, start: sign ?? index, spellings });
    }
  }
  return calls;
});

/** The calls and properties that follow an offset. */
export function chainFrom(source: Source, at: number): Link[] {
  const links: Link[] = [];
  for (let link; links.length < MAX_LINKS && (link = nextLink(source, at)); at = link.end) links.push(link);
  return links;
}

function nextLink(source: Source, at: number): Link | undefined {
  const { code } = source;
  const { member, memberName = MEMBER_NAME } = GRAMMARS[source.language];
  const operator = matchAt(member, code, at)?.[0];
  const name = operator && matchAt(memberName, code, at + operator.length)?.[0];
  if (name) return linkAt(source, name, at + operator.length + name.length);
  const quoted = matchAt(QUOTED_MEMBER, source.text, at);
  if (quoted) return linkAt(source, quoted[1], at + quoted[0].length);
  const call = linkAt(source, "", at);
  return call.args && call;
}

/** What may stand between a name and its arguments or type arguments: `?.`, `!`, `::`. */
const BEFORE_ARGUMENTS = /\?\.|!|::/y;

function linkAt(source: Source, name: string, nameEnd: number): Link {
  const { code } = source;
  const { hasMacros, hasTaggedTemplates, omitsParentheses } = GRAMMARS[source.language];
  const sign = matchAt(BEFORE_ARGUMENTS, code, nameEnd)?.[0] ?? "";
  let at = afterTypeArguments(source, nameEnd + sign.length);
  if (code[at] === " " && !omitsParentheses && name) at++;

  const end = stepOver(source, at);
  if ((hasMacros && sign === "!" ? "([{" : "(").includes(code[at])) {
    return { name, nameEnd, args: itemsIn(source, at), end };
  }
  const isTagged = hasTaggedTemplates && code[at] === "`" && end > at + 1;
  return isTagged ? { name, nameEnd, args: [{ start: at, end }], end } : { name, nameEnd, end: nameEnd };
}

/** The offset after `<A, () => B>`. When this is no such list, as in `a<b && c>(d)`, the offset itself. */
function afterTypeArguments(source: Source, start: number): number {
  const { code } = source;
  if (code[start] !== "<") return start;
  const limit = Math.min(code.length, start + MAX_TYPE_ARGUMENTS);
  for (let [at, depth] = [start, 0]; at < limit; at = stepOver(source, at)) {
    if (";)]}".includes(code[at]) || code.startsWith("&&", at) || code.startsWith("||", at)) break;
    if (code[at] === "<") depth++;
    else if (code[at] === ">" && !"=-".includes(code[at - 1]) && --depth === 0) return at + 1;
  }
  return start;
}

/** For the start of each decorator's name, where its sign stands. */
function decoratorSigns(source: Source): Map<number, number> {
  const { decorator } = GRAMMARS[source.language];
  const signs = new Map<number, number>();
  for (const { 0: sign, index } of decorator ? source.code.matchAll(decorator) : []) {
    const end = index + sign.length;
    const names = sign.endsWith("[") ? itemsIn(source, end - 1) : [{ start: skipSpace(source.code, end) }];
    names.forEach(({ start }, at) => signs.set(start, at === 0 ? index : start));
  }
  return signs;
}

/** A name, then what it stands for. An imported one comes with and without its module. */
function meaningsOf(source: Source, name: string, depth = 0): string[] {
  const { imports, aliases } = bindingsOf(source);
  const [target, ...members] = depth < MAX_ALIAS_DEPTH && aliases.get(name) || [];
  const meanings = target
    ? meaningsOf(source, target, depth + 1).map((each) => [each, ...members].filter(Boolean).join("."))
    : (imports.get(name) ?? imports.get("*") ?? []).flatMap(({ local, path }) => {
      const last = path.at(-1) !== "*" ? path.at(-1) : local === "*" ? name : "";
      return [last ?? "", [path.at(-2), last].filter(Boolean).join(".")];
    });
  return meanings.length === 0 ? [name] : [...new Set([name, ...meanings])];
}

const DOTTED_NAME = /^[\w$]+(?:\s*\.[\w$]+)*$/;

/** An alias is a name that is given another name once, as in `const later = it.skip`. */
const bindingsOf = memoizeWeak((source: Source) => {
  const aliases = new Map<string, string[]>();
  for (const [name, [{ value }, again]] of Map.groupBy(variablesIn(source), ({ name }) => name)) {
    const code = codeOf(source, value);
    if (!again && DOTTED_NAME.test(code)) aliases.set(name, code.split(/\s*\./));
  }
  return { imports: Map.groupBy(importsIn(source), ({ local }) => local), aliases };
});
