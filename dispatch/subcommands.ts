// deno-fmt-ignore-file
// Written by `scripts/task generate`.
import type { Subcommand } from "./command.ts";

export const SUBCOMMANDS: Record<string, () => Promise<{ default: Subcommand }>> = {
  audit: () => import("./commands/audit.ts"),
  check: () => import("./commands/check.ts"),
  doctor: () => import("./commands/doctor.ts"),
  explain: () => import("./commands/explain.ts"),
  guards: () => import("./commands/guards.ts"),
  hook: () => import("./commands/hook.ts"),
  init: () => import("./commands/init.ts"),
  install: () => import("./commands/install.ts"),
  prove: () => import("./commands/prove.ts"),
  receipt: () => import("./commands/receipt.ts"),
  replay: () => import("./commands/replay.ts"),
  report: () => import("./commands/report.ts"),
  restore: () => import("./commands/restore.ts"),
  skip: () => import("./commands/skip.ts"),
  stats: () => import("./commands/stats.ts"),
  text: () => import("./commands/text.ts"),
  uninstall: () => import("./commands/uninstall.ts"),
  verify: () => import("./commands/verify.ts"),
};
