/** A receipt as it is stored: one line of JSON, whose last field signs the line without that field. */
import { asFields, parseJson } from "../../guards/shared/values.ts";

export const SCHEMA = "interlock-receipt/1";

export interface Receipt {
  schema: typeof SCHEMA;
  host: string;
  /** Interlock's version. */
  version: string;
  session: string;
  agent: "main" | "subagent";
  turn: { start: string | null; end: string };
  message: string;
  claims: { kind: string; verdict: string; text: string; evidence: string | null }[];
  /** The number of claims in all, and of each verdict. */
  counts: Record<string, number>;
  previous: string | null;
  signer: { backend: "webcrypto-ed25519"; public_key: string; fingerprint: string };
}

export interface Signed {
  receipt: Receipt;
  /** The very text that was signed. */
  body: string;
  signature: string;
}

const SIGNATURE = /,"signature":"([\da-f]{128})"\}\n$/;

export function serialise(body: string, signature: string): string {
  return `${body.slice(0, -1)},"signature":"${signature}"}\n`;
}

/** The receipt, or what is wrong with the file. Nothing is re-serialised, so no changed byte goes unnoticed. */
export function parseReceipt(bytes: Uint8Array): Signed | string {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const fields = asFields(parseJson(text));
  if (typeof fields.schema !== "string") return "is not a receipt";
  if (fields.schema !== SCHEMA) return `is not in the format ${SCHEMA}`;
  const signature = SIGNATURE.exec(text.slice(-160))?.[1];
  const hasKey = /^[\da-f]{64}$/.test(String(asFields(fields.signer).public_key));
  if (!signature || !hasKey || !Array.isArray(fields.claims)) return "has been altered or reformatted";
  return {
    receipt: fields as unknown as Receipt,
    body: `${text.slice(0, text.lastIndexOf(',"signature":'))}}`,
    signature,
  };
}
