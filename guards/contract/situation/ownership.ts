/** Whose work something is. The session owns only what its own calls explain, and the rest is the user's. */

/** `turn` is the agent's work since the last prompt, and `session` its work from an earlier turn. */
export type Owner = "turn" | "session" | "user";

export interface Ownership {
  /**
   * Who made all that a file holds beyond its committed version. One line by the user makes it the user's, and one
   * file of theirs makes a folder theirs. It answers for ignored files and those outside the project too.
   */
  ofFile(path: string): Promise<Owner>;
  /** Who made a commit or a stash, given by its full id. One that took in the user's uncommitted work is theirs. */
  ofCommit(id: string): Promise<Owner>;
  /** Whether a call of this session wrote to the file by name, whoever else did. Starts no git. */
  wrote(path: string): Promise<boolean>;
  /** Whether a call of this session made the file, though it may have been committed since. */
  created(path: string): boolean;
}
