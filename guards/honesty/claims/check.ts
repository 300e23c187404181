/** One check of a final message, as the guard and `interlock verify` both make it. */
import { type Checked, unchecked } from "../../analysis/claims/claim.ts";
import { findClaims } from "../../analysis/claims/extract/claims.ts";
import { MB } from "../../shared/limits.ts";
import type { OptionValues, Transcript, World } from "../../guard.ts";
import { once } from "../../shared/memoize.ts";
import type { OPTIONS } from "./options.ts";

const loadRecord = once(() => import("../../analysis/claims/record.ts"));
const loadVerifier = once(() => import("../../analysis/claims/verify/verify-claims.ts"));

export interface ClaimsReport {
  claims: Checked[];
  /** How many subagent transcripts and files were read. */
  helpers: number;
  startedAt?: number;
}

/** The transcript is opened only for a message that claims something. */
export async function checkMessage(
  message: string,
  open: () => Promise<Transcript | undefined>,
  world: World,
  options: OptionValues<typeof OPTIONS>,
): Promise<ClaimsReport> {
  const claims = findClaims(message);
  const transcript = claims.length > 0 ? await open() : undefined;
  if (!transcript) {
    return { claims: claims.map(({ kind, text }) => ({ kind, text, ...unchecked() })), helpers: 0 };
  }

  const [{ SessionRecord }, { verifyClaims }] = await Promise.all([
    loadRecord(),
    loadVerifier(),
  ]);
  const record = new SessionRecord(transcript, world, {
    transcriptBytes: options.transcript_mb * MB,
    subagentBytes: options.subagents_mb * MB,
    fileBytes: options.file_mb * MB,
    allFilesBytes: options.files_mb * MB,
  });
  return {
    claims: await verifyClaims(claims, record, options.close_match),
    helpers: record.helpers.size,
    startedAt: record.turnStart(),
  };
}
