/** The hosts that Interlock serves. Each part of an adapter loads on first use. */
import { baseName, joinPath, resolvePath } from "../guards/shared/paths.ts";
import type { Fields } from "../guards/shared/values.ts";
import type { World } from "../guards/guard.ts";
import type { Adapter, Compaction, TranscriptReader } from "./adapter.ts";
import type { ExamplePlayer } from "./examples.ts";
import type { InstallScope, Wiring } from "./wiring.ts";

export interface HostEntry {
  title: string;
  /** The client's program name. */
  program: string;
  /** Its settings folder, in the home folder and in a project. */
  folder: string;
  /** The folder in a project, where that has another name. */
  projectFolder?: string;
  /** A variable that moves the folder in the home folder. */
  folderVariable?: string;
  /** A variable that moves the folder above that one. */
  parentVariable?: string;
  /** A variable that names the folder of the plugin whose hook is running. */
  pluginVariable?: string;
  /** A variable in which hooks are given the folder where the session started. */
  startVariable?: string;
  /** The arguments with which the client answers a question on standard input, using no tools. */
  questionArgs?: string[];
  /** Variables that it sets in the shell that runs its agent's commands. */
  shellVariables: string[];
  /** The file, in a project or in the settings folder, from which its agent takes standing instructions. */
  instructions: string;
  /** For a host that also runs the default host's hooks: whether an event that came through those is its own. */
  sent?(payload: Fields): boolean;
  adapter(): Promise<{ default: Adapter }>;
  transcripts(): Promise<TranscriptReader>;
  /** Only for a host whose transcripts can be pruned. */
  compaction?(): Promise<Compaction>;
  /** Only for the default host, as whose events examples are played. */
  examples?(): Promise<ExamplePlayer>;
  wiring(): Promise<{ default: Wiring }>;
}

/** The host that a command means when it names none. */
export const DEFAULT_HOST = "claude";

/** The `--via` of an entry in the user's settings that acts only in projects whose own settings have Interlock. */
export const VIA_SUBFOLDER = "subfolder";

/** What the hosts call the event before a tool call. */
export const BEFORE_CALL = /PreToolUse|BeforeTool/i;

/** What they call the event that brings a prompt. */
export const AT_PROMPT = /Prompt|BeforeAgent/i;

export const HOSTS: Record<string, HostEntry> = {
  claude: {
    title: "Claude Code",
    program: "claude",
    folder: ".claude",
    folderVariable: "CLAUDE_CONFIG_DIR",
    startVariable: "CLAUDE_PROJECT_DIR",
    questionArgs: ["-p", "--tools", ""],
    pluginVariable: "CLAUDE_PLUGIN_ROOT",
    shellVariables: ["CLAUDECODE"],
    instructions: "CLAUDE.md",
    adapter: () => import("./claude/adapter.ts"),
    transcripts: () => import("./claude/transcript.ts"),
    compaction: () => import("./claude/compaction.ts"),
    examples: () => import("./claude/example-events.ts"),
    wiring: () => import("./claude/wiring.ts"),
  },
  codex: {
    title: "Codex CLI",
    program: "codex",
    folder: ".codex",
    folderVariable: "CODEX_HOME",
    shellVariables: ["CODEX_SANDBOX", "CODEX_THREAD_ID"],
    instructions: "AGENTS.md",
    adapter: () => import("./codex/adapter.ts"),
    transcripts: () => import("./codex/transcript.ts"),
    wiring: () => import("./codex/wiring.ts"),
  },
  gemini: {
    title: "Gemini CLI",
    program: "gemini",
    folder: ".gemini",
    parentVariable: "GEMINI_CLI_HOME",
    shellVariables: ["GEMINI_CLI"],
    instructions: "GEMINI.md",
    adapter: () => import("./gemini/adapter.ts"),
    transcripts: () => import("./gemini/transcript.ts"),
    wiring: () => import("./gemini/wiring.ts"),
  },
  dsh: {
    title: "dsh",
    program: "dsh",
    folder: ".dsh",
    folderVariable: "DSH_HOME",
    shellVariables: [],
    instructions: "AGENTS.md",
    adapter: () => import("./dsh/adapter.ts"),
    transcripts: () => import("./dsh/transcript.ts"),
    wiring: () => import("./dsh/wiring.ts"),
  },
  cursor: {
    title: "Cursor",
    program: "cursor-agent",
    folder: ".cursor",
    shellVariables: ["CURSOR_AGENT"],
    instructions: "AGENTS.md",
    sent: (payload) => "cursor_version" in payload || "workspace_roots" in payload,
    adapter: () => import("./cursor/adapter.ts"),
    transcripts: () => import("./cursor/transcript.ts"),
    wiring: () => import("./cursor/wiring.ts"),
  },
  copilot: {
    title: "Copilot CLI",
    program: "copilot",
    folder: ".copilot",
    projectFolder: ".github",
    folderVariable: "COPILOT_HOME",
    shellVariables: ["COPILOT_CLI"],
    instructions: "copilot-instructions.md",
    // Claude Code's events have ids in place of a time.
    sent: (payload) => "timestamp" in payload && !("tool_use_id" in payload || "prompt_id" in payload),
    adapter: () => import("./copilot/adapter.ts"),
    transcripts: () => import("./copilot/transcript.ts"),
    wiring: () => import("./copilot/wiring.ts"),
  },
  opencode: {
    title: "OpenCode",
    program: "opencode",
    folder: ".config/opencode",
    projectFolder: ".opencode",
    parentVariable: "XDG_CONFIG_HOME",
    shellVariables: ["OPENCODE"],
    instructions: "AGENTS.md",
    adapter: () => import("./opencode/adapter.ts"),
    transcripts: () => import("./opencode/transcript.ts"),
    wiring: () => import("./opencode/wiring.ts"),
  },
};

export async function adapterOf(host = DEFAULT_HOST): Promise<Adapter> {
  return (await HOSTS[host].adapter()).default;
}

/** The host that sent an event to an entry which was installed for the host `named`. */
export function senderOf(payload: Fields, named: string): string {
  if (named !== DEFAULT_HOST) return named;
  return Object.keys(HOSTS).find((name) => HOSTS[name].sent?.(payload)) ?? named;
}

/** The shortest command line that aims `install` or `uninstall` at a host's scope. */
export function installCommand(verb: "install" | "uninstall", host: string, scope: InstallScope): string {
  return [`interlock ${verb}`, ...hostFlag(host), ...scope === "user" ? [] : ["--scope", scope]].join(" ");
}

export function hostFlag(host: string): string[] {
  return host === DEFAULT_HOST ? [] : ["--host", host];
}

/** The host's settings folder in a project, or in the folder where a session starts. */
export function projectFolder(host: Omit<HostEntry, "wiring">, root: string): string {
  return joinPath(root, host.projectFolder ?? host.folder);
}

/** The host's folder for the user's own settings, wherever the environment has moved it. */
export function userFolder(
  host: Omit<HostEntry, "wiring">,
  { env, home, project }: Pick<World, "env" | "home"> & { project: { root: string } },
): string {
  const setting = (variable = "") =>
    env[variable] ? resolvePath(project.root, env[variable], home) : undefined;
  const parent = setting(host.parentVariable);
  return setting(host.folderVariable) ??
    (parent ? joinPath(parent, baseName(host.folder)) : joinPath(home, host.folder));
}
