/** Claims that work was committed or pushed. */
import type { Claim } from "../claim.ts";
import type { Sentence } from "../prose.ts";
import { asserts } from "./mood.ts";

const VERB = /\b(?:committed|(?:force-)?pushed|(?:created|made) (?:a|the|one|two) (?:new )?commits?)\b/gi;
/** The agent, or its work: "the lockfile is committed" is about the repository instead. */
const SUBJECT =
  /(?:^\W*|\b(?:I|we)(?:'ve| have)? |(?:,|\band|\bthen|[:;—–-]) |\b(?:changes?|everything|work|fix(?:es)?|it|all|both|branch|commits?|this)(?:'s| is| are| was| were| has been| have been)? )(?:(?:also|now|just|then|all|already|successfully) )*$/i;
/** What follows the verb when it is meant in git's sense. */
const OBJECT =
  /^(?:\s*(?:$|[.,;:!(—–✅-])| (?:and|but|as|with|it(?! (?:down|into|back|out))|them(?! (?:down|into|onto))|everything|locally|successfully|upstream|in [\da-f`]|[\da-f`]{7})| (?:(?:the|all|my|these|this|both|your|a|\d+) )+(?:\w+ )?(?:changes?|fix(?:es)?|work|commits?|branch|files?|updates?|tag)\b| (?:\S+ )?(?:to|on) (?:the |a |your )?(?:new )?(?:`|origin|remote|main|master|develop|git|upstream|PR|(?:\S+ )?branch|\w+\/))/i;
/** Both verbs of "not committed and pushed" have one subject, and one denial or modal. */
const EARLIER_VERB = /\b(?:committed|staged)(?:,|(?: [^\s,;]+){0,4} and) $/i;
const OTHERS =
  /\b(?:you|someone|teammate|author|previously|earlier|(?:days|weeks|months|years) ago|yesterday|last (?:week|month|year)|transaction|database|image|registry|queue|stack|event|offset)s?\b/i;

export function gitClaims(sentences: Sentence[]): Claim[] {
  return sentences.flatMap((sentence) =>
    [...sentence.own.matchAll(VERB)].flatMap(({ 0: verb, index }): Claim[] => {
      const [before, rest] = [sentence.own.slice(0, index), sentence.own.slice(index + verb.length)];
      const lead = before.replace(EARLIER_VERB, "");
      const meant = SUBJECT.test(lead) && (/ /.test(verb) || OBJECT.test(rest)) &&
        !OTHERS.test(before + rest.slice(0, 20));
      // "Pushed: no" is a denial too.
      const asserted = asserts(sentence, lead) &&
        !/^\W+(?:no|not)\b/i.test(rest.replace(/^[,;].*/, ""));
      return meant && asserted ? [{ kind: /push/i.test(verb) ? "push" : "commit", text: sentence.text }] : [];
    })
  );
}
