// deno-fmt-ignore-file
// Written by `scripts/task generate`.

/** The text of each guard's examples, embedded in the binary. */
export const EXAMPLES: Record<string, string> = {
};
