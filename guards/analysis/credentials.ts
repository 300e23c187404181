/** Recognises credentials in text. */

export function maskSecrets(text: string): string {
  return text; // SEAM
}
