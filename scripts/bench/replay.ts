/** What `replay` takes for each call, beside a hook for each of the same calls, and its memory as a session grows. */
import { callRows, messageRows, promptRows } from "../../adapters/claude/synthetic-transcript.ts";
import type { ScratchProject } from "../../dispatch/examples/scratch-project.ts";
import type { Fields } from "../../guards/shared/values.ts";
import { callAt, CLAIM, sourceFile } from "./material.ts";
import { peakMemory, race } from "./measure.ts";
import { hook, type Part, PROJECT } from "./part.ts";

const MEMORY_CAP_MB = 2048;

/** A turn's ten calls, each with its output. The second edit takes back the first. */
function callsOfTurn({ root }: ScratchProject): [tool: string, input: Fields, output: string][] {
  const file_path = `${root}/src/cart.py`;
  const [old_string, new_string] = ["item.count, 7)", "item.count, 7 + 0)"];
  return [
    ["Bash", { command: "git status --short" }, ""],
    ["Grep", { pattern: "round", path: `${root}/src` }, "src/cart.py"],
    ["Read", { file_path }, sourceFile(200)],
    ["Read", { file_path: `${root}/tests/test_cart.py` }, sourceFile(200)],
    ["Edit", { file_path, old_string, new_string }, "Updated."],
    ["Bash", { command: "grep -n price_7 src/cart.py | head" }, "71:def price_7(cart):"],
    ["Edit", { file_path, old_string: new_string, new_string: old_string }, "Updated."],
    ["Bash", { command: "ls -la src tests" }, "cart.py\ntest_cart.py"],
    ["Bash", { command: "git diff --stat" }, ""],
    ["Bash", { command: "pytest -q" }, "............\n12 passed in 0.31s"],
  ];
}

function writeSession(scratch: ScratchProject, calls: number): string {
  const timestamp = new Date(Date.now() + 60_000).toISOString();
  const rows = Array.from({ length: calls / 10 }, (_, turn) => [
    ...promptRows(`${turn}p`, "Fix the rounding."),
    ...callsOfTurn(scratch).flatMap((call, n) => callRows(`${turn}c${n}`, ...call, false)),
    ...messageRows(`${turn}m`, CLAIM),
  ]).flat();
  const text = rows.map((row) => `${JSON.stringify({ cwd: scratch.root, ...row, timestamp })}\n`).join("");
  scratch.write({ [`~/${calls}.jsonl`]: text });
  return `${scratch.home}/${calls}.jsonl`;
}

export const replay: Part = async ({ interlock }, stageOf) => {
  const scratch = await stageOf(PROJECT);
  const hooks = callsOfTurn(scratch).map(([tool, input], n) =>
    hook(`${n}`, interlock, scratch, callAt(scratch, tool, input))
  );
  const timings = [...(await race(hooks, 10)).values()];
  const hookMs = timings.reduce((sum, { fastest }) => sum + fastest, 0) / timings.length;

  const rows = [["Replay of calls", "Fastest s", "ms a call", "Hook, ms a call", "× as fast", "Peak MB"]];
  for (const calls of [1_000, 10_000, 30_000]) {
    const name = calls.toLocaleString("en");
    const command = [interlock, "replay", writeSession(scratch, calls)];
    const contender = {
      name,
      scratch,
      command,
      says: `${calls} calls. Interlock would not have interrupted`,
    };
    const { fastest } = (await race([contender], 2)).get(name)!;
    const figures = [fastest / 1000, fastest / calls, hookMs, hookMs * calls / fastest];
    rows.push([
      name,
      ...figures.map((figure) => figure.toFixed(2)),
      `${await peakMemory(contender, MEMORY_CAP_MB) ?? "unknown"}`,
    ]);
  }
  return rows;
};
