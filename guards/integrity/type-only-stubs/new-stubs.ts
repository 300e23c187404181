import type { Marker } from "../../guard.ts";
import { logicalLines } from "../../analysis/source/blocks/indented.ts";
import { type Stub, stubsOf } from "../../analysis/source/stubs.ts";
import { type Source, tokenize } from "../../analysis/source/lexer/tokenize.ts";

export interface NewStub {
  name: string;
  /** Its class, or "" at the top of a module. */
  owner: string;
  line: number;
  marker?: Marker;
}

/** The stubs that a change adds with nothing behind them at run time. */
export function newStubs(before: string, after: string, markers: string[]): NewStub[] {
  const source = tokenize(after, "python");
  const stubs = stubsOf(source);
  if (stubs.every(({ backed }) => backed) || isBroken(source)) return [];

  const fullName = ({ owners, name }: Stub) => [...owners, name].join(".");
  const old = stubsOf(tokenize(before, "python"));
  const [oldNames, names] = [new Set(old.map(fullName)), new Set(stubs.map(fullName))];
  // A stub whose class was renamed is still the old stub.
  const moved = new Set(old.filter((stub) => !names.has(fullName(stub))).map(({ name }) => name));
  const lines = source.code.split("\n");

  return stubs.filter((stub) => !stub.backed && !oldNames.has(fullName(stub)) && !moved.has(stub.name))
    .map(({ name, owners, start, end, definition }) => {
      const first = source.lineOf(start);
      // A marker at the end of the previous stub's line is that stub's.
      const ownsLineAbove = /^\s*(?:$|(?:el)?if\b|else\b)/.test(lines[first - 2] ?? "");
      const marker = source.markerOn(markers, first - Number(ownsLineAbove), source.lineOf(end));
      return { name, owner: owners.join("."), line: source.lineOf(definition), marker };
    });
}

/** In a file that cannot run, the nesting that the verdict rests on is a guess. */
function isBroken(source: Source): boolean {
  const count = (pattern: RegExp) => source.code.match(pattern)?.length ?? 0;
  const lacksColon = logicalLines(source).some(({ start, colon }) =>
    colon === undefined && /^(?:def|class|if|for|while|with) /.test(source.code.slice(start, start + 6))
  );
  return source.unclosed || lacksColon || count(/[([{]/g) !== count(/[)\]}]/g);
}
