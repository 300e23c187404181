/** What the user is told about the set-up itself. */
import type { Mode } from "../../guards/guard.ts";
import { guardsOn, resolveConfig } from "../config/resolve.ts";
import { unwiredNotice } from "../install/unwired.ts";
import type { Run } from "./run.ts";

/** The guards that stand between a cloned project and the user's own files and keys. */
const PROTECTIVE = ["protected-files", "destructive-commands", "git-safety", "secrets"];
const STRENGTH: Mode[] = ["off", "warn", "ask", "block"];

export async function noticesFor(run: Run): Promise<string[]> {
  const { config, host, world, event } = run;
  return [
    event.what.kind === "sessionStart" ? weakenedByProject(run) : undefined,
    config.emptyProblem,
    await unwiredNotice(host.name, guardsOn(config), world),
    ...config.warnings,
  ].flatMap((notice) => notice ?? []);
}

function weakenedByProject({ config, world }: Run): string | undefined {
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
