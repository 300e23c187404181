/** What the user is told about the set-up itself. */
import { ageOf, DAY } from "../../guards/shared/time.ts";
import { guardsOn } from "../config/resolve.ts";
import { weakenedByProject } from "../config/weakened.ts";
import { unwiredNotice } from "../install/unwired.ts";
import type { Run } from "./run.ts";

export async function noticesFor(run: Run): Promise<string[]> {
  const { config, host, world, event } = run;
  return [
    event.what.kind === "sessionStart" ? weakenedByProject(config, world) : undefined,
    config.emptyProblem,
    await onceADay(await unwiredNotice(host.name, guardsOn(config), world), run),
    ...config.warnings,
  ].flatMap((notice) => notice ?? []);
}

async function onceADay(notice: string | undefined, { shared, world }: Run): Promise<string | undefined> {
  if (!notice) return undefined;
  const last = shared.read("unwired-notice", { notice: "", at: 0 });
  if (last.notice === notice && ageOf(last.at, world.now()) < DAY) return undefined;
  await shared.update("unwired-notice", last, () => ({ notice, at: world.now() }));
  return notice;
}
