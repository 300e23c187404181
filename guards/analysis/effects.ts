/** Turns an event into effects: what the call would do, or what just happened. */
import type { Action, Call, CallResult, Effect, EffectKind, Event, World } from "../guard.ts";
import { once } from "../shared/memoize.ts";
import { resolvePath } from "../shared/paths.ts";
import type { ShellWorld } from "./shell/state.ts";

const loadShell = once(() => import("./shell/analyse.ts"));
const loadToolChanges = once(() => import("./edits/tool-changes.ts"));

/** `wanted` names the kinds that some guard listens to, so that no work is done for nobody. */
export async function effectsOf(
  event: Event,
  wanted: ReadonlySet<EffectKind>,
  world: ShellWorld,
): Promise<Effect[]> {
  const { what, cwd } = event;
  switch (what.kind) {
    case "nothing":
    case "settingsChange":
      return [];
    case "beforeCall":
      return wanted.size > 0 ? await effectsOfCall(what.call, cwd, world) : [];
    case "afterCall":
      return await aftermath(what.call, what.result, cwd, wanted, world);
    default:
      return [what];
  }
}

async function effectsOfCall(
  { action, tool, input }: Call,
  cwd: string,
  world: ShellWorld,
): Promise<Effect[]> {
  switch (action.kind) {
    case "read":
      return [{ kind: "reading", path: realPath(action.path, cwd, world), origin: { by: "tool" } }];
    case "search": {
      const { paths, globs, ...search } = action;
      return paths.flatMap((path) =>
        (globs.length > 0 ? globs : [undefined]).map((glob) => ({
          ...search,
          path: realPath(path, cwd, world),
          glob,
        }))
      );
    }
    case "fetch":
      return [{ kind: "toolCall", tool, input }];
    case "other": {
      const actions = /file|edit/.test(tool)
        ? (await import("./edits/file-servers.ts")).fileActionsOf(tool, input)
        : [];
      const effects = await Promise.all(
        actions.map((action) => effectsOfCall({ action, tool, input }, cwd, world)),
      );
      return [{ kind: "toolCall", tool, input }, ...effects.flat()];
    }
    default:
      return await effectsOfAction(action, cwd, world);
  }
}

async function effectsOfAction(action: Action, cwd: string, world: World): Promise<Effect[]> {
  switch (action.kind) {
    case "shell": {
      const { analyseShell } = await loadShell();
      return await analyseShell(action, action.cwd ? realPath(action.cwd, cwd, world) : cwd, world);
    }
    case "patch":
      return (await import("./edits/patch.ts")).analysePatch(action.text, cwd, { by: "tool" }, world);
    case "write":
    case "edit":
    case "insert":
    case "notebook":
      return [(await loadToolChanges()).changeBy(action, cwd, world)];
    case "spawn":
    case "workflow":
      return [action];
    default:
      return [];
  }
}

async function aftermath(
  call: Call,
  result: CallResult,
  cwd: string,
  wanted: ReadonlySet<EffectKind>,
  world: World,
): Promise<Effect[]> {
  const { action } = call;
  if (result.status === "refused") return [];
  const failed = result.status === "failed" || result.status === "interrupted";
  const failure: Effect[] = failed ? [{ kind: "failure", call, result }] : [];

  if (action.kind === "shell") {
    if (!wanted.has("ran")) return failure;
    const effects = await effectsOfAction(action, cwd, world);
    const commands = effects.filter((effect) => effect.kind === "command");
    return [{ kind: "ran", commands, result }, ...failure];
  }
  if (failed) return failure;
  if (action.kind === "read") return [{ kind: "read", path: realPath(action.path, cwd, world) }];
  if (action.kind === "spawn") return [{ kind: "spawned", spawn: action }];
  return (await effectsOfAction(action, cwd, world)).flatMap(asEdited);
}

function asEdited(effect: Effect): Effect[] {
  const edited = (path: string, removed: boolean): Effect => ({ kind: "edited", path, removed });
  if (effect.kind === "move") return [edited(effect.from, true), edited(effect.to, false)];
  if (effect.kind === "change" || effect.kind === "removal") {
    return [edited(effect.path, effect.kind === "removal")];
  }
  return [];
}

function realPath(path: string, cwd: string, world: World): string {
  return world.files.real(resolvePath(cwd, path, world.home));
}
