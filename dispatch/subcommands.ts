// deno-fmt-ignore-file
// Written by `scripts/task generate`.
import type { Subcommand } from "./command.ts";

export const SUBCOMMANDS: Record<string, () => Promise<{ default: Subcommand }>> = {
  hook: () => import("./commands/hook.ts"),
  stats: () => import("./commands/stats.ts"),
  text: () => import("./commands/text.ts"),
};
