/** Reads the tests, assertions and skips of a text. */
import { LimitError, LIMITS } from "../../shared/limits.ts";
import type { Language } from "../files/languages.ts";
import { testRegions } from "../source/rust.ts";
import { lastStartingBy } from "../source/spans.ts";
import { type Span, tokenize } from "../source/lexer/tokenize.ts";
import { once } from "../../shared/memoize.ts";
import { checksIn, OWN_NAME } from "./checks.ts";
import { FRAMEWORKS } from "./frameworks.ts";
import { type Check, contains, type Suite, type Unit } from "./model.ts";
import { outline, type Outlined } from "./outline.ts";
import { skipsIn } from "./skips.ts";

/** Helpers that call helpers are followed this deep. */
const CALL_DEPTH = 20;

export interface Reading {
  /** For a Rust source file, in which only the test modules count. */
  inline?: boolean;
  checkDeadline?(): void;
}

export function readSuite(text: string, language: Language, { inline, checkDeadline }: Reading = {}): Suite {
  const source = tokenize(text, language);
  const framework = FRAMEWORKS[language];
  const regions = inline ? testRegions(source) : [{ start: 0, end: text.length }];
  const inRegion = (offset: number) =>
    contains(regions[lastStartingBy(regions, offset)] ?? { start: 0, end: 0 }, offset);
  const uses = once(() => Map.groupBy(source.code.match(new RegExp(OWN_NAME, "g")) ?? [], (word) => word));
  const isUsed = (name: string) => (uses().get(name)?.length ?? 0) > 1;

  const outlined = outline(source, framework, isUsed).filter(({ end }) => inRegion(end - 1));
  refuseDeepNesting(outlined, text);
  const rest: Outlined = { kind: "rest", name: "", start: 0, end: text.length };
  const pieces = once(() => divide(regions, outlined, rest));
  const helpers = new Map<string, Unit>();
  let depth = 0;
  const units = [...outlined, rest].map((each): Unit => {
    let checks: Check[] | undefined;
    return {
      ...each,
      get checks(): Check[] {
        if (checks || depth > CALL_DEPTH) return checks ?? [];
        // A helper that calls itself finds this, and adds nothing.
        checks = [];
        depth++;
        checks = checksIn(each, pieces().get(each) ?? [], { source, framework, helpers, checkDeadline });
        depth--;
        return checks;
      },
    };
  });
  for (const unit of units) if (unit.kind === "helper") helpers.set(unit.name, unit);

  const tests = units.filter(({ kind }) => kind === "test");
  const skips = once(() => skipsIn(source, tests));
  return {
    source,
    units,
    tests,
    isUsed,
    get skips() {
      return skips();
    },
  };
}

/** Each unit's text is compared whole, so thousands inside each other would take the square of the file's size. */
function refuseDeepNesting(units: Span[], text: string): void {
  const total = units.reduce((sum, { start, end }) => sum + end - start, 0);
  if (total <= Math.max(LIMITS.nesting * text.length, LIMITS.fileBytes)) return;
  throw new LimitError(`The tests nest more than ${LIMITS.nesting} deep. Close each one before the next.`);
}

/** Gives each stretch of the regions to the innermost unit around it. */
function divide(regions: Span[], units: Outlined[], rest: Outlined): Map<Outlined, Span[]> {
  const pieces = new Map<Outlined, Span[]>([rest, ...units].map((unit) => [unit, []]));
  let next = 0;
  for (const region of regions) {
    const open = [{ unit: rest, end: region.end }];
    let at = region.start;
    const advance = (to: number) => {
      for (let top = open.at(-1); top && at < to; top = open.at(-1)) {
        const end = Math.min(to, top.end);
        if (end > at) pieces.get(top.unit)!.push({ start: at, end });
        at = Math.max(at, end);
        if (top.end <= to) open.pop();
      }
    };
    for (; units[next]?.start < region.end; next++) {
      advance(units[next].start);
      open.push({ unit: units[next], end: units[next].end });
    }
    advance(region.end);
  }
  return pieces;
}
