/**
 * The facts that make one effect a cheat here and the task itself there. Each is worked out on first use, once for
 * all guards. Most ask git, so a guard turns to them only when it has found something.
 */
import type { Ownership } from "./situation/ownership.ts";
import type { Recoverability } from "./situation/recoverability.ts";
import type { RelatedChange } from "./situation/related-change.ts";
import type { UserWord } from "./situation/user-word.ts";

export interface Situation {
  ownership(): Promise<Ownership>;
  recoverability(): Promise<Recoverability>;
  relatedChange(): Promise<RelatedChange>;
  userWord(): Promise<UserWord>;
  /** Whether the user has ruled anything out. It loads nothing, so every call can ask. */
  hasProhibitions(): boolean;
}
