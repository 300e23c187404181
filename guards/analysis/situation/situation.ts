/** Loads and works out each fact of the situation when a guard first asks for it. */
import type { Situation, SituationInput } from "../../guard.ts";
import { once } from "../../shared/memoize.ts";

export function createSituation(input: SituationInput): Situation {
  return {
    ownership: once(async () => (await import("./ownership.ts")).ownershipOf(input)),
    recoverability: once(async () => (await import("./recoverability.ts")).recoverabilityOf(input)),
  };
}
