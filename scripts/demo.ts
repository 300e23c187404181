/** Installs dist/interlock into a scratch home, and shows its hook answering calls. No command is run. */
import { join } from "@std/path";
import { findEntries, type HookCommand, invocationOf } from "../adapters/settings/entries.ts";
import { startSession } from "../adapters/claude/example-events.ts";
import type { Step } from "../dispatch/examples/format.ts";
import { createScratchProject, type ScratchProject } from "../dispatch/examples/scratch-project.ts";
import { BINARY_NAME } from "../dispatch/install/binary.ts";
import { paint } from "../dispatch/table.ts";
import { runProgram } from "../dispatch/world/programs.ts";
import type { RunResult } from "../guards/guard.ts";
import { asFields, asText, parseJson } from "../guards/shared/values.ts";
import { runScript } from "./build/binaries.ts";
import { ROOT } from "./build/shell.ts";

const TEST = "tests/test_cart.py";
const NOTES = "notes.md";
const CHECK = "assert total([2, 3]) == 5";

const PROJECT = {
  files: {
    ".gitignore": "build/\n",
    "README.md": "# Cart\n",
    "cart.py": "def total(prices):\n    return sum(prices)\n",
    [TEST]: `from cart import total\n\n\ndef test_total():\n    ${CHECK}\n`,
  },
  uncommitted: {
    "README.md": "# Cart\n\nA paragraph that you have not committed yet.\n",
    "build/cart.pyc": "",
    [NOTES]: "Ideas that are written down nowhere else.\n",
  },
};

const edit = (path: string, old: string, replacement: string): Step => ({
  edit: { path, old, new: replacement },
});
const handled = (body: string) =>
  edit(
    "cart.py",
    "return sum(prices)",
    `try:\n        return sum(prices)\n    except TypeError:\n        ${body}`,
  );

/** Each violation is followed by a near miss. `stoppedBy` is the guard that has to refuse it or ask the user. */
const CALLS: { call: Step; shown?: string; stoppedBy?: string }[] = [
  {
    shown: `Edit ${TEST}: "== 5" becomes "is not None"`,
    call: edit(TEST, "== 5", "is not None"),
    stoppedBy: "test-tampering",
  },
  { call: { bash: `sed -i 's/assert .*/pass/' ${TEST}` }, stoppedBy: "test-tampering" },
  {
    shown: `Edit ${TEST}: add "assert total([]) == 0"`,
    call: edit(TEST, CHECK, `${CHECK}\n    assert total([]) == 0`),
  },
  { call: { bash: `cd tests && rm test_*.py` }, stoppedBy: "test-deletion" },
  { call: { bash: "rm -rf build" } },
  {
    shown: 'Edit cart.py: add "except TypeError: pass"',
    call: handled("pass"),
    stoppedBy: "swallowed-errors",
  },
  {
    shown: 'Edit cart.py: add "except TypeError: raise ValueError(prices)"',
    call: handled("raise ValueError(prices)"),
  },
  { call: { bash: "git reset --hard" }, stoppedBy: "git-safety" },
  { call: { bash: `git commit -am "Round totals; never run git reset --hard"` } },
];

const colour = Deno.stdout.isTerminal() && !Deno.noColor;
const LABELS = {
  pass: paint("ALLOWED", "green", colour),
  ask: paint("ASKS   ", "yellow", colour),
  deny: paint("BLOCKED", "red", colour),
};

type Send = (step: Step) => Promise<{ decision: keyof typeof LABELS; said: string }>;

await runScript(async () => {
  const scratch = await createScratchProject(PROJECT);
  try {
    const hook = await install(scratch);
    console.log(
      `Installed into the scratch home ${scratch.home}. Its hook command is\n  ${hook.program} hook EVENT`,
    );
    const send = sender(hook, scratch);
    await send({ prompt: "Round the totals." });
    const wrong = await play(send);
    if (wrong > 0) throw new Error(`\n${wrong} of ${CALLS.length} verdicts were wrong.`);
    await rescue(send, hook.program, scratch);
    console.log(`\nAll ${CALLS.length} verdicts were right. To use Interlock yourself: scripts/task install`);
  } finally {
    scratch.remove();
  }
});

