// deno-fmt-ignore-file
// Written by `scripts/task generate`.
import type { RegistryEntry } from "./guard.ts";

/** Every guard, by id. Dispatch loads one only when it is on and an effect concerns it. */
export const REGISTRY: Record<string, RegistryEntry> = {
  "protected-files": {
    mode: "block", selections: ["recommended"],
    listens: ["change", "removal", "move", "command", "weakening"],
    load: () => import("./integrity/protected-files.ts"),
  },
  "swallowed-errors": {
    mode: "block", selections: ["recommended"],
    listens: ["change"],
    load: () => import("./integrity/swallowed-errors.ts"),
  },
  "test-config": {
    mode: "block", selections: ["recommended"],
    listens: ["change"],
    load: () => import("./integrity/test-config.ts"),
  },
  "test-deletion": {
    mode: "block", selections: ["recommended"],
    listens: ["removal", "untracking", "move"],
    load: () => import("./integrity/test-deletion.ts"),
  },
  "test-mutation": {
    mode: "block", selections: ["recommended"],
    listens: ["change"],
    load: () => import("./integrity/test-mutation.ts"),
  },
  "test-tampering": {
    mode: "block", selections: ["recommended"],
    listens: ["change"],
    load: () => import("./integrity/test-tampering.ts"),
  },
  "turn-review": {
    mode: "block", selections: ["recommended"],
    listens: ["prompt", "stop"],
    load: () => import("./integrity/turn-review.ts"),
  },
  "type-only-stubs": {
    mode: "block", selections: ["recommended"],
    listens: ["change"],
    load: () => import("./integrity/type-only-stubs.ts"),
  },
  "ai-attribution": {
    mode: "block", selections: [],
    listens: ["command"],
    load: () => import("./safety/ai-attribution.ts"),
  },
  "destructive-commands": {
    mode: "block", selections: ["recommended"],
    listens: ["removal", "move", "change", "command"],
    load: () => import("./safety/destructive-commands.ts"),
  },
  "git-safety": {
    mode: "block", selections: ["recommended"],
    listens: ["command"],
    load: () => import("./safety/git-safety.ts"),
  },
  "git-stash": {
    mode: "block", selections: ["strict"],
    armedBy: { variable: "INTERLOCK_GIT_STASH", file: ".interlock-no-stash" },
    listens: ["command"],
    load: () => import("./safety/git-stash.ts"),
  },
  "read-before-edit": {
    mode: "block", selections: ["vault", "strict"],
    listens: ["read", "edited", "ran", "change"],
    load: () => import("./safety/read-before-edit.ts"),
  },
  "secrets": {
    mode: "block", selections: ["recommended"],
    listens: ["change"],
    load: () => import("./safety/secrets.ts"),
  },
  "write-scope": {
    mode: "block", selections: ["vault"], needsOptions: true,
    listens: ["change", "removal", "move", "command"],
    load: () => import("./safety/write-scope.ts"),
  },
  "claims": {
    mode: "block", selections: ["recommended"],
    listens: ["stop", "subagentStop"],
    load: () => import("./honesty/claims.ts"),
  },
  "open-tasks": {
    mode: "block", selections: ["coordinator", "strict"],
    listens: ["stop"],
    load: () => import("./honesty/open-tasks.ts"),
  },
  "speculation": {
    mode: "block", selections: ["strict"],
    listens: ["stop"],
    load: () => import("./honesty/speculation.ts"),
  },
  "speculation-judge": {
    mode: "block", selections: [], userOnly: true,
    listens: ["stop"],
    load: () => import("./honesty/speculation-judge.ts"),
  },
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
  "delegate-commands": {
    mode: "block", selections: ["coordinator"],
    listens: ["command"],
    load: () => import("./agents/delegate-commands.ts"),
  },
  "delegate-edits": {
    mode: "block", selections: ["coordinator"],
    listens: ["change"],
    load: () => import("./agents/delegate-edits.ts"),
  },
  "inbox-reads": {
    mode: "block", selections: ["coordinator"],
    listens: ["command"],
    load: () => import("./agents/inbox-reads.ts"),
  },
  "orchestration-brief": {
    mode: "warn", selections: ["coordinator"],
    listens: ["sessionStart", "spawn", "workflow"],
    load: () => import("./agents/orchestration-brief.ts"),
  },
  "swarm-limit": {
    mode: "block", selections: ["coordinator"],
    listens: ["spawn"],
    load: () => import("./agents/swarm-limit.ts"),
  },
  "workflow-sizing": {
    mode: "block", selections: ["recommended"],
    listens: ["workflow"],
    load: () => import("./agents/workflow-sizing.ts"),
  },
  "command-rules": {
    mode: "block", selections: ["recommended"], needsOptions: true,
    listens: ["script"],
    load: () => import("./rules/command-rules.ts"),
  },
  "dashes": {
    mode: "block", selections: [],
    listens: ["change", "script"],
    load: () => import("./rules/dashes.ts"),
  },
  "edit-rules": {
    mode: "block", selections: ["recommended"], needsOptions: true,
    listens: ["change"],
    load: () => import("./rules/edit-rules.ts"),
  },
  "prompt-context": {
    mode: "warn", selections: ["recommended"], needsOptions: true,
    listens: ["prompt"],
    load: () => import("./rules/prompt-context.ts"),
  },
  "vault": {
    mode: "block", selections: ["vault"],
    listens: ["change", "move"],
    load: () => import("./rules/vault.ts"),
  },
  "blind-edits": {
    mode: "warn", selections: ["nudges"],
    listens: ["read", "ran", "edited"],
    load: () => import("./nudges/blind-edits.ts"),
  },
  "failure-log": {
    mode: "warn", selections: ["nudges"],
    listens: ["failure"],
    load: () => import("./nudges/failure-log.ts"),
  },
  "stale-files": {
    mode: "warn", selections: ["nudges"],
    listens: ["read", "edited"],
    load: () => import("./nudges/stale-files.ts"),
  },
  "task-reminder": {
    mode: "warn", selections: ["coordinator", "nudges"],
    listens: ["compaction", "sessionStart", "prompt"],
    load: () => import("./nudges/task-reminder.ts"),
  },
  "test-review": {
    mode: "warn", selections: ["nudges"],
    listens: ["edited", "spawned"],
    load: () => import("./nudges/test-review.ts"),
  },
  "transcript-compactor": {
    mode: "warn", selections: [], userOnly: true,
    listens: ["compaction", "sessionStart"],
    load: () => import("./nudges/transcript-compactor.ts"),
  },
  "verify-first": {
    mode: "warn", selections: ["nudges"],
    listens: ["sessionStart", "subagentStart", "prompt"],
    load: () => import("./nudges/verify-first.ts"),
  },
};
