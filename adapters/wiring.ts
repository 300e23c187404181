/**
 * How a host is made to call Interlock, and how that can be undone. Hooks are read and written as
 * `{ hooks: { Event: [{ matcher, hooks: [handler] }] } }`; what differs between hosts is declared here.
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
  | "message"
  | "stop"
  | "compaction"
  | "settingsChange";

/** `external` tools are those of MCP servers, and those that reach the web. */
export type ToolKind = "shell" | "edit" | "patch" | "read" | "search" | "external" | "spawn" | "workflow";

/** A moment, and the tools that matter at it. Without a list, every call or event does. */
export type Need = [Moment, ...ToolKind[]];

export interface Wiring {
  /** The file that holds each scope's hooks, in the host's folder. */
  files: Partial<Record<InstallScope, string>>;
  /** Files that an administrator lays over them. */
  managedFiles?(world: World): string[];
  /** For a host that reads a project's file only when it starts beside it: a scope that it reads in subfolders too. */
  subfolderScope?: InstallScope;
  allowsComments: boolean;
  /** What a file holds before it has any hooks. */
  blank?: Fields;
  /** Each handler stands directly under its event, and has its own `matcher`. */
  isFlat?: boolean;
  /** For a host with no command hooks: the file is a program of Interlock's own, with the settings inside it. */
  program?: { settingsIn(text: string): string | undefined; around(settings: string): string };
  /** The host's name for each moment that it has. Two moments may share one. */
  events: Partial<Record<Moment, string>>;
  /** Names, in which `.*` stands for any text. */
  tools: Partial<Record<ToolKind, string[]>>;
  /** Whether a matcher such as `A|B` is a list of whole names. Otherwise it is a pattern, and needs anchors. */
  matchesNames: boolean;
  /** What the adapter needs whichever guards are on: to keep a transcript, or to say what it could not say before. */
  alwaysNeeds?: Need[];
  /** The unit of a handler's `timeout`. */
  timeoutUnitMs: number;
  /** The handler that makes this call, without its time-out. */
  handler(call: HookCall): Fields;
  /** The first version of the client that understands a handler's key. */
  introduced?: Record<string, string>;
  /** Names each wrong-typed value for which the host drops all of a file's hooks. */
  mistyped?(settings: Fields): string[];
  /** The same for common settings that are not Interlock's. Only an agent's edit is held to these. */
  mistypedElsewhere?(settings: Fields): string[];
  /** Whether Interlock's plugin, which listens to everything, is on. Undefined when these settings do not say. */
  enablesPlugin?(settings: Fields): boolean | undefined;
  /** What only the user can still do before the host runs these entries, such as granting trust. */
  pendingSteps?(installed: Installed, world: World): Promise<Problem[]> | Problem[];
  /** A step that a change of the entries calls for, which `pendingSteps` may fail to notice. */
  afterChange?: string;
  /** What to know about this host once the hooks are in place. */
  caveats?: Partial<Record<InstallScope, string>>;
  switches: Switches;
}

export interface HookCall {
  host: string;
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
