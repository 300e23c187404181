/** The values of a Kubernetes Secret, whose names need say nothing, and which base64 only disguises. */
import { attempt } from "../../shared/values.ts";
import type { Credential } from "./credential.ts";
import { looksRandom } from "./randomness.ts";

const DATA = /^(data|stringData):[ \t]*\n((?:[ \t]+.*(?:\n|$))+)/gm;
const ENTRY = /^[ \t]+([\w.-]+): ["']?([^\s"']{16,})/dgm;
/** Entries that a Secret holds beside the secret ones. */
const PUBLIC_ENTRY = /(?:user|name|host|id|url|region|\.crt|\.pub)$/i;

export function* findInManifests(text: string): Generator<Credential> {
  let start = 0;
  for (const document of text.split(/(?=^---)/m)) {
    if (/^kind: ["']?Secret\b/m.test(document)) yield* entriesOf(document, start);
    start += document.length;
  }
}

function* entriesOf(document: string, start: number): Generator<Credential> {
  for (const { 0: whole, 1: section, 2: body, index } of document.matchAll(DATA)) {
    for (const entry of body.matchAll(ENTRY)) {
      const [, name, value] = entry;
      const plain = section === "data" ? attempt(() => atob(value))?.trim() ?? "" : value;
      if (PUBLIC_ENTRY.test(name) || !/^[\w+/=!#%&*@^~-]{12,}$/.test(plain)) continue;
      const offset = start + index + whole.length - body.length + entry.indices![2]![0];
      yield { kind: "a Kubernetes secret", value, offset, prefix: 0, realistic: looksRandom(plain) };
    }
  }
}
