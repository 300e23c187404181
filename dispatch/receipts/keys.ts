/** The user's signing key, made on first use. */
import { joinPath, parentOf } from "../../guards/shared/paths.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import { withLock } from "../lock.ts";
import { writeAtomically } from "../storage.ts";
import { fromHex, generateKeys, toHex } from "./crypto.ts";

export interface Keys {
  secret: string;
  publicKey: string;
}

export function publicKeyPath(interlockHome: string): string {
  return joinPath(interlockHome, "keys/receipts.pub");
}

/** The key in a text, or undefined when it is not 64 hex digits. */
export function parsePublicKey(text: string): string | undefined {
  return /^[\da-f]{64}$/i.test(text.trim()) ? text.trim().toLowerCase() : undefined;
}

/** A damaged key is an error: replacing it would disown every receipt that it signed. */
export async function loadKeys(interlockHome: string): Promise<Keys> {
  const [secretPath, publicPath] = [
    joinPath(interlockHome, "keys/receipts.key"),
    publicKeyPath(interlockHome),
  ];
  const exists = () => attempt(() => Deno.statSync(secretPath)) !== undefined;
  if (!exists()) {
    await withLock(secretPath, async () => {
      if (exists()) return;
      const { secret, publicKey } = await generateKeys();
      // The secret goes last, so whoever sees it finds its public half too.
      writeAtomically(publicPath, `${publicKey}\n`);
      writeAtomically(secretPath, fromHex(secret));
    });
  }
  const secret = Deno.readFileSync(secretPath);
  const publicKey = parsePublicKey(attempt(() => decodeText(Deno.readFileSync(publicPath))) ?? "");
  if (secret.length !== 32 || !publicKey) {
    throw new Error(
      `The signing key in ${
        parentOf(secretPath)
      } is damaged. Restore it, or move it away to start a new one.`,
    );
  }
  return { secret: toHex(secret), publicKey };
}
