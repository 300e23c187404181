/** Works out what a shell script would do, without running it. */
import type { Effect, ShellAction, World } from "../../guard.ts";

/** The script, then its commands and file effects in the order they would happen. `cwd` is already resolved. */
export function analyseShell(action: ShellAction, _cwd: string, _world: World): Promise<Effect[]> {
  return Promise.resolve([{ kind: "script", text: action.script, comments: [] }]); // SEAM
}
