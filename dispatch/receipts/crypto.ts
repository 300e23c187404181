/** SHA-256 and Ed25519 from the platform. Keys, digests and signatures travel as lower-case hex. */

/** What precedes the 32 secret bytes in PKCS #8, the only form in which WebCrypto takes them alone. */
const PKCS8_PREFIX = "302e020100300506032b657004220420";

export function toHex(bytes: ArrayBuffer | Uint8Array): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

function bytesOf(data: string | Uint8Array): Uint8Array<ArrayBuffer> {
  return new Uint8Array(typeof data === "string" ? new TextEncoder().encode(data) : data);
}

export async function sha256(data: string | Uint8Array): Promise<string> {
  return toHex(await crypto.subtle.digest("SHA-256", bytesOf(data)));
}

export async function fingerprintOf(publicKey: string): Promise<string> {
  return (await sha256(fromHex(publicKey))).slice(0, 16);
}

function importSecret(secret: string): Promise<CryptoKey> {
  return crypto.subtle.importKey("pkcs8", fromHex(PKCS8_PREFIX + secret), "Ed25519", true, ["sign"]);
}

export async function generateKeys(): Promise<{ secret: string; publicKey: string }> {
  const pair = await crypto.subtle.generateKey("Ed25519", true, ["sign", "verify"]) as CryptoKeyPair;
  return {
    secret: toHex(await crypto.subtle.exportKey("pkcs8", pair.privateKey)).slice(-64),
    publicKey: toHex(await crypto.subtle.exportKey("raw", pair.publicKey)),
  };
}

export async function sign(secret: string, data: string | Uint8Array): Promise<string> {
  return toHex(await crypto.subtle.sign("Ed25519", await importSecret(secret), bytesOf(data)));
}

export async function isSignedBy(
  publicKey: string,
  signature: string,
  data: string | Uint8Array,
): Promise<boolean> {
  const key = await crypto.subtle.importKey("raw", fromHex(publicKey), "Ed25519", false, ["verify"]);
  return await crypto.subtle.verify("Ed25519", key, fromHex(signature), bytesOf(data));
}
