/** Whether a test failed the last time that it ran, by what the runner printed. */
import type { SituationInput } from "../../../guard.ts";
import { MB } from "../../../shared/limits.ts";
import { baseName } from "../../../shared/paths.ts";
import { linesOf, readSummary } from "../../claims/runs/summaries.ts";
import { hasTestName } from "../../files/classify.ts";

interface TestRun {
  script: string;
  /** Each line that reports a failure, with the line after it, where some runners put the test's name. */
  failures: string[];
}

const SCAN_BYTES = 8 * MB;
const MAX_RUNS = 10;
const FAILURE =
  /\b(?:FAIL(?:ED|URE)?|ERROR|Failed|Failure|Error:$)|^(?:not ok|[✕×✗✖●]|\(fail\)|\[-\]|\d+\) |rspec \S)/;
const HEADING = /^(?:Failure:|Error:|\d+\) .*[^:])$/;
/** An option with which a runner picks tests by name. */
const FILTER =
  /\s(?:-run|-k|-t|-g|--filter|--grep|--tests|--testNamePattern|--example|-Dtest)[= ]['"^]*([\w ]*\w)/;

export async function lastRunReader(
  input: SituationInput,
): Promise<(path: string, names: string[]) => boolean> {
  const runs = await testRuns(input);
  return (path, names) => {
    const fails = ({ failures }: TestRun) =>
      failures.some((line) => names.some((name) => mentions(line, name)));
    const last = runs.find((run) => fails(run) || takesIn(run.script, path, names));
    return last !== undefined && fails(last);
  };
}

/** Newest first. */
async function testRuns({ transcript }: SituationInput): Promise<TestRun[]> {
  const runs: TestRun[] = [];
  for (const entry of (await transcript())?.entries({ maxBytes: SCAN_BYTES, only: ["shell"] }) ?? []) {
    if (entry.kind !== "call" || entry.call.action.kind !== "shell" || !entry.result) continue;
    const lines = linesOf(entry.result.output);
    const failures = lines.flatMap((line, at) =>
      FAILURE.test(line) ? [HEADING.test(line) ? `${line} ${lines[at + 1]}` : line] : []
    );
    const { script } = entry.call.action;
    const isRun = readSummary(lines).seen ||
      entry.result.status === "failed" && /test|spec|jest/.test(script);
    if (isRun && runs.push({ script, failures }) === MAX_RUNS) break;
  }
  return runs;
}

/** A command that picks other files or other names says nothing about this test. */
function takesIn(script: string, path: string, names: string[]): boolean {
  const files = (script.match(/[\w.-]+/g) ?? []).filter(hasTestName);
  const filter = FILTER.exec(script)?.[1];
  return (files.length === 0 || files.includes(baseName(path))) &&
    (filter === undefined || names.some((name) => name.includes(filter.split(" ")[0])));
}

function mentions(line: string, name: string): boolean {
  const at = line.indexOf(name);
  return name !== "" && at >= 0 && !/\w/.test(line[at - 1] ?? "") && !/\w/.test(line[at + name.length] ?? "");
}
