/** Finds the claims in a final message. English only. */
import { once } from "../../../shared/memoize.ts";
import type { Claim } from "../claim.ts";
import { sentencesOf } from "../prose.ts";
import { actClaims } from "./acts.ts";
import { checkClaims } from "./checks.ts";
import { mayCiteSource, mayClaimAct, mayClaimCheck, mayClaimFile } from "./cues.ts";
import { fileClaims } from "./files.ts";
import { sourceClaims } from "./sources.ts";

const MAX_CLAIMS = 200;

export function findClaims(message: string): Claim[] {
  const sentences = once(() => sentencesOf(message));
  const claims = [
    ...mayClaimCheck(message) ? checkClaims(sentences()) : [],
    ...mayClaimFile(message) ? fileClaims(sentences()) : [],
    ...mayClaimAct(message) ? actClaims(sentences()) : [],
    ...mayCiteSource(message) ? sourceClaims(message) : [],
  ];
  return [...new Map(claims.map((claim) => [JSON.stringify(claim), claim])).values()].slice(0, MAX_CLAIMS);
}
