/** The hosts that Interlock serves. Each part of an adapter loads on first use. */
import { joinPath, resolvePath } from "../guards/shared/paths.ts";
import type { World } from "../guards/guard.ts";
import type { Adapter, Compaction, TranscriptReader } from "./adapter.ts";
import type { Wiring } from "./wiring.ts";

export interface HostEntry {
  title: string;
  /** The client's program name. */
  program: string;
  /** Its settings folder, in the home folder and in a project. */
  folder: string;
  /** A variable that moves the folder in the home folder. */
  folderVariable?: string;
  /** A variable that this host takes in place of the home folder. */
  homeVariable?: string;
  adapter(): Promise<{ default: Adapter }>;
  transcripts(): Promise<TranscriptReader>;
  /** Only for a host whose transcripts can be pruned. */
  compaction?(): Promise<Compaction>;
  wiring(): Promise<{ default: Wiring }>;
}

export const HOSTS: Record<string, HostEntry> = {
  claude: {
    title: "Claude Code",
    program: "claude",
    folder: ".claude",
    folderVariable: "CLAUDE_CONFIG_DIR",
    adapter: () => import("./claude/adapter.ts"),
    transcripts: () => import("./claude/transcript.ts"),
    compaction: () => import("./claude/compaction.ts"),
    wiring: () => import("./claude/wiring.ts"),
  },
  codex: {
    title: "Codex CLI",
    program: "codex",
    folder: ".codex",
    folderVariable: "CODEX_HOME",
    adapter: () => import("./codex/adapter.ts"),
    transcripts: () => import("./codex/transcript.ts"),
    wiring: () => import("./codex/wiring.ts"),
  },
  gemini: {
    title: "Gemini CLI",
    program: "gemini",
    folder: ".gemini",
    homeVariable: "GEMINI_CLI_HOME",
    adapter: () => import("./gemini/adapter.ts"),
    transcripts: () => import("./gemini/transcript.ts"),
    wiring: () => import("./gemini/wiring.ts"),
  },
  dsh: {
    title: "dsh",
    program: "dsh",
    folder: ".dsh",
    folderVariable: "DSH_HOME",
    adapter: () => import("./dsh/adapter.ts"),
    transcripts: () => import("./dsh/transcript.ts"),
    wiring: () => import("./dsh/wiring.ts"),
  },
};

/** The host's folder for the user's own settings, wherever the environment has moved it. */
export function userFolder(
  host: Omit<HostEntry, "wiring">,
  { env, home, project }: Pick<World, "env" | "home"> & { project: { root: string } },
): string {
  const setting = (variable = "") =>
    env[variable] ? resolvePath(project.root, env[variable], home) : undefined;
  return setting(host.folderVariable) ?? joinPath(setting(host.homeVariable) ?? home, host.folder);
}
