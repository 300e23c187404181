/** What the user is told about the set-up itself. */
import { ageOf, DAY } from "../../guards/shared/time.ts";
import { misnamedFiles } from "../config/misnamed.ts";
import { guardsOn } from "../config/resolve.ts";
import type { Config } from "../config/types.ts";
import { weakeningLayers } from "../config/weakened.ts";
import { unwiredNotice } from "../install/unwired.ts";
import type { Run } from "./run.ts";

/** `due` holds the session's configuration, those of packages, or both. */
export async function noticesFor(due: Config[], run: Run): Promise<string[]> {
  const { config, world, event } = run;
  const aboutFiles = (
    one: Config,
  ) => [...weakeningLayers(one, world).map(({ message }) => message), ...one.warnings];
  const ofSession = aboutFiles(config);
  const ofPackages = new Set(due.flatMap(aboutFiles).filter((notice) => !ofSession.includes(notice)));
  return [
    ...due.includes(config)
      ? [...await aboutSetUp(run), ...event.what.kind === "sessionStart" ? ofSession : config.warnings]
      : [],
    ...ofPackages,
  ];
}

async function aboutSetUp(run: Run): Promise<string[]> {
  const { config, host, world } = run;
  return [
    config.emptyProblem,
    await onceADay(await unwiredNotice(host.name, guardsOn(config), world), run),
    ...misnamedFiles(config, world),
  ].flatMap((notice) => notice ?? []);
}

async function onceADay(notice: string | undefined, { shared, world }: Run): Promise<string | undefined> {
  if (!notice) return undefined;
  const last = shared.read("unwired-notice", { notice: "", at: 0 });
  if (last.notice === notice && ageOf(last.at, world.now()) < DAY) return undefined;
  await shared.update("unwired-notice", last, () => ({ notice, at: world.now() }));
  return notice;
}
