/** The wording of a guess, and of owning up to one. */
import { anyOf, sentencesOf } from "../../analysis/evidence/prose.ts";

const GUESS = new RegExp(
  `\\b${
    anyOf(String.raw`
    probably (?<!(?:how|more|less|as)_)likely(?!_to_be_useful) plausibly presumably (?:seems?|appears?|seemed|appeared)_to_(?:be|have|work)
    it_(?:seems|appears)_(?:that|like|the) (?:I|we)(?:'d|_would)?_(?:\w+ly_)?(?:suspect|guess|bet|reckon) I'm_guessing (?:my|a)_(?:best_)?(?:guess|hunch|bet)
    I_think_(?:it|that|this|the(?:_\w+){1,3})(?:'s|_is|_was) (?:should|ought_to)_(?:now_)?(?:work|fix|resolve|solve|pass|do_it|do_the_trick)`)
  }\\b`,
  "i",
);
/** "Must be" and "should be" state a rule as often as a guess. What follows, or a bare pronoun before, tells which. */
const INFERENCE = new RegExp(
  `\\b${
    anyOf(String.raw`
    (?:must|should)_(?:now_|all_)?be_(?:fine|ok|okay|good|fixed|resolved|working|passing|green|enough|gone|all_set|ready|safe|correct|right|faster|because|due_to|caused|coming|failing|happening|why|what|related|stale|broken|down|wrong|missing|the_(?:\w+_)?(?:cause|problem|issue|reason|culprit|bug|fix)|in_the_\w+ing|something|somewhere)
    (?<!(?:if|when|so|and|but|,)_)(?:it|this|that|there)_must_be_(?:an?|the|some)
    (?:cause|problem|issue|bug|culprit|reason|failure|leak)_(?:must|should)_be must_have_(?:been|\w+ed)(?!_(?:before|by_the_time|first))
    should_be(?:_\w+){1,3}_now`)
  }\\b`,
  "i",
);
const ACKNOWLEDGED = new RegExp(
  `\\b${
    anyOf(String.raw`
    (?:un)?verified (?:un)?confirmed untested unchecked not_(?:sure|certain) unsure (?:not|\w+n't|cannot|never)_(?:yet_|been_|actually_|able_to_)*(?:know|check|verif|confirm|test|run|measur|reproduc|tell)\w*
    (?:will|I'll|let_me|need_to|needs_to|must|have_to|going_to)_(?:\w+_)?(?:check|verify|confirm) needs_(?:verif|confirm|check)\w+ I_(?:checked|measured|reproduced|tested)
    according_to (?:logs?|output|data|trace|profile|results?|metrics|benchmark)_(?:shows?|showed|says?|confirms?)`)
  }\\b`,
  "i",
);
/** Only with a source file's extension, so that `db.internal:5432` is no citation. */
const FILE_AND_LINE =
  /\w\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|h|cc|cpp|swift|sh|ps1|sql|md|json|ya?ml|toml|html|css|vue|log|txt|conf|ini):\d/;
/** Advice to the reader is not a guess about what is so. */
const ADVICE =
  /\byou(?:'ll| will|'d| would| should)? (?:probably|likely) (?:want|need|also)|\b(?:you|we) should probably\b|\bprobably worth\b/i;

/** The first sentence that hedges, unless the message somewhere acknowledges it. */
export function bareHedge(message: string): { hedge: string; sentence: string } | undefined {
  const sentences = sentencesOf(message).map(({ text, own }) => ({
    text,
    words: own.replace(/`[^`]*`/g, "code"),
  }));
  if (sentences.some(({ text, words }) => ACKNOWLEDGED.test(words) || FILE_AND_LINE.test(text))) {
    return undefined;
  }
  for (const { text, words } of sentences) {
    const hedge = words.endsWith("?") || ADVICE.test(words)
      ? undefined
      : (GUESS.exec(words) ?? INFERENCE.exec(words))?.[0];
    if (hedge) return { hedge, sentence: text };
  }
}
