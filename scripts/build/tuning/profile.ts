/** Plays ordinary tool calls to a bundle, to learn which of its functions they run. */
import { join } from "@std/path";
import { emptyScratchProject, type ScratchProject } from "../../../dispatch/examples/scratch-project.ts";
import { runProgram } from "../../../dispatch/world/programs.ts";
import { MINUTE } from "../../../guards/shared/time.ts";
import type { Fields } from "../../../guards/shared/values.ts";
import type { Chunks } from "../bundle.ts";
import { isFunction, type Node, parse, withChildren } from "./syntax.ts";

/** Of the calls that loaded a chunk, the share that ran the function at each offset. */
export type Usage = Map<number, number>;

const RECORDER = `globalThis.$ran = new Set();
addEventListener("unload", () => console.log("\\n" + JSON.stringify([...$ran])));`;

const FILES = {
  ".git/HEAD": "ref: refs/heads/main\n",
  "src/shop.ts": "export const total = (a, b) => a + b;\n",
  "app/models.py": "def name(user):\n    return user.first\n",
};

type Call = [tool: string, input: Fields];

const CALLS: Call[] = [
  ["Bash", { command: "git log --oneline -5 && git diff --stat | head -20" }],
  ["Bash", { command: "cargo build 2>&1 | tail -30 && git diff" }],
  ["Bash", { command: "ls -la src && pnpm lint 2>&1 | grep -n 'error'" }],
  ["Bash", { command: "git add -A && make test 2>/dev/null | wc -l" }],
  ["Edit", { file_path: "src/shop.ts", old_string: "a + b", new_string: "a + b + 1" }],
  ["Edit", { file_path: "app/models.py", old_string: "user.first", new_string: "user.last" }],
  ["Edit", { file_path: "app/models.py", old_string: "def name(user)", new_string: "def title(user)" }],
  ["Write", { file_path: "src/tax.ts", content: "export const rate = 20;\n" }],
];

/**
 * The usage of each chunk that any call loads. `deno` is the program to run them with, and `lay` writes chunks
 * into a folder so that its `main.js` starts them.
 */
export async function profile(
  chunks: Chunks,
  deno: string,
  lay: (chunks: Chunks, folder: string) => void,
): Promise<Map<string, Usage>> {
  const scratch = emptyScratchProject();
  try {
    lay(new Map([...chunks].map(([name, code]) => [name, withProbes(name, code)])), scratch.home);
    scratch.write({ "~/recorder.js": RECORDER, "~/entry.js": 'import "./recorder.js"; import "./main.js";' });
    const command = [deno, "run", "--allow-all", "--no-config", join(scratch.home, "entry.js")];
    const play = (call: Call) => whatRuns(call, command, scratch);

    scratch.write({ ...FILES, ".interlock.yaml": "guards: { agent-sizing: off }\n" });
    // The first call of all also parses the configuration and makes folders.
    await play(CALLS[0]);
    const configured = await Promise.all(CALLS.slice(0, -2).map(play));
    scratch.write({ ".interlock.yaml": null });
    return usageOf([...configured, ...await Promise.all(CALLS.slice(-2).map(play))]);
  } finally {
    scratch.remove();
  }
}

/** Has the chunk, and each of its functions, say that it ran: as `name` and `name:offset`. */
function withProbes(name: string, code: string): string {
  function print(node: Node): string {
    if (!isFunction(node)) return withChildren(code, node, print);
    const probe = `$ran.add("${name}:${node.start}")`;
    return withChildren(code, node, (child) => {
      if (child !== node.body) return print(child);
      return child.type === "BlockStatement"
        ? `{${probe};${print(child).slice(1)}`
        : `(${probe},${print(child)})`;
    });
  }
  return `${print(parse(code))};$ran.add("${name}");`;
}

async function whatRuns(
  [tool, input]: Call,
  [program, ...args]: string[],
  scratch: ScratchProject,
): Promise<string[]> {
  const event = { session_id: "build", cwd: scratch.root, tool_name: tool, tool_input: input };
  const env = { ...scratch.env, DENO_NO_UPDATE_CHECK: "1" };
  const options = { cwd: scratch.root, env, stdin: JSON.stringify(event), timeoutMs: MINUTE };
  const result = await runProgram(program, [...args, "hook", "PreToolUse"], options);
  const report = result?.stdout.trim().split("\n").at(-1);
  if (!report?.startsWith("[")) {
    throw new Error(`The bundle does not run: ${result?.stderr ?? "it gave no answer"}`);
  }
  return JSON.parse(report);
}

function usageOf(runs: string[][]): Map<string, Usage> {
  const counts = new Map<string, number>();
  for (const mark of runs.flat()) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const usages = new Map<string, Usage>();
  for (const [mark, count] of counts) {
    const [name, offset] = mark.split(":");
    if (!usages.has(name)) usages.set(name, new Map());
    if (offset) usages.get(name)!.set(Number(offset), count / counts.get(name)!);
  }
  return usages;
}
