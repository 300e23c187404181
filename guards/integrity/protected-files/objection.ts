/** What the parts of protected-files share. */
import type { Context, Finding } from "../../guard.ts";

export type ProtectedFilesContext = Context<{ allow: string[]; locked: string[]; proposals: string }>;

export const SWITCHING_OFF = "If a guard is in your way, tell the user what it blocked and why you need it.";

/** `route` is the proper way to get the change made. */
export function objection(message: string, route: string, path?: string): Finding {
  const hint = `${route} Only the user can lift this, with \`interlock skip protected-files\`.`;
  return { kind: "objection", grade: "block", message, hint, path };
}
