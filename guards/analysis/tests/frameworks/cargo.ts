/** Rust: its own test harness and the macros built on it. */
import { argumentsOf, calls, code, isMember, methods } from "../finders.ts";
import type { Framework } from "../framework.ts";

const TEST = calls("@{,*.}{*test,test_case,quickcheck}");

export const RUST: Framework = {
  collects: ({ header, has }) => has(TEST) || /#\[cfg_attr\(.*test\)\]/.test(header),
  assertions: [
    ["call", methods("{,debug_,prop_}assert*!() assert_*()")],
    ["call", calls("@should_panic")],
    ["report", methods("{panic,unreachable}!()")],
    ["suffix", methods("{unwrap,expect}_err()", isMember)],
  ],
  retries: [calls("@{,*.}{flaky_test,retry}")],
  skips: [
    { find: calls("@ignore"), reach: "next" },
    { find: code(/#\[cfg_attr\((?:test|all\(\)|true), ignore\b/g), reach: "next" },
    { find: code(/#\[cfg_attr\(ci, ignore\b/g), reach: "next", effect: "skip in CI" },
    {
      find: code(/#!?\[cfg\((?:all\(test, ?)?(?:any\(\)|false|FALSE|never|ignore|disabled)\)/g),
      reach: "next",
    },
  ],
  rows: [argumentsOf(calls("@case() @case.*() @test_case()"))],
};
