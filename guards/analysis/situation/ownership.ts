/** Tells the session's own work from the user's. */
import type { Ownership, SituationInput } from "../../guard.ts";

/** Without a record of the session, everything is the user's. */
export function ownershipOf(_input: SituationInput): Ownership {
  return { ofFile: () => Promise.resolve("user"), ofCommit: () => Promise.resolve("user") };
}
