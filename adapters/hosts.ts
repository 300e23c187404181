/** The hosts that Interlock serves. Each part of an adapter loads on first use. */
import type { Adapter, TranscriptReader } from "./adapter.ts";

export interface HostEntry {
  title: string;
  /** The client's program name. */
  program: string;
  /** Its settings folder, in the home folder and in a project. */
  folder: string;
  /** A variable that moves the folder in the home folder. */
  folderVariable?: string;
  adapter(): Promise<{ default: Adapter }>;
  transcripts(): Promise<TranscriptReader>;
}

export const HOSTS: Record<string, HostEntry> = {
  claude: {
    title: "Claude Code",
    program: "claude",
    folder: ".claude",
    folderVariable: "CLAUDE_CONFIG_DIR",
    adapter: () => import("./claude/adapter.ts"),
    transcripts: () => import("./claude/transcript.ts"),
  },
};
