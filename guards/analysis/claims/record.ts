/** What an agent and its subagents did, newest first, read only as far as a question needs. */
import type { Call, Command, Effect, Entry, Transcript, World } from "../../guard.ts";
import { LimitError, MB } from "../../shared/limits.ts";
import { once } from "../../shared/memoize.ts";
import { resolvePath } from "../../shared/paths.ts";
import { attempt } from "../../shared/values.ts";
import type { Section } from "../edits/patch/sections.ts";

const loadShell = once(() => import("../shell/analyse.ts"));

export interface Budgets {
  transcriptBytes: number;
  /** For all subagents together. */
  subagentBytes: number;
  /** For one file that the record names, and for all of them. */
  fileBytes: number;
  allFilesBytes: number;
}

const DEFAULT_BUDGETS: Budgets = {
  transcriptBytes: 64 * MB,
  subagentBytes: 64 * MB,
  fileBytes: 3 * MB,
  allFilesBytes: 24 * MB,
};

export type RecordEntry = Entry & { bySubagent?: boolean };
export type CallEntry = RecordEntry & { kind: "call" };

/** A file that a call wrote or removed. */
export interface FileEdit {
  kind: "edit";
  path: string;
  removed?: boolean;
  /** The text that changed, where the call shows both sides. */
  replacements?: { old: string; new: string }[];
  by?: Command;
}

export type Operation = Command | FileEdit;

/** Subagents are merged in after this many of the agent's own entries, or at its prompt. */
const BATCH = 100;
/** No question looks further back, which keeps `verify` linear in the transcript. */
const MAX_CALLS = 1000;
/** `verify` asks about the same calls for turn after turn. */
const OPERATIONS = new WeakMap<Call, Operation[]>();

export class SessionRecord {
  /** The subagent transcripts and the files that were read. */
  readonly helpers = new Set<string>();
  readonly #delegations = new Set<string | undefined>();
  readonly #subagents = new Set<string>();
  #fileBytes = 0;
  #turn?: { startedAt?: number };

  constructor(
    private readonly transcript: Transcript,
    readonly world: World,
    private readonly budgets = DEFAULT_BUDGETS,
  ) {}

  /** Holds a `cut` wherever a budget left something out. */
  *steps(): Generator<RecordEntry> {
    let calls = 0;
    for (const step of this.#merged()) {
      if (step.kind === "call" && ++calls > MAX_CALLS) return yield { kind: "cut" };
      yield step;
    }
  }

  *#merged(): Generator<RecordEntry> {
    const merged = new Map<string, number>();
    const batch: RecordEntry[] = [];
    let waiting: RecordEntry[] = [];
    let isLastTurn = true;
    let understood = this.transcript.size === 0;
    const flush = (since: number) => {
      // Listing the subagents costs more than a turn's entries do, so past the last turn it needs a sign of one.
      const mayHaveHelpers = isLastTurn && merged.size === 0 || batch.some(isSignOfSubagent);
      if (mayHaveHelpers) waiting = waiting.concat(this.#subagentSteps(since, merged));
      if (waiting.length === 0) return batch.splice(0);
      const due = waiting.filter(({ at = since }) => at >= since);
      waiting = waiting.filter(({ at = since }) => at < since);
      return interleave(batch.splice(0), due);
    };
    for (const entry of this.transcript.entries({ maxBytes: this.budgets.transcriptBytes })) {
      this.world.checkDeadline();
      understood = true;
      batch.push(entry);
      if (entry.kind === "prompt") this.#turn ??= { startedAt: entry.at };
      if (entry.kind === "prompt" || batch.length >= BATCH) yield* flush(entry.at ?? 0);
      isLastTurn &&= entry.kind !== "prompt";
    }
    yield* flush(Infinity);
    // A file in which nothing could be read is in a format that is not understood, and proves nothing.
    if (!understood) yield { kind: "cut" };
  }

