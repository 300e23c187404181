/** A session's receipts: files named by time, each holding the digest of the one before. */
import { baseName, joinPath, parentOf } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import { withLock } from "../lock.ts";
import { writeAtomically } from "../storage.ts";
import { fingerprintOf, isSignedBy, sha256, sign } from "./crypto.ts";
import { parseReceipt, type Receipt, serialise } from "./format.ts";
import type { Keys } from "./keys.ts";
import { lastPruned, pruneChain } from "./pruning.ts";

const NAME = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z\.json$/;

/** Oldest first. */
export function receiptsIn(folder: string): string[] {
  const names = (attempt(() => [...Deno.readDirSync(folder)]) ?? []).map(({ name }) => name);
  return names.filter((name) => NAME.test(name)).sort().map((name) => joinPath(folder, name));
}

export async function appendReceipt(
  folder: string,
  content: Omit<Receipt, "previous" | "signer">,
  keys: Keys,
): Promise<void> {
  const signer = {
    backend: "webcrypto-ed25519",
    public_key: keys.publicKey,
    fingerprint: await fingerprintOf(keys.publicKey),
  } as const;
  await withLock(folder, async () => {
    const earlier = receiptsIn(folder);
    const last = earlier.at(-1);
    const receipt: Receipt = {
      ...content,
      previous: last ? await sha256(Deno.readFileSync(last)) : null,
      signer,
    };
    const body = JSON.stringify(receipt);
    // Names keep the chain's order even when the clock stands still or steps back.
    const lastTime = last ? Date.parse(baseName(last).replace(NAME, "$1-$2-$3T$4:$5:$6Z")) : 0;
    const time = new Date(Math.max(Date.parse(content.turn.end), (lastTime || 0) + 1));
    writeAtomically(
      joinPath(folder, `${time.toISOString().replace(/[-:]/g, "")}.json`),
      serialise(body, await sign(keys.secret, body)),
    );
    await pruneChain(folder, earlier, keys);
  });
}

export type Verification =
  | { valid: true; sha256: string; fingerprint: string; earlier: number; claims: number }
  | { valid: false; problem: string };

/** Checks a receipt and every one before it. Links are followed by digest, so renaming files changes nothing. */
export async function verifyChain(path: string, trustedKey: string): Promise<Verification> {
  const siblings = new Map<string, string>();
  for (const { name } of Deno.readDirSync(parentOf(path))) {
    const file = joinPath(parentOf(path), name);
    const bytes = name.endsWith(".json") ? attempt(() => Deno.readFileSync(file)) : undefined;
    if (bytes) siblings.set(await sha256(bytes), file);
  }

  const start = await lastPruned(parentOf(path), trustedKey);
  const chain: Receipt[] = [];
  for (let file: string | undefined = path; file;) {
    const fail = (problem: string): Verification => ({
      valid: false,
      problem: `${baseName(file!)} ${problem}`,
    });
    const signed = parseReceipt(Deno.readFileSync(file));
    if (typeof signed === "string") return fail(signed);
    const { receipt, body, signature } = signed;
    const key = receipt.signer.public_key;
    if (!await isSignedBy(key, signature, body)) return fail("does not match its signature");
    if (key !== trustedKey) {
      return fail(
        `is signed by ${await fingerprintOf(key)}, not by the trusted key ${await fingerprintOf(trustedKey)}`,
      );
    }
    if (receipt.previous !== null && receipt.previous !== start && !siblings.has(receipt.previous)) {
      return fail("follows a receipt that is missing or has been changed");
    }
    chain.push(receipt);
    file = receipt.previous === start ? undefined : siblings.get(receipt.previous ?? "");
  }
  return {
    valid: true,
    sha256: await sha256(Deno.readFileSync(path)),
    fingerprint: await fingerprintOf(trustedKey),
    earlier: chain.length - 1,
    claims: chain[0].claims.length,
  };
}
