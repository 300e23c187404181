/** What a handler is given beside its effect. A guard reaches disk, git, clock and state only through this. */
import type { Effect } from "./effects.ts";
import type { Event } from "./event.ts";
import type { Finding } from "./findings.ts";
import type { Situation } from "./situation.ts";
import type { Transcript } from "./transcript.ts";
import type { World } from "./world.ts";

export interface Context<Values = Record<string, unknown>> extends World {
  options: Values;
  /** The file and line that configure this guard, or undefined when it runs on defaults. */
  configuredAt?: string;
  /** The folder of the package whose file sets this guard up, if one does. It stands in for the project's root. */
  packageFolder?: string;
  /** The configuration files in force. */
  configFiles: string[];
  event: Event;
  /** Every effect of this event, in the order they would happen. */
  effects: readonly Effect[];
  situation: Situation;
  /** The session owns test edits at merge time: `INTERLOCK_INTEGRATOR=1`. */
  integrator: boolean;
  host: Host;
  /** State for this session. A key belongs to whoever names it, so two guards can share one. */
  session: Store;
  /** State over all of the user's sessions. */
  shared: Store;
  isOn(guardId: string): boolean;
  /** The options that the configuration gives another guard, without its defaults. */
  optionsOf(guardId: string): Record<string, unknown>;
  /** The record of the agent this event is about: a subagent's own, where the host keeps one. */
  transcript(): Promise<Transcript | undefined>;
  /** Adds a line to the local log. Secrets are masked, and long values cut. */
  log(type: string, payload: Record<string, unknown>): void;
  /** Loads one of dispatch's services. */
  service<Name extends keyof Services>(name: Name): Promise<Services[Name]>;
}

/** What the facts of the situation are worked out from. */
export type SituationInput = World & Pick<Context, "event" | "effects" | "session" | "shared" | "transcript">;

/** Facts about the host that the adapter knows. */
export interface Host {
  name: string;
  /** The kinds of delegation and planning that the host offers. */
  offers: ("agents" | "workflows" | "tasks")[];
  /** Whether a path is one of the host's plan or memory files, which an agent may always write. */
  isScratchpad(path: string, world: World): boolean;
  /** Whether a path holds an agent's standing instructions, or lies in the project's folder for this host. */
  isInstructions?(path: string, world: World): boolean;
  /** The folder of the host's plugin, when Interlock runs as one. */
  pluginFolder?(world: World): string | undefined;
  /** An agent type's definition, when the user or the project has one. */
  findAgent(type: string, world: World): { model?: string } | undefined;
}

/** Small JSON values, written atomically. One that is missing, corrupt or of another shape reads as `empty`. */
export interface Store {
  read<Value>(key: string, empty: Value): Value;
  /**
   * Replaces a value under a lock, waiting up to `waitMs` for it.
   * Gives the new value, or undefined when it could not be saved.
   */
  update<Value>(
    key: string,
    empty: Value,
    change: (value: Value) => Value,
    waitMs?: number,
  ): Promise<Value | undefined>;
  /** True for exactly one of all the processes that ever claim this key. */
  claim(key: string): boolean;
}

/** Work that writes, reaches the network or runs other guards, which a guard asks dispatch to do. */
export interface Services {
  receipts: {
    /** Signs and stores what a claims check concluded. Only digests of these texts are kept. */
    write(check: ClaimsCheck): Promise<void>;
  };
  review: {
    /** Notes the work tree as a turn opens. False when that could not be saved. */
    open(): Promise<boolean>;
    /** What the diff guards find in all that changed since. */
    close(): Promise<Finding[]>;
  };
  archive: {
    /** Copies the whole transcript, keeping the session's newest `keep` copies. Gives the copy's path. */
    save(keep: number): Promise<string | undefined>;
    /** Archives for good, then drops what precedes the last summary. Says whether the transcript got shorter. */
    prune(minLines: number): Promise<boolean>;
  };
  network: { fetch: typeof fetch };
}

export interface ClaimsCheck {
  message: string;
  /** Unix milliseconds. */
  startedAt?: number;
  claims: { kind: string; verdict: string; text: string; evidence?: string }[];
}
