/** `interlock hook`: one event in, one reply out, whatever goes wrong in between. */
import { type Adapter, EventError, type Reply, type Stage } from "../../adapters/adapter.ts";
import { adapterOf, senderOf, VIA_SUBFOLDER } from "../../adapters/hosts.ts";
import { LIMITS } from "../../guards/shared/limits.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { within } from "../../guards/shared/timers.ts";
import { asText, isSwitchedOn } from "../../guards/shared/values.ts";
import type { Event, Store, Verdict, World } from "../../guards/guard.ts";
import { loadConfig } from "../config/load.ts";
import { withOnly } from "../config/resolve.ts";
import { type LogEntry, writeLog } from "../log.ts";
import { createStore, readOnly, sessionFolder, sessionName, sharedStore } from "../state.ts";
import { createWorld, outOfTime } from "../world/world.ts";
import { decide, decideDuplicate } from "./decide.ts";
import { type HookArguments, readArguments, readPayload } from "./input.ts";
import { createRun, isIntegrator, type Run, SILENCE } from "./run.ts";
import { isDuplicateDelivery } from "./duplicate-events.ts";

/** Lets work that watches the deadline itself fail first, so that the failure has a guard's name on it. */
const GRACE_MS = 200;

export interface HookProcess {
  /** The words after `hook`. */
  args: string[];
  stdin(): Uint8Array;
  cwd: string;
  env: World["env"];
}

/** How far a hook got, which is all that a failure leaves to answer and log with. */
interface Progress {
  /** That of the host which sent the event, once that is known. */
  adapter: Adapter;
  eventName?: string;
  world?: World;
  event?: Event;
  run?: Run;
  duplicate?: boolean;
}

export async function runHook(hook: HookProcess): Promise<Reply> {
  const started = Date.now();
  const args = readArguments(hook.args);
  const progress: Progress = { adapter: await adapterOf(args.host), eventName: args.eventName };
  const failures: LogEntry[] = [];

  const answered = await answer(hook, args, progress).catch(async (error) => {
    const { failureEntry, failureVerdict } = await import("./failure.ts");
    failures.push(failureEntry(error));
    return failureVerdict(error, stageOf(progress), progress.event, progress.world);
  });

  const isSilent = !answered.reason && !answered.advice && !answered.note;
  const verdict = isSilent ? answered : (await import("../redact.ts")).redactVerdict(answered);
  const { adapter } = progress;
  const timing = {
    event: progress.eventName?.slice(0, 40),
    host: adapter.host.name,
    ms: Date.now() - started,
  };
  const outcome = verdict.outcome === "pass" ? "allow" : verdict.outcome;
  await log([...failures, { type: "hook", verdict: outcome, payload: timing }], progress, hook);
  if (progress.eventName !== undefined) return adapter.reply(progress.eventName, verdict);
  return { exitCode: 2, stdout: "", stderr: `${verdict.reason}\n` };
}

async function answer(
  hook: HookProcess,
  args: HookArguments,
  progress: Progress,
): Promise<Verdict> {
  const { raw, payload } = readPayload(hook.stdin());
  const sender = senderOf(payload, args.host);
  const adapter = progress.adapter = await adapterOf(sender);
  progress.eventName ??= asText(payload.hook_event_name);
  if (args.problem) throw new EventError(args.problem);
  if (progress.eventName === undefined) {
    throw new EventError("neither the command line nor the event names it");
  }
  if (args.via === VIA_SUBFOLDER) {
    const { isInHookedProject } = await import("../../adapters/settings/project-hooks.ts");
    if (!await isInHookedProject(sender, hook.cwd, hook.env)) return SILENCE;
  }

  const read = await adapter.readEvent(progress.eventName, payload, hook.env);
  if (read.what.kind === "nothing") return SILENCE;
  const budgetMs = stageOf(progress) === "stop" ? LIMITS.stopMs : LIMITS.callMs;
  const cwd = resolvePath(resolvePath("/", hook.cwd), read.cwd);
  const still = read.what.kind === "beforeCall";
  const bare = createWorld({ ...read, cwd, env: hook.env, budgetMs, still });
  const event = { ...read, raw, cwd: bare.cwd };
  progress.world = bare;
  progress.event = event;
  // A host that runs another's hooks may run several entries of one name, and never sends two events alike.
  const via = sender === args.host ? args.via : crypto.randomUUID();
  progress.duplicate = isDuplicateDelivery(event, { ...args, via }, bare);

  const guarded = (store: Store) => progress.duplicate ? readOnly(store) : store;
  const session = guarded(createStore(sessionFolder(bare, event)));
  const shared = guarded(sharedStore(bare));
  const loaded = event.what.kind === "stop"
    ? await (await import("../review/rules.ts")).rulesAtStop(session, bare)
    : await loadConfig(bare, { cached: true });
  const config = args.only ? withOnly(loaded, args.only) : loaded;
  const world = { ...bare, settings: config.settings };
  const run = createRun({ world, config, event, host: adapter.host, session, shared });
  progress.run = run;

  // The host lets a call through when its hook times out, so Interlock gives up first.
  const judging = () => progress.duplicate ? decideDuplicate(run) : decide(run);
  const verdict = await within(budgetMs + GRACE_MS, judging, () => outOfTime(budgetMs));
  if (!adapter.relay || progress.duplicate) return verdict;
  return await adapter.relay(progress.eventName, event, verdict, session);
}

/** An event with no name might be a tool call, and is treated as one. */
function stageOf({ eventName, adapter }: Progress): Stage {
  return eventName === undefined ? "beforeCall" : adapter.stageOf(eventName);
}

async function log(
  entries: LogEntry[],
  { run, event, world, duplicate }: Progress,
  hook: HookProcess,
): Promise<void> {
  const failed = entries.length > 1;
  if (duplicate || !run && !failed) return;
  const where = world ?? createWorld(hook);
  // swallow-ok: with no configuration to ask, the log stays on
  const config = run?.config ?? await loadConfig(where, { cached: true }).catch(() => undefined);
  if (config?.log === false || isSwitchedOn(hook.env.INTERLOCK_NO_LOG)) return;
  await writeLog(where, {
    session: event ? sessionName(event) : "",
    role: isIntegrator(where) ? "integrator" : "coding",
    config: config?.version ?? "broken",
  }, [...run ? [...sessionEntry(run), ...run.journal] : [], ...entries]);
}

/** Says once where a session is, for `report`. A call about which nothing is said does not pay for that. */
function sessionEntry({ event, journal, session, world }: Run): LogEntry[] {
  const isQuietCall = "call" in event.what && journal.length === 0;
  if (isQuietCall || !session.claim("logged")) return [];
  const transcript = event.transcriptPath && resolvePath(event.cwd, event.transcriptPath, world.home);
  return [{ type: "session", payload: { root: world.project.root, transcript } }];
}
