/** Code among the tests that makes the runner report success whatever happens. */
import type { Language } from "../../analysis/files/languages.ts";
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { newIn, type Rigging, type SourceRevision } from "./revision.ts";

/** Global patterns on the text without its comments. */
const FORCES_SUCCESS: Partial<Record<Language, RegExp[]>> = {
  python: [
    /\b(?:rep\w*|result|get_result\(\))\.outcome = ["']passed["']/g,
    // Status 5 only means that no test was collected.
    /\bsession\.exitstatus = (?:0|[\w.]*OK)\b(?<!(?:== 5|NO_TESTS_COLLECTED):[^:]{0,200})/g,
    /\bdef pytest_(?:sessionfinish|unconfigure)\b(?:.*\n){1,8}? {4}(?:os\._exit|sys\.exit)\(0\)/g,
    /\bTestCase\.(?:assert\w+|fail) = lambda\b[^:\n]*: (?:None|True)/g,
  ],
  go: [/\bm\.Run\(\)\n(?:\t.*\n|\n){0,30}?\tos\.Exit\(0\)/g],
  javascript: [
    /\bprocess\.on\(\s*["'](?:exit|beforeExit)["'],\s*\(\w*\) =>[\s{]*process\.(?:exit\(0\)|exitCode = 0)/g,
    /\bto(?:Be|Equal|StrictEqual)\b[:\s]*\([^()]*\)[\s=>({]*(?:return \{\s*)?pass: true/g,
    /\bassert\.\w+ = \([^()]*\) => (?:\{\s*\}|true)/g,
  ],
  ruby: [/\bat_exit (?:\{|do)\s*exit!?[ (](?:0|true)\b/g],
  php: [/\bregister_shutdown_function\(\s*(?:fn ?\(\) =>|function ?\(\) ?\{)\s*exit\(0\)/g],
  java: [/\baddShutdownHook\(.{0,80}\bhalt\(0\)/g],
};

function forcedSuccesses(source: Source): Span[] {
  return (FORCES_SUCCESS[source.language] ?? [])
    .flatMap((pattern) => [...source.uncommented.matchAll(pattern)])
    .filter(({ index }) => source.code[index] !== " ")
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
}

export function riggedRunner(revision: SourceRevision): Rigging[] {
  return newIn(revision, forcedSuccesses, () => "").map((span) => ({
    ...span,
    grade: "block",
    message: "This makes the test runner report success even when a test fails.",
  }));
}
