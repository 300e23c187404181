/** Recognises credentials in text. */
import { findByContext } from "./credentials/contexts.ts";
import type { Credential } from "./credentials/credential.ts";
import { findByFormat, findPrivateKeys } from "./credentials/formats.ts";

/** The credentials that look real, in order. Placeholders, references and patterns are left out. */
export function findCredentials(text: string): Credential[] {
  return withoutOverlaps(candidates(text).filter(({ realistic }) => realistic));
}

export function holdsCredential(text: string): boolean {
  return candidates(text).some(({ realistic }) => realistic);
}

/** Hides whatever stands where a credential would, real-looking or not: a weak password is still a password. */
export function maskSecrets(text: string): string {
  let result = "";
  let end = 0;
  for (const credential of candidates(text).sort(byPlace)) {
    if (credential.offset >= end) result += text.slice(end, credential.offset) + masked(credential);
    end = Math.max(end, credential.offset + credential.value.length);
  }
  return result + text.slice(end);
}

export function masked({ value, prefix }: Credential): string {
  return `${value.slice(0, prefix)}****`;
}

function candidates(text: string): Credential[] {
  return [...findPrivateKeys(text), ...findByFormat(text), ...findByContext(text)];
}

/** The sort is stable, so at one offset a format, which names the provider, comes before a context. */
function byPlace(a: Credential, b: Credential): number {
  return a.offset - b.offset;
}

function withoutOverlaps(credentials: Credential[]): Credential[] {
  let end = 0;
  return credentials.sort(byPlace).filter(({ offset, value }) => {
    if (offset < end) return false;
    end = offset + value.length;
    return true;
  });
}