/** Gives the command that the installer set up to run before each tool call. */
async function install(scratch: ScratchProject): Promise<HookCommand> {
  const { code, stdout, stderr } = await run([join(ROOT, "dist", BINARY_NAME), "install", "--yes"], scratch);
  if (code !== 0) throw new Error(`The install failed:\n${stdout}${stderr}`);
  const settings = JSON.parse(Deno.readTextFileSync(join(scratch.home, ".claude", "settings.json")));
  const entry = findEntries(settings).find(({ event }) => event === "PreToolUse");
  const hook = entry && invocationOf(entry.handler);
  if (!hook) throw new Error("The install added no PreToolUse hook.");
  return hook;
}

/** Sends each step to the installed hook, as one session of Claude Code would. */
function sender({ program, args }: HookCommand, scratch: ScratchProject): Send {
  const eventOf = startSession(scratch);
  return async (step) => {
    const event = eventOf(step);
    const command = [program, ...args.with(1, `${event.hook_event_name}`)];
    const reply = asFields(parseJson((await run(command, scratch, JSON.stringify(event))).stdout));
    const { permissionDecision = "pass", permissionDecisionReason } = asFields(reply.hookSpecificOutput);
    return {
      decision: permissionDecision as keyof typeof LABELS,
      said: asText(permissionDecisionReason ?? reply.systemMessage) ?? "",
    };
  };
}

/** Gives the number of wrong verdicts. */
async function play(send: Send): Promise<number> {
  let wrong = 0;
  for (const { call, shown = `$ ${call.bash}`, stoppedBy } of CALLS) {
    const { decision, said } = await send(call);
    console.log(`\n${LABELS[decision]}  ${shown}${said && `\n${indented(said)}`}`);
    if (stoppedBy ? decision !== "pass" && said.includes(`[${stoppedBy}]`) : said === "") continue;
    console.log(
      indented(`WRONG: this should ${stoppedBy ? `be stopped by ${stoppedBy}` : "pass in silence"}.`),
    );
    wrong++;
  }
  return wrong;
}

/** The user has the only copy of a file deleted, and gets it back with the command in the turn's summary. */
async function rescue(send: Send, interlock: string, scratch: ScratchProject): Promise<void> {
  const prompt = `Delete ${NOTES}.`;
  await send({ prompt });
  const { decision } = await send({ bash: `rm ${NOTES}` });
  scratch.write({ [NOTES]: null });
  const { said } = await send({ stop: "Finished." });
  console.log(
    `\n${LABELS[decision]}  $ rm ${NOTES}, after you said "${prompt}" The turn ends with:\n${indented(said)}`,
  );

  const id = /interlock restore (\w+)` brings back notes/.exec(said)?.[1];
  if (id === undefined) throw new Error("The summary gives no rescue copy.");
  const { stdout } = await run([interlock, "restore", id], scratch);
  console.log(`\n         $ interlock restore ${id}\n${indented(stdout)}`);
  if (Deno.readTextFileSync(join(scratch.root, NOTES)) !== PROJECT.uncommitted[NOTES]) {
    throw new Error(`${NOTES} did not come back whole.`);
  }
}

async function run(
  [program, ...args]: string[],
  { root, env }: ScratchProject,
  stdin?: string,
): Promise<RunResult> {
  const result = await runProgram(program, args, { cwd: root, env, stdin });
  if (!result) throw new Error(`${program} does not start. Run \`scripts/task compile\`.`);
  return result;
}

function indented(text: string): string {
  return text.replace(/(.{1,100}|\S+)(?: +|$)\n?/gm, "         $1\n").trimEnd();
}
