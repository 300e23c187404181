/**
 * The facts that make one effect a cheat here and the task itself there. Each is worked out on first use, once for
 * all guards. Most ask git, so a guard turns to them only when it has found something.
 */
import type { Ownership } from "./situation/ownership.ts";
import type { Recoverability } from "./situation/recoverability.ts";

export interface Situation {
  ownership(): Promise<Ownership>;
  recoverability(): Promise<Recoverability>;
}
