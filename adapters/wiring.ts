/**
 * How a host is made to call Interlock, and how that can be undone. All four hosts keep their hooks as
 * `{ hooks: { Event: [{ matcher, hooks: [handler] }] } }`; what differs between them is declared here.
 */
import type { Fields } from "../guards/shared/values.ts";
import type { World } from "../guards/guard.ts";

export type InstallScope = "user" | "project" | "local";

/** When a hook runs, in host-neutral terms. */
export type Moment =
  | "sessionStart"
  | "prompt"
  | "beforeCall"
  | "afterCall"
  | "failedCall"
  | "subagentStart"
  | "subagentStop"
  | "stop"
  | "compaction"
  | "settingsChange";

export type ToolKind = "shell" | "edit" | "patch" | "read" | "spawn" | "workflow";

export interface Wiring {
  /** The file that holds each scope's hooks, in the host's folder. */
  files: Partial<Record<InstallScope, string>>;
  /** Files that an administrator lays over them. */
  managedFiles?: string[];
  allowsComments: boolean;
  /** The host's name for each moment that it has. Two moments may share one. */
  events: Partial<Record<Moment, string>>;
  tools: Partial<Record<ToolKind, string[]>>;
  /** Whether a matcher such as `A|B` is a list of whole names. Otherwise it is a pattern, and needs anchors. */
  matchesNames: boolean;
  /** Whether the adapter needs the event after each edit and command, to pass on what it could not say before. */
  relaysAdvice?: boolean;
  /** The unit of a handler's `timeout`. */
  timeoutUnitMs: number;
  /** The handler that makes this call, without its time-out. */
  handler(call: HookCall): Fields;
  /** The first version of the client that understands a handler's key. */
  introduced?: Record<string, string>;
  /** Names each wrong-typed value for which the host drops all of a file's hooks. */
  mistyped?(settings: Fields): string[];
  /** Whether Interlock's plugin, which listens to everything, is on. Undefined when these settings do not say. */
  enablesPlugin?(settings: Fields): boolean | undefined;
  /** What only the user can still do before the host runs these entries, such as granting trust. */
  pendingSteps?(installed: Installed, world: World): Promise<Problem[]> | Problem[];
  /** What to know about this host once the hooks are in place. */
  caveats?: Partial<Record<InstallScope, string>>;
  switches: Switches;
}

export interface HookCall {
  moment: Moment;
  scope: InstallScope;
  /** An absolute path. */
  binary: string;
  args: string[];
  home: string;
}

/** One of Interlock's handlers, as it stands in a settings file. */
export interface HookEntry {
  event: string;
  matcher?: string;
  handler: Fields;
  /** The index of its group under the event, and its own in that group. */
  position: [number, number];
}

export interface Installed {
  path: string;
  scope: InstallScope;
  entries: HookEntry[];
}

export interface Problem {
  what: string;
  cure: string;
}

/** The ways in which a host's hooks go off while their entries stay as they are. */
export interface Switches {
  /** Files in the host's folder that hold switches but no hooks. */
  files: string[];
  /** Variables, beyond those common to all hosts, that move or disarm the hooks. */
  variables: string[];
  /** Those of them with which the client runs no hooks at all. */
  offVariables?: string[];
  /** The host runs an entry only at the position where the user approved it. */
  trustsByPosition?: boolean;
  read(file: SettingsText, world: World): Promise<SwitchState> | SwitchState;
  /** How these arguments to the client switch hooks off, if they do. */
  atLaunch(launch: Launch, world: World): Promise<string | undefined> | string | undefined;
}

export interface SettingsText {
  path: string;
  text: string;
  /** What a JSON file holds, as far as it can be read. Empty for other formats. */
  values: Fields;
}

export interface SwitchState {
  /** Each switch that is in the off position, as a phrase: "sets disableAllHooks". */
  off: string[];
  /** What the hooks depend on, by description. To change or drop one weakens them. */
  supports?: Record<string, unknown>;
  /** The variables that the file gives to hooks. */
  env?: Fields;
}

export interface Launch {
  args: string[];
  cwd: string;
  /** The scopes that hold entries of Interlock's. */
  wiredScopes(): InstallScope[];
  /** What further settings, given as text, would do to the hooks. */
  judge(text: string): Promise<string | undefined>;
}
