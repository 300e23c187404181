/** Model tiers, and how to choose among them. Shared by the guards that size delegated work. */

/**
 * The tier that a name (` Sonnet `, `opus[1m]`) or a full model id (`us.anthropic.claude-haiku-4-5-v1:0`)
 * stands for. Undefined for anything else, a longer word such as `opusplan` included.
 */
export function tierOf(model: string, tiers: readonly string[]): string | undefined {
  const id = inWords(model);
  // A configured tier may be a part of another (`gpt-5`, `gpt-5-mini`), so the longest match wins.
  return tiers.filter((tier) => id.includes(inWords(tier))).sort((a, b) => b.length - a.length)[0];
}

function inWords(name: string): string {
  return ` ${name.toLowerCase().replace(/[^a-z0-9]+/g, " ").trim()} `;
}

/** Which tier fits which work. `tiers` is smallest first. */
export function sizingAdvice(tiers: readonly string[], frontier = tiers.slice(2)): string {
  const [small = tiers[0], medium = small] = tiers.filter((tier) => !frontier.includes(tier));
  const advice =
    `Use ${small} for one file, a mechanical sweep, docs, or a fix you can tell in under 5 sentences; ` +
    `${medium} for 2 or 3 files along an existing pattern.`;
  if (frontier.length === 0) return advice;
  return `${advice} Work that needs ${frontier.join(" or ")} belongs in a session of its own, ` +
    "unless it is one bounded judgement with no edits and no delegation.";
}
