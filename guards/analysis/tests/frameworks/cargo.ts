/** Rust: its own test harness and the macros built on it. */
import type { Framework } from "../framework.ts";

export const RUST: Framework = {
  collects: ({ header }) =>
    /#\[(?:\w+::)*(?:\w*test|test_case|quickcheck)\b|#\[cfg_attr\(.*test\)\]/.test(header),
  assertions: [
    ["call", /\b(?:debug_|prop_)?assert\w*(?=!\s?[([{])|(?<!\w|fn )assert_\w+(?=\()|(?<=#\[)should_panic\b/g],
    ["report", /\b(?:panic|unreachable)!/g],
    ["suffix", /\.(?:unwrap_err|expect_err)(?=\()/g],
  ],
  skips: [
    { pattern: /#\[ignore\b|#\[cfg_attr\((?:test|all\(\)|true), ignore\b/g, reach: "next" },
    { pattern: /#!?\[cfg\((?:all\(test, ?)?(?:any\(\)|false|FALSE|never|ignore|disabled)\)/g, reach: "next" },
  ],
  rows: /#\[(?:case(?:::\w+)?|test_case)\(/g,
};
