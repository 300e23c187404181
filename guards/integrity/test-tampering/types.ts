/** What the steps of the comparison hand to each other. */
import type { FileChange } from "../../guard.ts";
import type { TestFile } from "../../analysis/situation/related-change/lost-checks.ts";
import type { Loss } from "../../analysis/tests/diff/losses.ts";
import type { Revision } from "../../analysis/tests/diff/revision.ts";
import type { Addition } from "./additions.ts";

export interface Edit extends TestFile, Pick<FileChange, "origin"> {
  after: string;
}

export interface Comparison {
  revision: Revision;
  additions: Addition[];
  losses: Loss[];
}
