/** The wording of a guess, and of owning up to one. */
import { anyOf, sentencesOf, wordsIn } from "../../analysis/claims/prose.ts";

const GUESS = wordsIn(String.raw`
  probably (?<!(?:how|more|less|as)_)likely(?!_to_be_useful) plausibly presumably
  (?:seems?|appears?|seemed|appeared)_to_(?:be|have|work) it_(?:seems|appears)_(?:that|like|the) seems?(?=_\w+[.!]?$)
  (?:I|we)(?:'d|_would)?_(?:\w+ly_)?(?:suspect|guess|bet|reckon) I'm_guessing (?:my|a)_(?:best_)?(?:guess|hunch|bet)(?!\()
  I_think_(?:it|that|this|there|the)(?!.*\b(?:should|better|best|worth|cleaner|simpler)\b)`);
/** Advice to the reader is not a guess about what is so. */
const ADVICE =
  /\byou(?:'ll| will|'d| would| should)? (?:probably|likely) (?:want|need|also)|\b(?:you|we) should probably\b|\bprobably worth\b/i;

/** These guess at what is so, unless they state a rule. */
const MODAL = wordsIn(String.raw`
  (?:must|should)_(?:now_|all_)?be must_have(?=_been|_\w+ed) (?:should|ought_to)_(?:now_)?(?:work|fix|resolve|solve|pass|do_it|do_the_trick)`);
const RULE_WORDS = wordsIn(String.raw`
  before first otherwise or_else in_order requir\w+ spec(?:ification)? policy convention rules? always never each every any
  valid(?:ates|ation|ator) enforces? so_that for_(?:\w+_){1,3}to`);
/** "To deploy, …" gives a purpose, and "Names must be…" speaks of all names. */
const RULE_OPENING =
  /^(?:to \w|(?!this |its )(?:all )?\w+s must |(?!things |this )\w+s should be (?!.*\bnow\b))/i;
const CONSTRAINT = new RegExp(
  `^ ${
    anyOf(String.raw`
    unique valid present non-?\w+ positive negative numeric absolute relative lower-?case upper-?case null true false
    deterministic idempotent pure async atomic immutable public private optional explicit consistent compatible identical
    equal the_same \w+[ai]ble at_(?:least|most) between exactly either one_of no_\w+_than \w+_than \d in_(?:UTF|ISO|\S+_format)
    an?_(?:\w+_){0,2}(?:string|integer|number|boolean|array|list|object|function|date|url|one|multiple) correct_\w{4}
    set run kept given written sent made built read done_\w+ code ""`)
  }(?![a-z])`,
  "i",
);
/** "Must be validated" asks for an action, whereas "must be expired" describes a state. */
const ACTION =
  /^ (?!(?:fix|resolv|solv|caus|relat|expir|outdat|corrupt|overload|misconfigur|cach|block|exhaust|finish|deploy|crash|chang)ed)\w+ed\b/i;

const NOT = String.raw`(?:not|\w+n't|cannot|never)_(?:yet_|been_|actually_|able_to_)*`;
/** An agent owns up in its own voice: "the job didn't run" and "the email is not verified" are about other things. */
const ACKNOWLEDGED = wordsIn(String.raw`
  unverified unconfirmed untested (?<!(?:the|an)_)unchecked (?<!not_)(?:verified|confirmed) not_(?:sure|certain) unsure
  (?:^|(?<=[(:]_?)|(?:I|we|this|that|it)(?:'\w+)?_(?:\w+_){0,2}|(?:but|and)_(?:\w+_)?)${NOT}(?:know|check|verif|confirm|test|run|look|measur|reproduc|tell)\w*
  (?<!you_)(?:will|I'll|let_me|needs?_to|must|have_to|going_to)_(?:\w+_)?(?:check|verify|confirm) needs_(?:verif|confirm|check)\w+
  I_(?:checked|measured|reproduced|tested) (?:only|just)_a_guess according_to based_on_the_(?:logs?|output|data|trace|profile)
  (?:logs?|output|data|trace|profile|results?|metrics|benchmark)_(?:shows?|showed|says?|confirms?)`);

const ADDRESS = /\w+:\/\/\S+|\.\w+:(?:80|443|[358]0[08]0|8443)\b/g;
/** Only with a file's extension, so that `db.internal:5432` is no citation. */
const FILE_AND_LINE =
  /(?:\w\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|h|cc|cpp|swift|sh|ps1|sql|md|json|ya?ml|toml|html|css|vue|log|txt|conf|ini)|\/[\w-]+\.\w+|(?:Make|Docker|Gem)file):\d|\bline \d+ (?:of|in) \S+\.\w/;

/** The first sentence that hedges, unless the message somewhere acknowledges it. */
export function bareHedge(message: string): { hedge: string; sentence: string } | undefined {
  const sentences = sentencesOf(message).map(({ text, own }) => ({
    text,
    words: own.replace(/`[^`]*`/g, "code"),
  }));
  for (const { text, words } of sentences) {
    const hedge = hedgeIn(words);
    if (hedge === undefined) continue;
    const isOwnedUp = sentences.some(({ text, words }) =>
      ACKNOWLEDGED.test(words) || FILE_AND_LINE.test(text.replace(ADDRESS, ""))
    );
    return isOwnedUp ? undefined : { hedge, sentence: text };
  }
}

function hedgeIn(sentence: string): string | undefined {
  if (sentence.endsWith("?")) return undefined;
  const guess = GUESS.exec(sentence)?.[0];
  if (guess) return ADVICE.test(sentence) ? undefined : guess;

  const modal = MODAL.exec(sentence);
  if (!modal || RULE_WORDS.test(sentence) || RULE_OPENING.test(sentence)) return undefined;
  const complement = sentence.slice(modal.index + modal[0].length);
  const isRule = modal[0].endsWith(" be") && (CONSTRAINT.test(complement) || ACTION.test(complement));
  return isRule ? undefined : modal[0];
}
