/** Plays one example through a hook command, and says whether the guard in question answered as expected. */
import { DEFAULT_HOST, HOSTS } from "../../adapters/hosts.ts";
import type { Reply } from "../../adapters/adapter.ts";
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { asFields, asText, type Fields, parseJson } from "../../guards/shared/values.ts";
import type { Disposition } from "../hook/disposition.ts";
import { logFiles, type LogLine } from "../log.ts";
import { files } from "../world/files.ts";
import { withEndpoint } from "./mock-server.ts";
import type { Answer, Example, Step } from "./format.ts";
import { fill } from "./placeholders.ts";
import { emptyScratchProject, type ScratchProject, writeFixture } from "./scratch-project.ts";

/** Sends one event to a hook, in the scratch project and its environment. */
export type SendEvent = (event: Fields, scratch: ScratchProject) => Promise<Reply>;

/** What went wrong, or undefined when every step was answered as expected. */
export async function playExample(written: Example, send: SendEvent): Promise<string | undefined> {
  if (written.endpoint) {
    const { endpoint: body, ...rest } = written;
    return withEndpoint(body, (endpoint) => playExample(fill(rest, { endpoint }), send));
  }
  const scratch = emptyScratchProject();
  try {
    const example = fill(written, { root: scratch.root, home: scratch.home });
    await writeFixture(scratch, example);
    const guards = {
      ...asFields(example.config?.guards),
      [example.guard]: { mode: "on", ...example.options },
    };
    scratch.write({ "~/.interlock/config.yaml": JSON.stringify({ ...example.config, guards }) });
    return await playSteps(example, scratch, send);
  } finally {
    scratch.remove();
  }
}

async function playSteps(
  { guard, steps }: Example,
  scratch: ScratchProject,
  send: SendEvent,
): Promise<string | undefined> {
  const eventOf = (await HOSTS[DEFAULT_HOST].examples!()).startSession(scratch);
  for (const [index, written] of steps.entries()) {
    for (let n = 1, times = written.times ?? 1; n <= times; n++) {
      const step = fill(written, { n: `${n}` });
      scratch.write(step.disk ?? {});
      for (const args of step.git ?? []) await scratch.git(...args.map(String));

      const logged = readLog(scratch).length;
      const reply = await send(eventOf(step), scratch);
      const fault = check(n === times ? step : {}, guard, reply, readLog(scratch).slice(logged), scratch);
      if (fault) {
        return steps.length > 1 || times > 1
          ? `step ${index + 1}${times > 1 ? `.${n}` : ""}: ${fault}`
          : fault;
      }
    }
  }
}

function check(
  step: Step,
  guard: string,
  reply: Reply,
  log: LogLine[],
  scratch: ScratchProject,
): string | undefined {
  const said = [textOf(reply), ...unspoken(guard, log)].filter(Boolean).join("\n");
  const error = log.find(({ type }) => type === "error");
  if (error) return `${error.guard ?? "the hook"} failed: ${error.payload.message}`;
  if (reply.exitCode !== 0 && reply.exitCode !== 2) return `the hook exited with ${reply.exitCode}: ${said}`;
  if (!log.some(({ type }) => type === "hook") && said !== "") {
    return `the hook did not judge the event: ${said}`;
  }

  const expected = step.expect ?? "pass";
  const got = answerOf(guard, reply, log);
  if (got !== expected) return `expected ${expected}, got ${got}${said && `: ${said}`}`;
  const missing = [step.says ?? []].flat().find((text) => !said.includes(text));
  if (missing !== undefined) return `the reply lacks "${missing}": ${said}`;
  const unwanted = [step.never_says ?? []].flat().find((text) => said.includes(text));
  if (unwanted !== undefined) return `the reply holds "${unwanted}": ${said}`;
  const absent = Object.entries(step.leaves ?? {})
    .find(([path, text]) => !holds(resolvePath(scratch.root, path, scratch.home), text));
  return absent && `${absent[0]} does not hold "${absent[1]}"`;
}

/** The guard's gravest answer. The log tells what was decided, and the reply that the host would have heard it. */
function answerOf(guard: string, { exitCode, stdout }: Reply, log: LogLine[]): Answer | "unheard" {
  const own = log.filter((line) => line.guard === guard && line.payload.disposition);
  const decided = (...wanted: Disposition[]) =>
    own.some(({ type, payload }) => type === "verdict" && wanted.some((one) => one === payload.disposition));
  const json = asFields(parseJson(stdout));
  const { permissionDecision, additionalContext } = asFields(json.hookSpecificOutput);
  const blocked = exitCode === 2 || json.decision === "block";
  if (decided("block")) return blocked ? "block" : "unheard";
  if (decided("ask")) return blocked || permissionDecision === "ask" ? "ask" : "unheard";
  if (decided("warn", "advise")) return additionalContext || exitCode === 2 ? "advice" : "unheard";
  if (decided("note")) return "note";
  if (own.some(({ type }) => type !== "verdict")) return "excused";
  return decided("log") ? "log" : "pass";
}

/** A note waits for the turn's end, and a logged finding is never shown, so their words are read from the log. */
function unspoken(guard: string, log: LogLine[]): string[] {
  return log.filter((line) => line.guard === guard && /^(?:note|log)$/.test(`${line.payload.disposition}`))
    .flatMap(({ payload }) => asText(payload.message) ?? []);
}

function textOf({ stdout, stderr }: Reply): string {
  const json = asFields(parseJson(stdout));
  const { permissionDecisionReason, additionalContext } = asFields(json.hookSpecificOutput);
  return [stderr.trim() || permissionDecisionReason, json.reason, additionalContext, json.systemMessage]
    .filter(Boolean).join("\n");
}

function readLog({ home }: ScratchProject): LogLine[] {
  const text = files.read(logFiles({ interlockHome: joinPath(home, ".interlock") })[0]) ?? "";
  return text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
}

function holds(path: string, text: string): boolean {
  return files.read(path)?.includes(text) ??
    files.list(path).some(({ name }) => holds(joinPath(path, name), text));
}
