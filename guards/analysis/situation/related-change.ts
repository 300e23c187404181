/** Tells a test that follows its code from one that is got out of the way. */
import type { Ownership, RelatedChange, SituationInput } from "../../guard.ts";
import { once } from "../../shared/memoize.ts";
import { changeReader } from "./related-change/changed-files.ts";
import { codeReader } from "./related-change/code.ts";

export function relatedChangeOf(input: SituationInput, ownership: () => Promise<Ownership>): RelatedChange {
  const changes = changeReader(input, ownership);
  const runs = once(async () => (await import("./related-change/last-run.ts")).lastRunReader(input));
  return {
    ...changes,
    ofCode: codeReader(changes, input),
    failedLastRun: async (path, names) => (await runs())(path, names),
  };
}
