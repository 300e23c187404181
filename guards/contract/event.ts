/** A host's event in host-neutral terms: what an adapter produces. Paths here are as the host spelled them. */

export interface Event {
  /** The host's id for the session, or "" when it gave none. */
  session: string;
  /** The host's id for the current turn, where it has one. */
  turnId?: string;
  cwd: string;
  /** The project folder, where the host names one. */
  projectDir?: string;
  /** The session's own folder, where `cwd` is only that of this call. It decides the project then. */
  sessionCwd?: string;
  transcriptPath?: string;
  /** `unknown` when the host does not show whether a person is driving this session. */
  role: "coordinator" | "subagent" | "unknown";
  /** Set inside a subagent, and when one starts or stops. */
  agent?: { id: string; type: string; transcriptPath?: string };
  model?: string;
  planMode?: boolean;
  /** The host can put this call to the user, and its permission mode does not say not to. */
  canAsk?: boolean;
  /** The event as it arrived, for hashing. */
  raw: string;
  what: EventDetail;
}

export type EventDetail =
  | { kind: "beforeCall"; call: Call }
  | { kind: "afterCall"; call: Call; result: CallResult }
  | { kind: "settingsChange"; path: string }
  | { kind: "nothing" }
  | Lifecycle;

export interface Call {
  id?: string;
  /** The host's name for the tool. For messages and logs only: decide by `action`. */
  tool: string;
  /** The host's own input. For logs only. */
  input: unknown;
  action: Action;
}

export interface CallResult {
  /** `running` covers background and timed-out calls; `refused` ones never ran; `unknown` has no exit status. */
  status: "ok" | "failed" | "refused" | "interrupted" | "running" | "unknown";
  output: string;
  /** Part of the output is missing from `output`. */
  cut?: boolean;
  /** A file in which the host kept the whole output. */
  savedAt?: string;
  /** The whole file as a read or an edit found it, where the host records that. Null when there was none. */
  original?: string | null;
}

/** What a tool call asks for. */
export type Action =
  | ShellAction
  | EditAction
  | { kind: "write"; path: string; content: string }
  | { kind: "insert"; path: string; afterLine: number; text: string }
  | { kind: "notebook"; path: string; cellId?: string; edit: "replace" | "insert" | "delete"; source: string }
  | { kind: "patch"; text: string }
  | { kind: "read"; path: string }
  | SearchAction
  | { kind: "fetch"; url: string }
  /** Replaces the task list, or adds to it or updates it by `id`. */
  | { kind: "tasks"; replace: boolean; tasks: Partial<Task>[] }
  /** A subagent hands its report back through a tool instead of a message; `structured` when in a schema. */
  | { kind: "report"; text: string; structured?: boolean }
  | Spawn
  | Workflow
  | { kind: "other" };

export interface ShellAction {
  kind: "shell";
  dialect: "bash" | "powershell";
  script: string;
  /** Where it runs, when that is not the event's `cwd`. */
  cwd?: string;
}

export interface EditAction {
  kind: "edit";
  path: string;
  replacements: { old: string; new: string; all: boolean }[];
  /** How loosely the host matches: across line endings and curly quotes, or across any spacing as well. */
  looseness: "quotes" | "spacing";
}

export interface SearchAction {
  kind: "search";
  /** Files or folders. */
  paths: string[];
  pattern: string;
  /** Only files that match one of these are searched. Empty for all files. */
  globs: string[];
  showsContent: boolean;
}

export interface Task {
  id: string;
  subject: string;
  status: "pending" | "in_progress" | "completed" | "deleted";
  owner?: string;
  priority?: string;
  blockedBy?: string[];
  blocks?: string[];
}

export interface Spawn {
  kind: "spawn";
  /** "" when the call names none. */
  agentType: string;
  model?: string;
  prompt: string;
  isolation?: string;
}

/** A script that spawns agents: inline, in a file, or (with neither) a saved one. */
export interface Workflow {
  kind: "workflow";
  script?: string;
  scriptPath?: string;
}

export type Lifecycle =
  | { kind: "sessionStart"; source: string }
  | { kind: "subagentStart" }
  /** `human` is false for text that the host or a hook fed in, such as a task notification. */
  | { kind: "prompt"; text: string; human: boolean }
  | { kind: "compaction" }
  | Stop<"stop">
  | Stop<"subagentStop">;

/** The end of a turn. The calls behind it are in `context.transcript()`. */
export interface Stop<Kind extends string = "stop" | "subagentStop"> {
  kind: Kind;
  /** The agent's final message, or "" when neither the event nor the transcript has one. */
  message: string;
  /** The agent was already sent back in this turn. Objections are then logged, and no longer block. */
  retry: boolean;
  /** `retry` comes from the host's own record, so blocks end even if Interlock cannot keep count. */
  retryRecorded?: boolean;
  /** How many of this session's agents still run in the background, where the host says. */
  liveAgents?: number;
}
