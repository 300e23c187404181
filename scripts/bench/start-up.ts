/** What an ordinary event costs, against a program that does nothing and against cc-safety-net. */
import { join } from "@std/path";
import type { ScratchProject } from "../../dispatch/examples/scratch-project.ts";
import type { Fields } from "../../guards/shared/values.ts";
import { writeModules } from "../build/bundle.ts";
import { ROOT } from "../build/shell.ts";
import { PERMISSIONS, V8_FLAGS } from "../build/toolchain.ts";
import { callAt, eventAt, writeTranscript } from "./material.ts";
import { type Contender, race } from "./measure.ts";
import { edit, hook, ms, type Part, PROJECT, ratio } from "./part.ts";

const PEER_BASH = "cc-safety-net, Bash";
const CONFIG =
  "extends: [recommended]\ntests: [e2e/]\nguards:\n  agent-sizing: off\n  swallowed-errors: { mode: block }\n";

const bash = (scratch: ScratchProject, command = "git status --short && npm test 2>&1 | tail -20") =>
  callAt(scratch, "Bash", { command });
const sourceEdit = (scratch: ScratchProject) =>
  edit(scratch, "src/cart.py", "item.count, 25)", "item.count + item.tax, 25)");

/** Races the contenders, of which the first is the empty program and one is `PEER_BASH`. */
async function startUpTable(contenders: Contender[]): Promise<string[][]> {
  const timings = await race(contenders, 300, { shuffled: true });
  const [floor, peer] = [contenders[0].name, PEER_BASH].map((name) => timings.get(name)!.median);
  return [
    ["Event", "Fastest ms", "Median ms", "× empty", "× cc-safety-net"],
    ...[...timings].map(([name, timing]) => [
      name,
      ...ms(timing),
      ratio(timing.median, floor),
      /^(?:empty|Bash)/.test(name) ? ratio(timing.median, peer) : "",
    ]),
  ];
}

export const startUp: Part = async ({ interlock, empty, peer }, stageOf) => {
  const [plain, configured] = [
    await stageOf(PROJECT),
    await stageOf({ ...PROJECT, ".interlock.yaml": CONFIG }),
  ];
  writeTranscript(plain, 0);
  const events: [string, ScratchProject, (round: number) => Fields][] = [
    ["Bash", plain, bash(plain)],
    ["Bash, with a config file", configured, bash(configured)],
    ["Bash that needs the parser", plain, bash(plain, 'for f in src/*.py; do wc -l "$f"; done')],
    ["Edit of 500 lines", plain, sourceEdit(plain)],
    ["Edit, with a config file", configured, sourceEdit(configured)],
    [
      "Edit of a 500-line test",
      plain,
      edit(plain, "tests/test_cart.py", "== 75\n", "== 75\n    assert cart.count == 25\n"),
    ],
    ["Prompt", plain, eventAt(plain, "UserPromptSubmit", { prompt: "Fix the rounding." })],
    ["Stop", plain, eventAt(plain, "Stop", { last_assistant_message: "Which rounding rule do you want?" })],
  ];
  return startUpTable([
    { name: "empty binary", scratch: plain, command: [empty] },
    ...events.map(([name, scratch, event]) => hook(name, interlock, scratch, event)),
    { name: PEER_BASH, scratch: plain, command: peer, event: bash(plain) },
    { name: "cc-safety-net, Edit", scratch: plain, command: peer, event: sourceEdit(plain) },
  ]);
};

/** The nearest thing to a released binary that can be had without `denort`: its modules, under `deno run`. */
export const modules: Part = async ({ peer }, stageOf) => {
  const [plain, configured] = [
    await stageOf(PROJECT),
    await stageOf({ ...PROJECT, ".interlock.yaml": CONFIG }),
  ];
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
  for (const { env } of [plain, configured]) env.DENO_NO_UPDATE_CHECK = "1";
  return startUpTable([
    { name: "empty module", scratch: plain, command: running("empty.js") },
    { name: "Bash", scratch: plain, command, event: bash(plain) },
    { name: "Bash, with a config file", scratch: configured, command, event: bash(configured) },
    { name: "Edit of 500 lines", scratch: plain, command, event: sourceEdit(plain) },
    { name: "Edit, with a config file", scratch: configured, command, event: sourceEdit(configured) },
    { name: PEER_BASH, scratch: plain, command: peer, event: bash(plain) },
  ]);
};
