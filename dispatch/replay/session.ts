/** Plays recorded sessions to the guards, as their hooks would have, with all state in memory. */
import { adapterOf } from "../../adapters/hosts.ts";
import type {
  Effect,
  Entry,
  EventDetail,
  Guard,
  Host,
  Store,
  Transcript,
  World,
} from "../../guards/guard.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { type ConfigFinder, configFinder } from "../config/packages.ts";
import { type Config, ConfigError } from "../config/types.ts";
import { readAnswers, readPrompt } from "../consent/prompt.ts";
import { gatherEffects } from "../hook/decide.ts";
import { decideAll } from "../hook/decisions.ts";
import { isFloor, occasionOf } from "../hook/disposition.ts";
import { judge, type Judgement } from "../hook/judge.ts";
import { createRun, type Run } from "../hook/run.ts";
import { type AgentEntry, sessionEntries } from "./entries.ts";
import { memoryStore } from "./memory-store.ts";
import { RecentEntries } from "./recent.ts";
import type { ReplayResults, Unjudged } from "./results.ts";
import { noteFilesFound, noteFilesLeft, unseenTargets } from "./witness.ts";
import { type Past, pastOf } from "./world.ts";

/** Guards that need the running machine, the network or the whole work tree. */
const NOT_REPLAYED = ["turn-review", "speculation-judge", "swarm-limit"];
/** It needs only the text that a call writes, so it is heard even when the rest of the file is unknown. */
const NEEDS_NO_FILE = "secrets";
/** How a host refuses a malformed call, which no hook ever sees. */
const MALFORMED = /^<tool_use_error>/;

export interface RecordedSession {
  id: string;
  host: string;
  transcript: Transcript;
}

export async function replaySessions(
  sessions: RecordedSession[],
  today: World,
  config: Config,
  results: ReplayResults,
): Promise<void> {
  const withoutReceipts = { ...config, settings: { ...config.settings, receipts: false } };
  let past: Past | undefined;
  for (const recorded of sessions) {
    const { host } = await adapterOf(recorded.host);
    past = pastOf(startFolder(recorded.transcript) ?? today.cwd, today, past?.disk.repository);
    const finder = configFinder(withoutReceipts, { ...today, project: past.world.project });
    const player = new Player(recorded, host, past, withoutReceipts, finder, results);
    for (const next of sessionEntries(recorded.transcript)) await player.play(next);
    await player.endTurn();
  }
}

function startFolder(transcript: Transcript): string | undefined {
  let folder;
  for (const entry of transcript.entries()) if (entry.kind === "call") folder = entry.cwd || folder;
  return folder && resolvePath("/", folder);
}

/** Nudges only ever remind the agent. */
function isReplayed({ id, mode }: Guard): boolean {
  return mode !== "warn" && !NOT_REPLAYED.includes(id);
}

/**
 * Without the checkout, the call's own files or those that a message names, a guard may object to what was fine.
 * Without anything else it only finds less.
 */
function isGuesswork(effects: Effect[], { missing, unread }: Past): boolean {
  const isUnknown = (effect: Effect) =>
    effect.kind === "stop" || "path" in effect && unread.has(effect.path!);
  return missing.has("checkout") || missing.has("files") && effects.some(isUnknown);
}

class Player {
  #stores: { session: Store; shared: Store } = { session: memoryStore(), shared: memoryStore() };
  #recent: RecentEntries;
  #prompt = "";
  /** The main agent's last message, while no call has followed it. */
  #finalMessage?: string;

  constructor(
    readonly recorded: RecordedSession,
    readonly host: Host,
    readonly past: Past,
    readonly config: Config,
    /** Finds the files of packages as they are today. */
    readonly finder: ConfigFinder,
    readonly results: ReplayResults,
  ) {
    this.#recent = new RecentEntries(recorded.transcript.path);
  }

