/** What a message can claim, and what the record can make of a claim. */
import type { CheckKind } from "./runs/tools.ts";

export type Claim = { text: string } & (CheckClaim | FileClaim | GitClaim | SourceClaim);
export type ClaimOf<Kind extends Claim["kind"]> = Claim & { kind: Kind };

interface CheckClaim {
  /** `checks` is "everything passes", with nothing to say what. `count` is a figure of passing tests. */
  kind: CheckKind | "checks" | "count";
  /** The words that narrow it: "cart" in "the cart tests pass". */
  scope: string[];
  /** It says all, every or the whole. */
  universal: boolean;
  /** The message also reports failing tests. */
  admitsFailure: boolean;
  passed?: number;
  /** That figure may count every test that ran, as in "42 examples, 0 failures, 2 pending". */
  mayBeTotal?: boolean;
  failed?: number;
}

interface FileClaim {
  kind: "file";
  path: string;
  /** The agent says that it wrote the file, not only that it is there. */
  written: boolean;
}

interface GitClaim {
  kind: "commit" | "push";
}

/** Its `text` is the quoted words or the address. */
interface SourceClaim {
  kind: "quote" | "link";
}

export interface Ruling {
  /** `unchecked`: the evidence was cut off, or comes from a program whose output Interlock cannot read. */
  verdict: "grounded" | "not found" | "contradicted" | "close match" | "unchecked";
  /** What the record shows, when that is not what was claimed. Safe to print. */
  why?: string;
  /** What backs a grounded claim. */
  evidence?: string;
}

export type Checked = Pick<Claim, "kind" | "text"> & Ruling;

/** A gap sends the agent back. Anything else with a `why` is a note for the user. */
export function isGap({ kind, verdict }: Checked): boolean {
  return kind !== "quote" && kind !== "link" && (verdict === "not found" || verdict === "contradicted");
}

export function isNote(checked: Checked): boolean {
  return !isGap(checked) && checked.why !== undefined;
}
