/** How much input is analysed. A hook that times out lets the call through, so past these it refuses at once. */

export const MB = 1024 * 1024;

export const LIMITS = {
  eventBytes: 64 * MB,
  fileBytes: 32 * MB,
  commandChars: 16 * MB,
  /** Substitutions, subshells and shells inside each other. */
  nesting: 64,
  /** The paths that one command line's globs and searches may visit. */
  expansion: 200_000,
  /** The dispatcher's own deadline before a tool call, and elsewhere. Both are inside the installed time-outs. */
  callMs: 8_000,
  stopMs: 27_000,
};

/** Input that is too big or too slow to judge. The message names the limit and the cure. */
export class LimitError extends Error {
  override name = "LimitError";
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}
