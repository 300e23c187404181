/** An upper bound on the work that a backtracking engine can do for a pattern over one text. */

interface Cost {
  /** In how many ways a piece can match at one position. What follows it is tried once for each. */
  ways: number;
  /** The steps it takes to try them all. */
  steps: number;
}

const TOKEN =
  /\((?:\?(?:[:=!]|<[=!]|<[^>]*>))?|\[(?:\\.|[^\]\\])*\]|\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|c[A-Za-z]|\d+|k<[\w$]+>|.)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gs;
const QUANTIFIER = /^(?:([*+?])|\{(\d+)(,?)(\d*)\})/;
const BACKREFERENCE = /^\\[\dk]/;
const ONE_CHARACTER = /^(?![(^$]|\\[\dkbB])/;
const LOOKAROUND = /^\(\?<?[=!]/;

/** Syntax whose tokens depend on the `u` flag or on the runtime. No bound is claimed for it. */
const UNCLEAR = /\\[pPu]\{|\\u[dD]|[\ud800-\udfff]|\\c(?![A-Za-z])|\(\?[a-z-]/;
const LONG_RUN = 4096;

export function worstCaseSteps(pattern: RegExp, text: string): number {
  if (UNCLEAR.test(pattern.source)) return Infinity;
  const tokens = pattern.source.match(TOKEN) ?? [];
  let at = 0;

  function alternatives(): Cost {
    const total = sequence();
    while (tokens[at++] === "|") {
      const next = sequence();
      total.ways += next.ways;
      total.steps += next.steps;
    }
    return total;
  }

  function sequence(): Cost {
    const total = { ways: 1, steps: 1 };
    while (at < tokens.length && tokens[at] !== "|" && tokens[at] !== ")") {
      const next = quantified(tokens[at++]);
      total.steps += total.ways * next.steps;
      total.ways *= next.ways;
    }
    return total;
  }

  function quantified(token: string): Cost {
    const once = atom(token);
    const bounds = boundsOf(tokens[at] ?? "");
    if (!bounds) return once;
    at++;
    const room = ONE_CHARACTER.test(token) && bounds.max > 1
      ? longestRun(token, pattern.flags, text)
      : text.length;
    const rounds = Math.max(bounds.min, Math.min(bounds.max, room));
    if (once.ways === 1) return { ways: rounds - bounds.min + 1, steps: (rounds + 1) * once.steps };
    const ways = 2 * once.ways ** rounds;
    return { ways, steps: ways * once.steps };
  }

  function atom(token: string): Cost {
    if (!token.startsWith("(")) return { ways: 1, steps: BACKREFERENCE.test(token) ? text.length + 1 : 1 };
    const inner = alternatives();
    return LOOKAROUND.test(token) ? { ways: 1, steps: inner.ways * inner.steps } : inner;
  }

  return (text.length + 1) * alternatives().steps;
}

function boundsOf(token: string): { min: number; max: number } | undefined {
  const found = QUANTIFIER.exec(token);
  if (!found) return undefined;
  const [, sign, min, comma, max] = found;
  if (sign) return { min: sign === "+" ? 1 : 0, max: sign === "?" ? 1 : Infinity };
  return { min: Number(min), max: comma ? Number(max || Infinity) : Number(min) };
}

/** How often a one-character pattern can repeat in this text: for `.`, the length of the longest line. */
function longestRun(character: string, flags: string, text: string): number {
  let longest = 0;
  for (const [run] of text.matchAll(new RegExp(`${character}{1,${LONG_RUN}}`, `${flags}g`))) {
    if (run.length >= LONG_RUN) return text.length;
    longest = Math.max(longest, run.length);
  }
  return longest;
}
