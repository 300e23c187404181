/** What the parts of protected-files share. */
import type { Context, Objection } from "../../guard.ts";

export type ProtectedFilesContext = Context<{ allow: string[]; locked: string[]; proposals: string }>;

export const SWITCHING_OFF = "If a guard is in your way, tell the user what it blocked and why you need it.";

/** Switching Interlock off is at the floor: only the user can do it, from their own terminal. */
export function disarming(message: string, path?: string, hint = SWITCHING_OFF): Objection {
  return { kind: "objection", grade: "block", floor: true, message, hint, path };
}
