/** Turns what a claims check concluded into a signed receipt that holds digests only. */
import { joinPath } from "../../guards/shared/paths.ts";
import type { Context, Services } from "../../guards/guard.ts";
import { appendReceipt } from "../receipts/chain.ts";
import { sha256 } from "../receipts/crypto.ts";
import { SCHEMA } from "../receipts/format.ts";
import { loadKeys } from "../receipts/keys.ts";
import { sessionName } from "../state.ts";
import { VERSION } from "../version.ts";

export default function ({ event, host, interlockHome, now }: Context): Services["receipts"] {
  return {
    async write({ message, startedAt, claims }) {
      const counts: Record<string, number> = { claims: claims.length };
      for (const { verdict } of claims) counts[verdict] = (counts[verdict] ?? 0) + 1;
      const digests = claims.map(async ({ kind, verdict, text, evidence }) => ({
        kind,
        verdict,
        text: await sha256(text),
        evidence: verdict === "grounded" && evidence !== undefined ? await sha256(evidence) : null,
      }));
      await appendReceipt(joinPath(interlockHome, `receipts/${sessionName(event)}`), {
        schema: SCHEMA,
        host: host.name,
        version: VERSION,
        session: sessionName(event),
        agent: event.what.kind === "subagentStop" ? "subagent" : "main",
        turn: {
          start: startedAt ? new Date(startedAt).toISOString() : null,
          end: new Date(now()).toISOString(),
        },
        message: await sha256(message),
        claims: await Promise.all(digests),
        counts,
      }, await loadKeys(interlockHome));
    },
  };
}
