/** Sends an example's events to the hook command as it is installed, or to this very program. */
import type { Reply } from "../../adapters/adapter.ts";
import { flagValues, invocationOf } from "../../adapters/settings/entries.ts";
import type { WiredHost } from "../../adapters/settings/places.ts";
import { liveEntries, survey } from "../../adapters/settings/survey.ts";
import type { HookEntry, InstallScope } from "../../adapters/wiring.ts";
import { LIMITS } from "../../guards/shared/limits.ts";
import { isInside } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import type { Fields } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import type { SendEvent } from "../examples/play.ts";
import type { ScratchProject } from "../examples/scratch-project.ts";
import { runHook } from "../hook/hook.ts";
import { runProgram } from "../world/programs.ts";
import { installedBinary, runningBinary } from "../install/binary.ts";
import { programOf } from "../install/program.ts";
import { serves } from "../install/routes.ts";

export interface Sender {
  /** What the events go through, in words. */
  through: string;
  installed: boolean;
  send: SendEvent;
}

interface Hook extends HookEntry {
  scope: InstallScope;
  file: string;
  program: string;
}

/** Examples run in a scratch home, so a command that names the home folder gets the real one under this name. */
const REAL_HOME = "INSTALLED_HOME";

export function senderFor(guardId: string, hosts: WiredHost[], world: World): Sender {
  const hooks = hosts.flatMap((host) => survey(host, world)).flatMap((file) =>
    liveEntries([file]).map((entry) => ({
      ...entry,
      scope: file.scope,
      file: file.path,
      program: programOf(entry, world),
    }))
  ).filter((hook) => serves(hook, guardId) && isTrusted(hook, world));
  const [first] = hooks;
  if (!first) return itself(hosts.length > 0 ? "as no usable hook is installed" : "whatever is installed");

  return {
    through: `the hook command as installed in ${first.file} (${quote(first.program, 300)})`,
    installed: true,
    send(event, scratch) {
      // Examples are the default host's events. Any other entry, like an event that is not wired, lends only its binary.
      const hook = hooks.find((hook) =>
        hook.event === event.hook_event_name &&
        flagValues(invocationOf(hook.handler)?.args ?? [], "--host").length === 0
      );
      const line = hook ? commandOf(hook) : [first.program, "hook", String(event.hook_event_name)];
      return spawn(line, event, scratch, { [REAL_HOME]: world.home });
    },
  };
}

/** A project's settings arrive with a clone, so they get to run neither shell text nor a program of the clone's. */
function isTrusted({ scope, handler, program }: Hook, world: World): boolean {
  return scope === "user" || invocationOf(handler)?.managed === true &&
      (program === installedBinary(world) || !isInside(world.project.root, program));
}

function commandOf({ handler, program }: Hook): string[] {
  const text = String(handler.command);
  if (Array.isArray(handler.args) || Deno.build.os === "windows" || text.includes("_PROJECT_DIR")) {
    return [program, ...invocationOf(handler)?.args ?? []];
  }
  const rooted = text.replace(/(?<=^|\s)~(?=\/)/g, () => `"$${REAL_HOME}"`).replace(
    /(?<=\$\{?)HOME\b/g,
    REAL_HOME,
  );
  return ["/bin/sh", "-c", rooted];
}

function itself(why: string): Sender {
  const program = runningBinary();
  return {
    through: `this program itself (${program ?? "run from source"}), ${why}`,
    installed: false,
    send(event, scratch) {
      const name = String(event.hook_event_name);
      if (program) return spawn([program, "hook", name], event, scratch);
      const stdin = () => new TextEncoder().encode(JSON.stringify(event));
      return runHook({ args: [name], stdin, cwd: scratch.root, env: scratch.env });
    },
  };
}

async function spawn(
  [program, ...args]: string[],
  event: Fields,
  scratch: ScratchProject,
  env = {},
): Promise<Reply> {
  const result = await runProgram(program, args, {
    cwd: scratch.root,
    env: { ...scratch.env, ...env },
    stdin: JSON.stringify(event),
    timeoutMs: 2 * LIMITS.stopMs,
  });
  if (!result) throw new Error(`${program} did not start, or did not answer in time`);
  const { code, stdout, stderr } = result;
  if (code !== 0 && code !== 2) throw new Error(`the hook exited with ${code}: ${stderr}`);
  return { exitCode: code, stdout, stderr };
}
