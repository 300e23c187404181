/** Rescue copies as a hook makes them: logged, and given to the user with the command that brings them back. */
import type { Message } from "../../guards/guard.ts";
import { listSome, quote } from "../../guards/shared/text.ts";
import type { Run } from "../hook/run.ts";
import { sessionName } from "../state.ts";
import { type RescueItem, saveCopy } from "./save.ts";

/** Throws, with the cause, when no copy can be made. */
export async function keepCopy(
  items: RescueItem[],
  { config, event, journal, world }: Run,
): Promise<Message> {
  const { id, paths, entries } = await saveCopy(
    { items, session: sessionName(event), limits: config.rescue },
    world,
  );
  const shown = paths.map((path) => world.project.show(path));
  journal.push({
    type: "rescue",
    subject: shown[0],
    payload: { id, paths: shown.slice(0, 20), entries: entries.length },
  });
  return {
    kind: "note",
    subject: id,
    message: `\`interlock restore ${id}\` brings back ${listSome(shown.map((path) => quote(path, 80)), 3)}.`,
  };
}
