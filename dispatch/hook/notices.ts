/** What the user is told about the set-up itself. */
import { guardsOn } from "../config/resolve.ts";
import { weakenedByProject } from "../config/weakened.ts";
import { unwiredNotice } from "../install/unwired.ts";
import type { Run } from "./run.ts";

export async function noticesFor(run: Run): Promise<string[]> {
  const { config, host, world, event } = run;
  return [
    event.what.kind === "sessionStart" ? weakenedByProject(config, world) : undefined,
    config.emptyProblem,
    await unwiredNotice(host.name, guardsOn(config), world),
    ...config.warnings,
  ].flatMap((notice) => notice ?? []);
}
