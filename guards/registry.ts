// deno-fmt-ignore-file
// Written by `scripts/task generate`.
import type { RegistryEntry } from "./guard.ts";

/** Every guard, by id. Dispatch loads one only when it is on and an effect concerns it. */
export const REGISTRY: Record<string, RegistryEntry> = {
  "agent-sizing": {
    mode: "block", selections: ["recommended"],
    listens: ["spawn"],
    load: () => import("./agents/agent-sizing.ts"),
  },
  "closing-report": {
    mode: "block", selections: ["recommended"],
    listens: ["subagentStart", "subagentStop"],
    load: () => import("./agents/closing-report.ts"),
  },
};
