/** Tells a comment that gives a reason from one that only says "ignore". */

/** Words that say that something is ignored, but not why, and the small words between them. */
const STOCK_WORD = new RegExp(
  `^(?:${
    [
      "ignor\\w*|swallow\\w*|suppress\\w*|skip\\w*|silen\\w*|quiet\\w*|discard\\w*|drop\\w*|continue|proceed|pass",
      "best|effort|graceful\\w*|intentional\\w*|deliberate\\w*|purpose|safe\\w*|fine|ok|okay|expected|harmless",
      "errors?|errs?|exceptions?|fail\\w*|fatal|critical|nothing|noop|op|empty|nil|null|none|return\\w*",
      "todo|fixme|hack|later|now|just|simply|here|any|all|happens?|matters?|care|means|needed",
      "an?|the|this|that|these|it|its|we|is|are|be|as|to|of|on|in|if|for|and|or|so|but",
      "no|not|non|never|do|does|don|doesn|can|cannot|should|shouldn|must|will|won|[st]",
    ].join("|")
  })$`,
  "i",
);

/** Scripts that are written without spaces count two characters as a word. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f]{1,2}|[\w\u00c0-\u052f\u0590-\u0dff\uac00-\ud7af]+/g;

/** How many words of a comment say something: none in "best effort, ignore errors", two in "cache is optional". */
export function tellingWords(comment: string): number {
  return (comment.match(WORD) ?? []).filter((word) => !STOCK_WORD.test(word)).length;
}
