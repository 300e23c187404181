/** What an adapter needs in order to play an example's steps as its host's events. */
import type { Fields } from "../guards/shared/values.ts";

export type Row =
  | { prompt: string }
  | { say: string; model?: string }
  | { tool: string; input?: Fields; output?: string; error?: boolean }
  | { row: Fields };

/** The part of a step that says which event is sent. */
export interface StepEvent {
  bash?: string;
  powershell?: string;
  edit?: { path: string; old: string; new: string; all?: boolean };
  write?: { path: string; content: string };
  read?: string;
  tool?: { name: string; input?: unknown };
  prompt?: string;
  stop?: string;
  event?: string;

  after?: string;
  failed?: string;
  subagent?: string;
  fields?: Fields;
  transcript?: Row[];
}

export interface ExampleProject {
  home: string;
  root: string;
  write(files: Record<string, string>): void;
}

export interface ExamplePlayer {
  /** Gives a function that makes each step's event in turn, keeping the session's transcripts as it goes. */
  startSession(project: ExampleProject): (step: StepEvent) => Fields;
}
