/** Which lazily loaded modules share a chunk of the bundle. */
import { join } from "@std/path";
import { ROOT } from "./shell.ts";

const SHELL = "guards/analysis/shell/";

/**
 * Parts that load on first use and share a chunk, by how their paths start; the longest match wins. A chunk adds
 * to start-up even when it is never loaded, so what is used together travels together. Each also takes whatever
 * it imports that no earlier one took, so the commonly needed come first. A wrong guess only costs time.
 */
const CHUNKS: Record<string, string[]> = {
  command: [`${SHELL}analyse.ts`, "guards/safety/git-safety.ts"],
  edit: [
    ...["swallowed-errors", "test-config", "test-mutation", "test-tampering", "type-only-stubs"].map((id) =>
      `guards/integrity/${id}.ts`
    ),
    "guards/safety/secrets.ts",
    "guards/analysis/tool-changes.ts",
  ],
  small: [
    "guards/analysis/patterns",
    "guards/analysis/front-matter",
    "guards/analysis/flags",
    "guards/analysis/worth",
  ],
  credentials: ["guards/analysis/credentials", "guards/safety/secrets/"],
  source: ["guards/analysis/source/"],
  git: ["guards/analysis/git/", "guards/safety/git-safety/"],
  words: [`${SHELL}words/`, `${SHELL}compound`, `${SHELL}programs/wrappers`],
  parser: [`${SHELL}syntax/`],
  programs: [SHELL],
  editors: [
    `${SHELL}editing/`,
    `${SHELL}inline/`,
    `${SHELL}programs/sed`,
    `${SHELL}programs/interpreters`,
    `${SHELL}programs/git`,
  ],
  windows: [`${SHELL}windows/`, `${SHELL}programs/windows`],
  turn: [
    "guards/integrity/turn-review",
    "dispatch/services/review",
    "dispatch/review/rules",
    "dispatch/hook/",
  ],
  stop: ["guards/honesty/claims.ts", "dispatch/services/receipts"],
  evidence: ["guards/analysis/evidence/"],
  review: ["dispatch/review/", "dispatch/diff/removed-tests"],
  deletion: [
    "guards/safety/destructive-commands/",
    "guards/integrity/test-deletion",
    "guards/integrity/protected-files/",
  ],
  wiring: ["adapters/settings/", "adapters/weakening/", "dispatch/hook/notices"],
  agents: ["guards/agents/"],
  rules: ["guards/rules/", "guards/safety/"],
  nudges: ["guards/nudges/", "guards/honesty/", "dispatch/services/archive"],
  config: ["dispatch/config/layer"],
  commands: ["dispatch/"],
};

const STARTS = Object.entries(CHUNKS).flatMap(([name, starts]) =>
  starts.map((start) => ({ name, start: join(ROOT, start) }))
)
  .sort((a, b) => b.start.length - a.start.length);

export const groups = Object.keys(CHUNKS).map((name) => ({
  name,
  test: (path: string) => STARTS.find(({ start }) => path.startsWith(start))?.name === name,
}));
