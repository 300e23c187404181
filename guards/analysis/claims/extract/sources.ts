/** Words attributed to a source, and links. */
import type { Claim } from "../claim.ts";
import { proseLines } from "../prose.ts";

const MIN_QUOTE_WORDS = 6;
const ATTRIBUTION =
  /\b(?:says?|said|state[sd]?|reads|writes|wrote|not(?:es|ed)|explains|warns|puts it|according to|quot(?:e|es|ed|ing)|per the|from the)\b[^."]{0,60}$/i;
/** Without one of these, the words may as well be a program's message or a turn of phrase. */
const SOURCE =
  /\b(?:docs?|documentation|manual|guide|spec(?:ification)?|standard|RFC|README|changelog|paper|article|post|page|issue|ticket|plan|policy|licen[cs]e|author|you|according to)\b|\.(?:md|txt|rst|pdf)\b/i;
const OWN_WORDS = /\b(?:I|to say|now|would|will|could|should|might)\b[^.]{0,60}$/;
const LINK = /\bhttps?:\/\/[^\s<>"'`)\]|*]{1,2000}/g;
/** Addresses that are there to be tried or filled in, not cited. */
const NO_SOURCE = /^https?:\/\/(?:localhost|127\.|0\.0\.0\.0|\[|[\w-]+(?:[:/]|$))|[{$]|\.\.\./;

export function sourceClaims(message: string): Claim[] {
  const claims: Claim[] = [];
  const attributed = (lead: string) => ATTRIBUTION.test(lead) && SOURCE.test(lead) && !OWN_WORDS.test(lead);
  const quote = (text: string) =>
    text.split(/\s+/).length >= MIN_QUOTE_WORDS && claims.push({ kind: "quote", text });
  let leadIn = "";
  for (const line of proseLines(message)) {
    const prose = line.replace(/`[^`]{0,300}`/g, "code");
    for (const [link] of prose.matchAll(LINK)) {
      if (!NO_SOURCE.test(link)) claims.push({ kind: "link", text: link.replace(/[.,;:!?]{1,5}$/, "") });
    }
    if (/^\s*>/.test(line)) {
      if (attributed(leadIn)) quote(line.slice(0, 1000).replace(/^[\s>"]+/, "").replace(/"$/, ""));
      continue;
    }
    for (const { 1: words, index } of line.matchAll(/"([^"]{1,1000})"/g)) {
      const following = line.slice(index + words.length + 2, index + words.length + 60);
      if (
        attributed(line.slice(Math.max(0, index - 120), index)) ||
        /^,? (?:\w+ ){0,3}(?:says|said|wrote)\b/.test(following) && SOURCE.test(following)
      ) quote(words);
    }
    if (line.trim()) leadIn = prose.slice(-120);
  }
  return claims;
}
