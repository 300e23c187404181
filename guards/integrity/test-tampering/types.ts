/** What the steps of the comparison hand to each other. */
import type { FileChange } from "../../guard.ts";
import type { Language } from "../../analysis/files/languages.ts";
import type { Addition } from "./additions.ts";
import type { Loss } from "./losses.ts";
import type { Revision } from "./revision.ts";

export interface Edit {
  change: FileChange;
  after: string;
  language: Language;
  /** The tests stand inside a source file. */
  inline: boolean;
  /** Only the tests around the edit were compared. */
  isExcerpt?: boolean;
}

export interface Comparison {
  revision: Revision;
  additions: Addition[];
  losses: Loss[];
}

export interface Losses {
  /** The comparison that they come from. */
  revision: Revision;
  losses: Loss[];
}
