/** Ways for a test to run Interlock, always on a scratch project and with a cleared environment. */
import { fromFileUrl } from "@std/path";
import { runCommand } from "../../dispatch/cli.ts";
import { createScratchProject } from "../../dispatch/examples/scratch-project.ts";
import { runHook } from "../../dispatch/hook/hook.ts";
import { attempt } from "../../guards/shared/values.ts";

export const ROOT = fromFileUrl(new URL("../..", import.meta.url));
export const BINARY = `${ROOT}dist/interlock${Deno.build.os === "windows" ? ".exe" : ""}`;
export const HAS_BINARY = attempt(() => Deno.statSync(BINARY)) !== undefined;

/** Runs `work` on a fresh scratch project (see dispatch/examples/scratch-project.ts), and removes it afterwards. */
export async function inScratchProject(fixture, work) {
  const scratch = await createScratchProject(fixture);
  try {
    return await work(scratch);
  } finally {
    scratch.remove();
  }
}

/** A test that gets a fresh scratch project. */
export function scratchTest(name, fixture, work) {
  Deno.test(name, () => inScratchProject(fixture, work));
}

/** A scratch test that compiles or packs. It is skipped where no binary could be built, as under wine. */
export function buildTest(name, fixture, work) {
  Deno.test({ name, ignore: !HAS_BINARY, fn: () => inScratchProject(fixture, work) });
}

/** A Claude Code event with the usual fields filled in. */
export function eventOf(scratch, name, fields = {}) {
  return { session_id: "test", cwd: scratch.root, hook_event_name: name, ...fields };
}

export function bashEvent(scratch, command, fields = {}) {
  return eventOf(scratch, "PreToolUse", { tool_name: "Bash", tool_input: { command }, ...fields });
}

function bytesOf(input) {
  if (input instanceof Uint8Array) return input;
  return new TextEncoder().encode(typeof input === "string" ? input : JSON.stringify(input));
}

/** Sends an event (an object, text or bytes) to the hook in this process. */
export function hook(event, scratch, args = [event.hook_event_name]) {
  return runHook({ args, stdin: () => bytesOf(event), cwd: scratch.root, env: scratch.env });
}

/** Runs a subcommand in this process. `answer` is what a person would say to a question. */
export async function command(args, scratch, { answer = undefined, cwd = scratch.root } = {}) {
  const output = { stdout: "", stderr: "" };
  const exitCode = await runCommand(args, {
    cwd,
    env: scratch.env,
    print: (text) => output.stdout += `${text}\n`,
    warn: (text) => output.stderr += `${text}\n`,
    colour: false,
    confirm: () => answer,
  });
  return { exitCode, ...output };
}

/** Spawns the compiled binary, or another program. */
export async function spawn(args, scratch, { stdin = "", program = BINARY, cwd = scratch.root } = {}) {
  const piped = { stdin: "piped", stdout: "piped", stderr: "piped" };
  const child = new Deno.Command(program, { args, cwd, env: scratch.env, clearEnv: true, ...piped }).spawn();
  const writer = child.stdin.getWriter();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    Promise.allSettled([writer.write(bytesOf(stdin)), writer.close()]),
  ]);
  return {
    exitCode: code,
    stdout: new TextDecoder().decode(stdout),
    stderr: new TextDecoder().decode(stderr),
  };
}

export function readLog(scratch) {
  const text = Deno.readTextFileSync(`${scratch.home}/.interlock/log/interlock.jsonl`);
  return text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
}
