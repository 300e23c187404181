/** The cheap test for a command that runs another somewhere else. remote.ts follows it there. */
import type { Command, Effect, World } from "../../guard.ts";

const CONTAINERS = /^(?:docker|podman|nerdctl|(?:docker|podman)-compose|kubectl|oc|heroku)$/;

export function runsElsewhere({ program, args }: Command): boolean {
  return program === "ssh" || CONTAINERS.test(program) && args.some((arg) => arg === "exec" || arg === "run");
}

/** The effects on other machines and in containers, however deeply they are nested. */
export async function effectsElsewhere(command: Command, world: World): Promise<Effect[]> {
  if (!runsElsewhere(command)) return [];
  const found = [];
  for (const effect of await (await import("./remote.ts")).remoteEffects(command, world)) {
    world.checkDeadline();
    found.push(effect, ...effect.kind === "command" ? await effectsElsewhere(effect, world) : []);
  }
  return found;
}
