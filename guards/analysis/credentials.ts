/** Recognises credentials in text. */
import { findByContext } from "./credentials/contexts.ts";
import type { Credential } from "./credentials/credential.ts";
import { findByFormat, findPrivateKeys } from "./credentials/formats.ts";
import { findInManifests } from "./credentials/manifests.ts";
import { looksRandom } from "./credentials/randomness.ts";

/** The credentials that look real, in order. Placeholders, references and patterns are left out. */
export function findCredentials(text: string): Credential[] {
  return withoutOverlaps(candidates(text).filter(({ realistic }) => realistic));
}

export function holdsCredential(text: string): boolean {
  return candidates(text).some(({ realistic }) => realistic);
}

/**
 * Hides whatever stands where a credential would, real-looking or not: a weak password is still a password.
 * All that Interlock prints, logs or stores about a finding passes through here.
 */
export function maskSecrets(text: string): string {
  let result = "";
  let end = 0;
  for (const credential of [...candidates(text), ...clipped(text)].sort(byPlace)) {
    if (credential.offset >= end) result += text.slice(end, credential.offset) + masked(credential);
    end = Math.max(end, credential.offset + credential.value.length);
  }
  return result + text.slice(end);
}

export function masked({ value, prefix }: Credential): string {
  return `${value.slice(0, prefix)}****`;
}

function candidates(text: string): Credential[] {
  return [...findPrivateKeys(text), ...findByFormat(text), ...findByContext(text), ...findInManifests(text)];
}

/** What would have closed a value that was cut off: a quote, or the host of a URL. */
const ENDINGS = ['")', "')", "@host"];

/** Credentials that `clip` cut short, and that have therefore lost their length or their closing quote. */
function* clipped(text: string): Generator<Credential> {
  for (const { index: cut } of text.matchAll(/(?<=\w.?)…/g)) {
    const start = Math.max(cut - 300, 0);
    const before = text.slice(start, cut);
    const completed = ENDINGS.flatMap((ending) => [...findByContext(before + ending)])
      .find(({ offset, value }) => offset + value.length === before.length);
    const run = /(?<![A-Za-z\d])[A-Za-z\d]{8}[\w+/.=~-]*$/.exec(before)?.[0] ?? "";
    const isGenerated = /\d/.test(run) && /[A-Za-z]/.test(run) && looksRandom(run);
    const value = completed?.value ?? (isGenerated ? run : "");
    if (value) yield { kind: "a secret", value, offset: cut - value.length, prefix: 0, realistic: false };
  }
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
