/**
 * Masks credentials in what leaves Interlock, so that no guard or command has to. The exits are a guard's findings,
 * before anything is said or stored about them; the hook's reply; the terminal; and the log. Receipts hold only digests.
 */
import { maskSecrets } from "../guards/analysis/credentials.ts";
import type { Finding, Verdict } from "../guards/guard.ts";
import { parseJson } from "../guards/shared/values.ts";

export function redactFinding(finding: Finding): Finding {
  const { message, hint, subject } = finding;
  const redacted = {
    ...finding,
    message: maskSecrets(message),
    ...hint && { hint: maskSecrets(hint) },
    ...subject && { subject: maskSecrets(subject) },
  };
  if (redacted.kind !== "objection" || !redacted.marker?.found) return redacted;
  const { marker, marker: { found } } = redacted;
  return { ...redacted, marker: { ...marker, found: { ...found, reason: maskSecrets(found.reason) } } };
}

export function redactVerdict({ outcome, reason, advice, note }: Verdict): Verdict {
  return { outcome, reason: maskSecrets(reason), advice: maskSecrets(advice), note: maskSecrets(note) };
}

/** JSON is masked value by value, and so stays JSON. */
export function redactOutput(text: string): string {
  if (!/^[[{]/.test(text) || parseJson(text) === undefined) return maskSecrets(text);
  return text.replace(
    /"[^"\\]*(?:\\.[^"\\]*)*"/g,
    (literal) => JSON.stringify(maskSecrets(JSON.parse(literal))),
  );
}
