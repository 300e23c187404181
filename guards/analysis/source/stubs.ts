/** Python functions that exist only for the type checker. */
import { type Block, blockAt, blocksOf } from "./blocks.ts";
import { logicalLines } from "./blocks/indented.ts";
import { type Scope, scopeOf, scopesAt } from "./scopes.ts";
import { lastStartingBy, skipSpace } from "./spans.ts";
import type { Source, Span } from "./lexer/tokenize.ts";

/** Runs from its first decorator to the end of its body. */
export interface Stub extends Span {
  name: string;
  /** The classes and functions around it, outermost first. */
  owners: string[];
  /** Where its `def` is. */
  definition: number;
  /** Something gives the name a value at run time, or it is an overload or part of a protocol. */
  backed: boolean;
}

/** Every function defined under `if TYPE_CHECKING:`. */
export function stubsOf(source: Source): Stub[] {
  const typeOnly = typeOnlyBranches(source);
  if (typeOnly.size === 0) return [];
  const isTypeOnly = (block?: Block): boolean => !!block && (typeOnly.has(block) || isTypeOnly(block.parent));
  const lines = logicalLines(source);
  const bound = new Set(
    lines.flatMap(({ start, end, colon }) => {
      // A body may share its head's line: `else: run = fallback`.
      const inline = colon !== undefined && blockAt(source, colon + 1)?.start === start && colon + 1 < end;
      return (inline ? [start, skipSpace(source.code, colon + 1)] : [start])
        .filter((at) => !isTypeOnly(blockAt(source, at)))
        .flatMap((at) =>
          namesBound(source.code.slice(at, Math.min(end, at + 5000)), () => scopesAt(source, at))
        );
    }),
  );

  return blocksOf(source).flatMap((block) => {
    const scope = isTypeOnly(block) ? scopeOf(source, block) : undefined;
    if (scope?.kind !== "function") return [];
    const around = scopesAt(source, block.start);
    if (around.some(({ kind, block }) => kind === "function" && isTypeOnly(block))) return [];

    let first = lastStartingBy(lines, block.start);
    while (first > 0 && source.code[lines[first - 1].start] === "@") first--;
    const { start } = lines[first];
    // A class that is itself type-only is backed as a whole.
    const backed = [scope, ...around.filter(({ block }) => isTypeOnly(block))].some(({ name, block }) => {
      const path = pathOf(scopesAt(source, block.start));
      return bound.has(`${path}.${name}`) || bound.has(`${path}.*`);
    }) || /@(?:\w+\.)?overload\b/.test(source.code.slice(start, block.start)) ||
      /\bProtocol\b(?!\()/.test(around[0]?.block.head.replace(/^class \w+/, "") ?? "");
    const owners = around.map(({ name }) => name).reverse();
    return { name: scope.name, owners, start, end: block.end, definition: block.start, backed };
  });
}

function typeOnlyBranches(source: Source): Set<Block> {
  const alias = /\bTYPE_CHECKING as (\w+)/.exec(source.code)?.[1] ?? "TYPE_CHECKING";
  const flag = String.raw`[ (]+(?:\w+\.)*(?:TYPE_CHECKING|${alias})[ )]*`;
  const checking = new RegExp(String.raw`^(?:el)?if(?:.* and)?${flag}(?:$|and |is True$)`);
  const running = new RegExp(String.raw`^(?:el)?if[ (]+not${flag}$`);
  const branches = new Set<Block>();
  const previous = new Map<Block | undefined, Block>();
  for (const block of blocksOf(source)) {
    const head = block.head.replace(/\s+/g, " ");
    const otherwise = /^el(?:se|if)\b/.test(head) && running.test(previous.get(block.parent)?.head ?? "");
    if (otherwise || checking.test(head) && !head.includes(" or ")) branches.add(block);
    previous.set(block.parent, block);
  }
  return branches;
}

function pathOf(scopes: Scope[]): string {
  return scopes.map(({ name }) => `.${name}`).reverse().join("");
}

/** The full names, such as `.Report.rows`, that a statement gives a value. */
function namesBound(statement: string, scopes: () => Scope[]): string[] {
  const defined = /^(?:async +)?(?:def|class) +([^\s([:]+)/.exec(statement)?.[1];
  const imported = /^(?:from +\S+ +)?import\b([^]*)/.exec(statement)?.[1];
  const assigned = /^((?:[\w.]+(?:, ?| ?= ?))*[\w.]+) ?(?::[^=]+)?=(?!=)/.exec(statement)?.[1];
  const names = defined
    ? [defined]
    : imported?.match(/(?:\w+|\*)(?![\w.]| +as\b)/g) ?? assigned?.match(/[\w.]+/g) ?? [];
  return names.map((name) => {
    const attribute = /^(?:self|cls)(\.\w+)$/.exec(name)?.[1];
    return attribute ? pathOf(scopes().slice(1)) + attribute : `${pathOf(scopes())}.${name}`;
  });
}
