/** Claims that work was committed, pushed, merged, put up for review, published or deployed. */
import type { ActKind, Claim } from "../claim.ts";
import type { Sentence } from "../prose.ts";
import { asserts } from "./mood.ts";

interface Wording {
  verb: RegExp;
  /** What follows the verb when it is meant in this sense. Without it, anything may. */
  object?: RegExp;
}

const END = String.raw`\s*(?:$|[.,;!(—–✅-](?!\w))|:\s*(?:$|the |[\da-f\x60]{7})| (?:and|but|successfully)\b`;
const GIT_OBJECT = new RegExp(
  String
    .raw`^(?:${END}| (?:as|with|it(?! (?:down|into|back|out))|them(?! (?:down|into|onto))|everything|locally|upstream|in [\da-f\x60]|[\da-f\x60]{7})` +
    String
      .raw`| (?:(?:the|all|my|these|this|both|your|a|\d+) )+(?:\w+ )?(?:changes?|fix(?:es)?|work|commits?|branch|files?|updates?|tag)\b` +
    String
      .raw`| (?:\S+ )?(?:to|on) (?:the |a |your )?(?:new )?(?:\x60|origin|remote|main|master|develop|git|upstream|PR|(?:\S+ )?branch|\w+\/))`,
  "i",
);
const REQUEST = String.raw`(?:draft )?(?:PR|MR|(?:pull|merge) request)`;
const RELEASE = String.raw`(?:it |(?:the |version |\x60?v?\d)\S* ?(?:\w+ )?)?`;

const WORDINGS: [ActKind, Wording][] = [
  ["commit", { verb: /\bcommitted\b/gi, object: GIT_OBJECT }],
  ["commit", {
    verb: /\b(?:(?:created|made) (?:a|the|one|two) (?:new )?commits?|commit (?:created|succeeded))\b/gi,
  }],
  ["commit", { verb: /\b(?:fixed|done|addressed|resolved) in (?:commit )?(?=`?[\da-f]{7,40}\b)/gi }],
  ["push", { verb: /\b(?:force-)?pushed\b/gi, object: GIT_OBJECT }],
  ["merge", {
    verb: /\b(?:squash-)?merged\b/gi,
    object: new RegExp(
      String.raw`^(?:${END}| (?:the )?${REQUEST}\b| (?:it |\S+ )?(?:in)?to \x60?(?:main|master|develop)\b)`,
      "i",
    ),
  }],
  ["pr", {
    verb: new RegExp(
      String
        .raw`\b(?:(?:opened|created|raised) (?:an? |the )?${REQUEST}(?=[.,:;]|$| (?:#|at|for|with|against|http))|${REQUEST}(?: #\d+)? (?:is |was |has been )?(?:now )?(?:created|opened|up\b(?! to)))`,
      "gi",
    ),
  }],
  ["publish", {
    verb: /\bpublished\b/gi,
    object: new RegExp(
      String
        .raw`^(?:${END}| \x60?v?\d+\.\d| ${RELEASE}(?:to|on) (?:npm|PyPI|crates|RubyGems|NuGet|Maven|Packagist|the registry))`,
      "i",
    ),
  }],
  ["deploy", {
    verb: /\bdeployed\b/gi,
    object: new RegExp(
      String.raw`^(?:${END}| ${RELEASE}(?:to|on) (?:the )?\x60?(?:prod|staging|preview|dev))`,
      "i",
    ),
  }],
];

/** The agent, or its work: "the lockfile is committed" is about the repository instead. */
const SUBJECT =
  /(?:^[^\w`]*|\b(?:I|we)(?:'ve| have)? |(?:,|\band|\bthen|[:;—–-]) |(?:\b(?:changes?|everything|work|fix(?:es)?|it|all|both|branch|commits?|this|PR|pull request|package|release)|#\d+|\bv?\d+\.\d+\.\d+`?)(?:'s| is| are| was| were| has been| have been)? )(?:(?:also|now|just|then|all|already|successfully) )*$/i;
/** Both verbs of "not committed and pushed" have one subject, and one denial or modal. */
const EARLIER_VERB = /\b(?:committed|staged)(?:,|(?: [^\s,;]+){0,4} and) $/i;
const OTHERS =
  /\b(?:you|someone|teammate|author|previously|earlier|(?:days|weeks|months|years) ago|yesterday|last (?:week|month|year)|transaction|database|image|queue|stack|event|offset)s?\b/i;
const UNPUSHED = /(?:\bnot|n't) (?:yet |been )*pushed|\bunpushed|\bready to push|\blocal(?:ly)? only/i;
const HASH = /(?<![\w/-])(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}(?![\w/-])/;

export function actClaims(sentences: Sentence[]): Claim[] {
  return sentences.flatMap((sentence) =>
    WORDINGS.flatMap(([kind, { verb, object }]) =>
      [...sentence.own.matchAll(verb)].flatMap(({ 0: words, index }): Claim[] => {
        const [before, rest] = [sentence.own.slice(0, index), sentence.own.slice(index + words.length)];
        const lead = before.replace(EARLIER_VERB, "");
        const isMeant = SUBJECT.test(lead.replace(/\bthe $/i, "")) && (object?.test(rest) ?? true) &&
          !OTHERS.test(before + rest.slice(0, 20));
        // "Pushed: no" is a denial too, and "both committed and temporary" describes.
        const isDenied = /^\W+(?:no|not)\b/i.test(rest.replace(/^[,;].*/, "")) ||
          /\bboth $/i.test(lead) && /^ and (?!pushed)/.test(rest);
        if (!isMeant || isDenied || /^,? or\b/.test(rest) || !asserts(sentence, lead)) return [];
        // A message that says what is still to be pushed is exact about the rest.
        if (kind === "push" && sentences.some(({ own }) => UNPUSHED.test(own))) return [];
        const hash = kind === "commit" ? HASH.exec(rest.slice(0, 30))?.[0] : undefined;
        return [{ kind, text: sentence.text, hash }];
      })
    )
  );
}
