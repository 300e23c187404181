/** What the user is told about the set-up itself. */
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
  const { config, host, shared, world } = run;
  return [
    config.emptyProblem,
    await unwiredNotice(host.name, guardsOn(config), shared, world),
    ...misnamedFiles(config, world),
  ].flatMap((notice) => notice ?? []);
}
