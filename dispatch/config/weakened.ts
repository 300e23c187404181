/** Finds where a project's configuration weakens the user's own, so that the user can be told. */
import type { Mode, World } from "../../guards/guard.ts";
import { resolveConfig } from "./resolve.ts";
import type { Config } from "./types.ts";

/** The guards that stand between a cloned project and the user's own files and keys. */
const PROTECTIVE = ["protected-files", "destructive-commands", "git-safety", "outward-actions", "secrets"];
const STRENGTH: Mode[] = ["off", "warn", "ask", "on", "block"];

export function weakenedByProject(config: Config, world: World): string | undefined {
  const own = resolveConfig(config.layers.filter(({ scope }) => scope === "user"), [], world);
  const weakened = PROTECTIVE.flatMap((id) => {
    const [before, after] = [own, config].map(({ guards }) => guards[id]?.mode ?? "off");
    if (STRENGTH.indexOf(after) < STRENGTH.indexOf(before)) return `${id} (${after})`;
    return config.layers.some(({ guards }) => guards[id]?.loosened) && after !== "off"
      ? `${id} (by its options)`
      : [];
  });
  const file = config.sources.findLast(({ scope }) => scope === "project")?.path;
  return file && weakened.length > 0 ? `${file} weakens ${weakened.join(", ")}.` : undefined;
}
