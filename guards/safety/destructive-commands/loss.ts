/** What the parts of destructive-commands share. */
import { quote } from "../../shared/text.ts";
import type { Context, Finding } from "../../guard.ts";

/** In `program`, `args` and `unless`, `a|b` gives alternatives, and one `*` stands for any text. */
export interface DestructiveCall {
  program: string;
  /** Words that must all be among the arguments. */
  args?: string;
  unless?: string;
  loses?: string;
}

export type DestructiveCommandsContext = Context<{ disposable: string[]; calls: DestructiveCall[] }>;

const LEAVE_IT = "If it is really wanted, leave the command to the user, who can also run " +
  "`interlock skip destructive-commands`.";

export function shown(path: string, { project }: DestructiveCommandsContext): string {
  return quote(project.show(path));
}

/** `instead` is a way forward that Interlock lets through. */
export function objection(message: string, instead?: string): Finding {
  return { kind: "objection", grade: "block", message, hint: instead ? `${instead} ${LEAVE_IT}` : LEAVE_IT };
}
