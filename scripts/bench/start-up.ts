/** What everyday events cost, against a program that does nothing. cc-safety-net is timed for comparison. */
import { join } from "@std/path";
import type { ScratchProject } from "../../dispatch/examples/scratch-project.ts";
import type { Fields } from "../../guards/shared/values.ts";
import { writeModules } from "../build/bundle.ts";
import { ROOT } from "../build/shell.ts";
import { PERMISSIONS, V8_FLAGS } from "../build/toolchain.ts";
import { callAt, eventAt, writeTranscript } from "./material.ts";
import { type Contender, race } from "./measure.ts";
import { edit, hook, ms, type Part, PROJECT, ratio } from "./part.ts";

/** An ordinary command or edit, and an ordinary read, may take this many times as long as the empty binary. */
const TARGET = 1.65;
const READ_TARGET = 1.5;
const CONFIG =
  "extends: [recommended]\ntests: [e2e/]\nguards:\n  agent-sizing: off\n  swallowed-errors: { mode: block }\n";

const bash = (scratch: ScratchProject, command = "git status --short && npm test 2>&1 | tail -20") =>
  callAt(scratch, "Bash", { command });
/** It is two lines below an error handler, which swallowed-errors must rule out without parsing the file. */
const sourceEdit = (scratch: ScratchProject) =>
  edit(scratch, "src/cart.py", "item.count, 25)", "item.count + item.tax, 25)");

type TimedEvent = [name: string, scratch: ScratchProject, event: (round: number) => Fields];

/** The events that `TARGET` applies to, and the project of those that have no config file. */
async function ordinaryEvents(
  stageOf: Parameters<Part>[1],
): Promise<{ plain: ScratchProject; ordinary: TimedEvent[] }> {
  const plain = await stageOf(PROJECT);
  const configured = await stageOf({ ...PROJECT, ".interlock.yaml": CONFIG });
  return {
    plain,
    ordinary: [
      ["Bash", plain, bash(plain)],
      ["Bash, with a config file", configured, bash(configured)],
      [
        "Edit of 500 lines, far from a handler",
        plain,
        edit(plain, "src/cart.py", "line 0.", "the first line."),
      ],
      ["Edit of 500 lines", plain, sourceEdit(plain)],
      ["Edit, with a config file", configured, sourceEdit(configured)],
    ],
  };
}

/** Races the contenders, and says whether each that has a target meets it. */
async function startUpTable(
  empty: Contender,
  contenders: (Contender & { target?: number })[],
): Promise<string[][]> {
  const timings = await race([empty, ...contenders], 300, { shuffled: true });
  const floor = timings.get(empty.name)!.median;
  return [
    ["Event", "Fastest ms", "Median ms", "× empty", "Target"],
    ...[...timings].map(([name, timing]) => {
      const target = contenders.find((contender) => contender.name === name)?.target;
      const verdict = target ? `${target}, ${timing.median <= target * floor ? "met" : "missed"}` : "";
      return [name, ...ms(timing), ratio(timing.median, floor), verdict];
    }),
  ];
}

export const startUp: Part = async ({ interlock, empty, peer }, stageOf) => {
  const { plain, ordinary } = await ordinaryEvents(stageOf);
  writeTranscript(plain, 0);
  const read = callAt(plain, "Read", { file_path: `${plain.root}/src/cart.py` });
  const others: TimedEvent[] = [
    ["Grep of the project", plain, callAt(plain, "Grep", { pattern: "price", output_mode: "content" })],
    ["Bash that needs the parser", plain, bash(plain, 'for f in src/*.py; do wc -l "$f"; done')],
    [
      "Edit of a 500-line test",
      plain,
      edit(plain, "tests/test_cart.py", "== 75\n", "== 75\n    assert cart.count == 25\n"),
    ],
    ["Prompt", plain, eventAt(plain, "UserPromptSubmit", { prompt: "Fix the rounding." })],
    ["Stop", plain, eventAt(plain, "Stop", { last_assistant_message: "Which rounding rule do you want?" })],
  ];
  const contender = ([name, scratch, event]: TimedEvent) => hook(name, interlock, scratch, event);
  return startUpTable({ name: "empty binary", scratch: plain, command: [empty] }, [
    ...ordinary.map((event) => ({ ...contender(event), target: TARGET })),
    { ...contender(["Read of source", plain, read]), target: READ_TARGET },
    ...others.map(contender),
    { name: "cc-safety-net, Bash", scratch: plain, command: peer, event: bash(plain) },
    { name: "cc-safety-net, Edit", scratch: plain, command: peer, event: sourceEdit(plain) },
  ]);
};

/** The nearest thing to a released binary that can be had without `denort`: its modules, under `deno run`. */
export const modules: Part = async (_, stageOf) => {
  const { plain, ordinary } = await ordinaryEvents(stageOf);
  await writeModules(join(ROOT, "dispatch", "main.ts"), plain.home);
  // Unlike a binary, `deno run` would first read every module that it can see an import of.
  for (const { name } of [...Deno.readDirSync(plain.home)].filter(({ name }) => name.endsWith(".js"))) {
    const code = Deno.readTextFileSync(join(plain.home, name));
    plain.write({ [`~/${name}`]: code.replace(/\bimport\((`\.\/[^`]+`)\)/g, "import([$1][0])") });
  }
  plain.write({ "~/empty.js": "Deno.exit(0);" });
  const running = (
    name: string,
  ) => [Deno.execPath(), "run", "--no-config", ...PERMISSIONS, V8_FLAGS, join(plain.home, name)];
  const command = [...running("main.js"), "hook", "PreToolUse"];
  for (const [, { env }] of ordinary) env.DENO_NO_UPDATE_CHECK = "1";
  return startUpTable(
    { name: "empty module", scratch: plain, command: running("empty.js") },
    ordinary.map(([name, scratch, event]) => ({ name, scratch, command, event, target: TARGET })),
  );
};