  /** When the turn's prompt came, if that is near enough to be cheap. */
  turnStart(): number | undefined {
    if (this.#turn) return this.#turn.startedAt;
    for (const entry of this.transcript.entries({ maxBytes: 4 * MB })) {
      if (entry.kind === "prompt") return entry.at;
    }
  }

  /** A file that the record names, as it is now. Undefined when it is gone or over a budget. */
  readFile(path: string): string | undefined {
    const size = this.world.files.stat(path)?.size ?? Infinity;
    const spent = this.#fileBytes + (this.helpers.has(path) ? 0 : size);
    if (size > this.budgets.fileBytes || spent > this.budgets.allFilesBytes) return undefined;
    this.#fileBytes = spent;
    this.helpers.add(path);
    return attempt(() => this.world.files.read(path));
  }

  /** A path of a call's, resolved from where the call ran. */
  pathOf({ cwd }: CallEntry, path: string): string {
    const { world } = this;
    return world.files.real(resolvePath(resolvePath(world.cwd, cwd ?? "."), path, world.home));
  }

  /** The commands that a call ran and the files that it edited, in order. None for a call that was refused. */
  async operationsOf(step: CallEntry): Promise<Operation[]> {
    if (!OPERATIONS.has(step.call)) OPERATIONS.set(step.call, await this.#analyse(step));
    return OPERATIONS.get(step.call)!;
  }

  async commandsOf(step: CallEntry): Promise<Command[]> {
    if (step.call.action.kind !== "shell") return [];
    return (await this.operationsOf(step)).filter((operation) => operation.kind === "command");
  }

  /** Whether a call handed work to a subagent whose own calls may be missing: more were started than have a record. */
  isUnseenDelegation(step: CallEntry): boolean {
    if (!isDelegation(step) || /refused|failed/.test(step.result?.status ?? "")) return false;
    this.#delegations.add(step.call.id);
    return step.result?.status === "unknown" || this.#delegations.size > this.#subagents.size;
  }

  async #analyse(step: CallEntry): Promise<Operation[]> {
    const { call: { action }, result } = step;
    if (result?.status === "refused" || result?.status === "failed" && action.kind !== "shell") return [];
    if (action.kind === "patch") {
      const { readSections } = await import("../edits/patch/sections.ts");
      return readSections(action.text).flatMap(editsIn)
        .map((edit) => ({ ...edit, path: this.pathOf(step, edit.path) }));
    }
    if (action.kind !== "shell") {
      if (!("path" in action) || action.kind === "read") return [];
      const replacements = action.kind === "edit" ? action.replacements : undefined;
      return [{ kind: "edit", path: this.pathOf(step, action.path), replacements }];
    }

    const { analyseShell } = await loadShell();
    try {
      return (await analyseShell(action, this.pathOf(step, action.cwd ?? "."), this.world)).flatMap(
        operationsIn,
      );
    } catch (error) {
      // One command too big to follow must not end the check of the others.
      if (error instanceof LimitError) return [];
      throw error;
    }
  }

  /** `merged` has the bytes spent on each subagent so far. */
  #subagentSteps(since: number, merged: Map<string, number>): RecordEntry[] {
    return this.transcript.subagents(since).filter(({ path }) => !merged.has(path)).flatMap(
      (agent): RecordEntry[] => {
        const maxBytes = this.budgets.subagentBytes -
          [...merged.values()].reduce((sum, bytes) => sum + bytes, 0);
        merged.set(agent.path, Math.min(agent.size, maxBytes));
        this.helpers.add(agent.path);
        const entries = [...agent.entries({ maxBytes })];
        if (entries.length > 0) this.#subagents.add(agent.path);
        // A subagent's brief and its reports are words, not evidence.
        return entries.filter(({ kind }) => kind === "call" || kind === "cut")
          .map((entry) => ({ ...entry, bySubagent: true }));
      },
    );
  }
}

function isDelegation(step: RecordEntry): boolean {
  return step.kind === "call" && (step.call.action.kind === "spawn" || step.call.action.kind === "workflow");
}

/** A notification, or a tool of the host's such as a skill, may be all that the agent's own record shows of one. */
function isSignOfSubagent(step: RecordEntry): boolean {
  return step.kind === "context" || isDelegation(step) ||
    step.kind === "call" && step.call.action.kind === "other";
}

/** Merges by time, keeping the order of the agent's own steps even where their times are missing or equal. */
function interleave(own: RecordEntry[], others: RecordEntry[]): RecordEntry[] {
  const queue = others.toReversed().sort((a, b) => (a.at ?? Infinity) - (b.at ?? Infinity) || 0);
  const steps: RecordEntry[] = [];
  for (const step of own) {
    const since = step.kind === "prompt" ? -Infinity : step.at ?? Infinity;
    while (queue.length > 0 && (queue.at(-1)!.at ?? Infinity) >= since) steps.push(queue.pop()!);
    steps.push(step);
  }
  return steps.concat(queue.reverse());
}

function editsIn({ verb, path, movedTo, hunks }: Section): FileEdit[] {
  if (movedTo) return [{ kind: "edit", path, removed: true }, { kind: "edit", path: movedTo }];
  if (verb !== "Update" || hunks.length === 0) return [{ kind: "edit", path, removed: verb === "Delete" }];
  const replacements = hunks.map(({ lines }) => {
    const without = (other: string) =>
      lines.flatMap(({ sign, text }) => sign === other ? [] : text).join("\n");
    return { old: without("+"), new: without("-") };
  });
  return [{ kind: "edit", path, replacements }];
}

export function operationsIn(effect: Effect, at: number, effects: readonly Effect[]): Operation[] {
  if (effect.kind === "command") {
    // `npx jest` is both a command and the wrapper of the next one.
    const next = effects[at + 1];
    const isWrapper = next?.kind === "command" && next.wrappers.length > effect.wrappers.length &&
      next.wrappers.includes(effect.program);
    return isWrapper ? [] : [effect];
  }
  if (effect.kind !== "change" && effect.kind !== "removal" && effect.kind !== "move") return [];
  const by = effect.origin.by === "shell" ? effect.origin.command : undefined;
  if (effect.kind !== "move") {
    return [{ kind: "edit", path: effect.path, removed: effect.kind === "removal", by }];
  }
  return [{ kind: "edit", path: effect.from, removed: true, by }, { kind: "edit", path: effect.to, by }];
}