  async play(next: AgentEntry): Promise<void> {
    const { entry, subagent } = next;
    const opensTurn = entry.kind === "prompt" && !subagent;
    if (opensTurn) await this.endTurn();
    if (entry.at) this.past.disk.advance(entry.at);
    if (opensTurn) {
      this.past.disk.turn++;
      this.#prompt = entry.text;
      await readPrompt(entry.text, this.#run({ kind: "prompt", text: entry.text, human: true }));
    }
    if (entry.kind === "call") await this.#call(entry, subagent);
    this.#recent.add(next);
    if (subagent) return;
    if (entry.kind === "answer") await readAnswers(this.#run({ kind: "nothing" }));
    if (entry.kind === "message") this.#finalMessage = entry.text;
    if (entry.kind === "call") this.#finalMessage = undefined;
  }

  async endTurn(): Promise<void> {
    const message = this.#finalMessage;
    this.#finalMessage = undefined;
    if (message === undefined) return;
    const run = this.#run({ kind: "stop", message, retry: false });
    this.results.count(this.recorded, "turns", await this.#judge(await gatherEffects(run), run), run);
  }

  async #call({ call, cwd, result }: Entry & { kind: "call" }, subagent?: string): Promise<void> {
    if (result?.status === "refused" && MALFORMED.test(result.output)) return;
    const { disk } = this.past;
    const run = this.#run({ kind: "beforeCall", call }, cwd, subagent);
    let unjudged: Unjudged | undefined;
    try {
      noteFilesFound(call, result, disk, run.world);
      let effects = await gatherEffects(run);
      const unseen = unseenTargets(effects, disk, run.world);
      for (const path of unseen) disk.show(path, undefined);
      if (unseen.length > 0) effects = await gatherEffects(run);

      // A call without an id is a command that the user ran.
      if (call.id !== undefined) unjudged = await this.#judge(effects, run, result?.status === "refused");
      if (result) {
        const after = this.#run({ kind: "afterCall", call, result }, cwd, subagent);
        if (this.config.guards["read-before-edit"].mode !== "off") {
          await judge(await gatherEffects(after), after, isReplayed, this.finder);
        }
      }
      noteFilesLeft(call, result, effects, disk);
    } catch (error) {
      // One call that cannot be analysed is counted, and does not end the replay.
      if (error instanceof ConfigError) throw error;
      unjudged = "failure";
    }
    this.results.count(this.recorded, "calls", unjudged, run);
  }

  /** Adds what the guards say to the results. Gives the reason, if they could not judge all of it. */
  async #judge(effects: Effect[], run: Run, wasRefused = false): Promise<Unjudged | undefined> {
    const { missing, unread } = this.past;
    missing.clear();
    unread.clear();
    let judgements = await judge(effects, run, isReplayed, this.finder);
    const unjudged = judgements.some(({ failure }) => failure) ? "failure" : [...missing][0];
    judgements = judgements.filter(({ findings, failure }) => findings.length > 0 && !failure);
    if (isGuesswork(effects, this.past)) judgements = await this.#withoutGuesses(judgements, run);
    for (const decision of await decideAll(judgements, occasionOf(run.event.what), run)) {
      this.results.add(decision, { session: this.recorded, prompt: this.#prompt, wasRefused }, run);
    }
    return unjudged;
  }

  /** Asks each guard again on its own, to learn which of them lacked such a fact. */
  async #withoutGuesses(judgements: Judgement[], run: Run): Promise<Judgement[]> {
    const { missing, unread } = this.past;
    const sure = [];
    for (const judgement of judgements) {
      const { guard, findings } = judgement;
      const effects = await gatherEffects(run);
      missing.clear();
      unread.clear();
      await judge(effects, run, ({ id }) => id === guard.id, this.finder);
      if (!isGuesswork(effects, this.past)) sure.push(judgement);
      else {
        const kept = findings.filter((finding) => guard.id === NEEDS_NO_FILE || isFloor(finding));
        sure.push({ ...judgement, findings: kept.map((finding) => ({ ...finding, line: undefined })) });
      }
    }
    return sure;
  }

  #run(what: EventDetail, folder = ".", subagent?: string): Run {
    const { world, disk, situationOf } = this.past;
    const cwd = world.files.real(resolvePath(world.cwd, folder));
    disk.addFolder(cwd);
    const event = {
      session: this.recorded.id,
      turnId: `${disk.turn}`,
      cwd,
      role: subagent ? "subagent" : "unknown",
      agent: subagent ? { id: subagent, type: "" } : undefined,
      canAsk: true,
      raw: "",
      what,
    } as const;
    return {
      ...createRun({
        world: { ...world, cwd },
        config: this.config,
        event,
        host: this.host,
        ...this.#stores,
      }),
      situationOf,
      transcript: () => Promise.resolve(this.#recent.transcript(subagent)),
    };
  }
}
