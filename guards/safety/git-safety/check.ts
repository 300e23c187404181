/** What the checks of git-safety share. */
import type { GitCall } from "../../analysis/git/call.ts";
import type { Command, Context, Finding } from "../../guard.ts";

export interface GitSafetyContext extends Context<{ default_branches: string[]; allow_lease: boolean }> {
  /** The command as the line has it, before any alias was expanded. */
  command: Command;
}

export type GitCheck = (
  call: GitCall,
  context: GitSafetyContext,
) => Finding | undefined | Promise<Finding | undefined>;
