/**
 * A long session's oldest receipts are removed. A signed record of the last one to go takes their place, so that the
 * rest of the chain verifies, and nobody without the key can shorten it.
 */
import { joinPath } from "../../guards/shared/paths.ts";
import { asFields, asText, attempt, parseJson } from "../../guards/shared/values.ts";
import { writeAtomically } from "../storage.ts";
import { isSignedBy, sha256, sign } from "./crypto.ts";
import type { Keys } from "./keys.ts";

const FILE = "pruned";
const SCHEMA = "interlock-pruned/1";

/** Past `max` receipts, the newest `kept` stay. */
export const CHAIN_LENGTH = { max: 1_000, kept: 800 };

/** `receipts` is the whole chain, oldest first. */
export async function pruneChain(folder: string, receipts: string[], keys: Keys): Promise<void> {
  if (receipts.length <= CHAIN_LENGTH.max) return;
  const old = receipts.slice(0, -CHAIN_LENGTH.kept);
  const last = await sha256(Deno.readFileSync(old.at(-1)!));
  const signature = await sign(keys.secret, `${SCHEMA} ${last}`);
  writeAtomically(joinPath(folder, FILE), `${JSON.stringify({ schema: SCHEMA, last, signature })}\n`);
  for (const path of old) Deno.removeSync(path);
}

/** The digest of the last receipt that was removed, if this key vouches for it. */
export async function lastPruned(folder: string, publicKey: string): Promise<string | undefined> {
  const record = asFields(parseJson(attempt(() => Deno.readTextFileSync(joinPath(folder, FILE))) ?? ""));
  const [last, signature = ""] = [asText(record.last), asText(record.signature)];
  const isSigned = /^[\da-f]{128}$/.test(signature) &&
    await isSignedBy(publicKey, signature, `${SCHEMA} ${last}`);
  return isSigned ? last : undefined;
}
