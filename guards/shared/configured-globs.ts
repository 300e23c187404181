/**
 * Glob matching for the lists that are empty unless a configuration file fills them. Every call consults these,
 * so the matcher is loaded along with such a file, and otherwise not at all.
 */

let matchesGlob: ((globs: readonly string[], relative: string) => boolean) | undefined;

export async function loadGlobMatcher(): Promise<void> {
  ({ matchesGlob } = await import("./globs.ts"));
}

export function matchesConfiguredGlob(globs: readonly string[], relative: string): boolean {
  if (globs.length === 0) return false;
  if (!matchesGlob) throw new Error("globs were matched before the configuration was loaded");
  return matchesGlob(globs, relative);
}
