/** What the checks of git-safety share. */
import type { GitCall } from "../../analysis/git/call.ts";
import type { Command, Context } from "../../guard.ts";

export interface Risk {
  message: string;
  /** A way forward that Interlock lets through. */
  instead: string;
}

export interface GitSafetyContext extends Context<{ default_branches: string[]; allow_lease: boolean }> {
  /** The command as the line has it, before any alias was expanded. */
  command: Command;
}

export type RiskCheck = (
  call: GitCall,
  context: GitSafetyContext,
) => Risk | undefined | Promise<Risk | undefined>;
