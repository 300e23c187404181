/** Whose work something is. The session owns only what its own calls explain, and the rest is the user's. */

/** `turn` is the agent's work since the last prompt, and `session` its work from an earlier turn. */
export type Owner = "turn" | "session" | "user";

export interface Ownership {
  /** Who made all that a file holds beyond its committed version. One line by the user makes it the user's. */
  ofFile(path: string): Promise<Owner>;
  /** Who made a commit or a stash, given by its full id. */
  ofCommit(id: string): Promise<Owner>;
}
