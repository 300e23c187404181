/** Whether git, another branch or a generator has something, or this is its only copy. */

export interface Recoverability {
  /**
   * Whether the main branch has a file of this name, here or on a remote. In a repository without a main branch,
   * whether it is committed. Undefined when git cannot say.
   */
  isOnMainBranch(path: string): Promise<boolean | undefined>;
}
