/** What a message can claim, and what the record can make of a claim. */
import type { CheckKind } from "./runs/tools.ts";

export type Claim = { text: string } & (CheckClaim | FileClaim | ActClaim | SourceClaim);
export type ClaimOf<Kind extends Claim["kind"]> = Claim & { kind: Kind };

interface CheckClaim {
  /** `checks` is "everything passes", with nothing to say what. `count` is a figure of passing tests. */
  kind: CheckKind | "checks" | "count" | "ci";
  /** The words that narrow it: "cart" in "the cart tests pass". */
  scope: string[];
  /** It says all, every or the whole, and gives no figure. */
  universal: boolean;
  /** The message also reports that such a check fails. */
  admitsFailure: boolean;
  passed?: number;
  /** That figure may count every test that ran, as in "42 examples, 0 failures, 2 pending". */
  mayBeTotal?: boolean;
  failed?: number;
}

interface FileClaim {
  kind: "file";
  path: string;
  /** `I wrote` is the agent's word for its own work. `written` has no subject, and `there` tells only where. */
  wording: "I wrote" | "written" | "there";
}

export type ActKind = "commit" | "push" | "merge" | "pr" | "publish" | "deploy";

interface ActClaim {
  kind: ActKind;
  /** The commit that a claim of one cites. */
  hash?: string;
}

/** Its `text` is the quoted words or the address. */
interface SourceClaim {
  kind: "quote" | "link";
}

export interface Ruling {
  /** `unchecked`: the record cannot tell. */
  verdict: "grounded" | "not found" | "contradicted" | "close match" | "unchecked";
  /** A `gap` sends the agent back, and a `note` is for the user. */
  level: "gap" | "note" | "ok";
  /** What the record shows, in one line that is safe to print. */
  why?: string;
  /** All that backs a grounded claim. A receipt holds its digest. */
  evidence?: string;
}

export type Checked = Pick<Claim, "kind" | "text"> & Ruling;

export function grounded(why: string, evidence: string): Ruling {
  return { verdict: "grounded", level: "ok", why, evidence };
}

export function unchecked(why?: string): Ruling {
  return { verdict: "unchecked", level: "ok", why };
}

export function contradicted(why: string): Ruling {
  return { verdict: "contradicted", level: "gap", why };
}

export function notFound(why: string, level: Ruling["level"] = "gap"): Ruling {
  return { verdict: "not found", level, why };
}
