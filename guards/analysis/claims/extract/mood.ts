/** Tells a plain assertion from a doubt, a denial, a question, an instruction or a report of someone's words. */
import { anyOf, type Sentence, wordsIn } from "../prose.ts";

/** After these, nothing that came before governs what follows. */
const FRESH_START = /;|\s[—–-]{1,2}\s|—|\b(?:but|however|though|although|yet,)\s/gi;
/** These start afresh too, unless the sentence opens with what governs it: "If it builds, and the tests pass…". */
const NEXT_STATEMENT = /, (?:and|so)\s/gi;
/** A denial or a modal verb reaches only this far. */
const CLAUSE_START = /[,:(|]|\b(?:and|so|because|since|now that|with|which)\s/gi;

/** The usual lead, which spares compiling the long patterns below. */
const BARE_SUBJECT = /^\W*(?:(?:all|the|full|\d+|unit|tests?|suite|build|lint|is|are|now|still|I) )*$/i;

const CONDITIONS = String.raw`
  if unless whether until assum(?:e|ing) suppos(?:e|ing) provided(?=_that|_the|_all) as_long_as as_soon_as even_with after_you(?!r)
  (?:once|when|whenever)(?!_(?:I|we)\b|_more|_again) (?:after|before)(?=(?:_all|_the)*_(?:tests?|suite|build|checks)_$)`;
const WISHES = String.raw`
  please (?:make|be)_sure ensure let_me(?!_know) let's I'm_(?:now_)?running I'll I'd we'll I_will ideally hopefully with_luck requires? goal
  (?:I|we)(?:'d|_would)?_(?:\w+ly_)?(?:want|need|plan|intend|recommend|suggest) expect(?:ing)?(?=_\d|_all|_$)
  should_(?:see|show|print|say|report|get) you(?:'ll|_will|_can|_could|_should|_may|_might|_need)(?![^:]*:)
  (?:on|of|try|trying|to)_(?:get|getting|keep|keeping|have|having) keeping`;
const DOUBTS = String.raw`
  (?:I|we)(?:'d|_would)?_(?:\w+ly_)?(?:expect|think|believe|hope|doubt|suspect|guess|imagine|bet)
  (?:\w+n't|not|cannot|unable|never|no_way|nobody|no_one)_(?:\w+_){0,4}(?:confirm|verif|check|say|tell|know|claim|guarantee|promise|sure|certain|mean|prove|show|think)\w*
  unclear unsure unverified no_(?:evidence|proof|guarantee) probably likely presumably maybe perhaps apparently
  in_theory (?:seems|appears|looks)_(?:that|like|as|the|all) (?:fairly|pretty|reasonably)_(?:sure|confident|certain) (?:wrong|early|soon|premature)_to`;
const OTHERS_WORDS = String.raw`
  says? said claim(?:s|ed|ing)? told stat(?:es|ed) (?<!as_)(?:mentioned|you_asked) according_to (?<!as_)per_(?:the|your)
  reportedly supposedly (?:agent|you|they|author|PR|description|README|issue|ticket)_(?:report(?:s|ed)|wrote)
  your_(?:\w+_){1,2}shows? (?:insist|impl|suggest|argu|announc|promis|declar)\w+_that`;
const DESCRIPTIONS = String.raw`
  (?:verifies|checks|asserts)(?=_that|_the|_all) ensures enforces guarantees (?:lets?|allows?)(?=_(?:the|an?|your)\b) for_example such_as e\.g`;
/** These govern the rest of their sentence. */
const FRAME = wordsIn([CONDITIONS, WISHES, DOUBTS, OTHERS_WORDS, DESCRIPTIONS].join(" "));

const ORDERS = anyOf(String.raw`
  re-?run run(?!_(?:results?|summary|output|complete|finished|\d)) verify confirm (?:double-)?check(?!_results?) try keep
  wait merge expect consider remember get make(?!_(?:test|check|lint|build))`);
const IMPERATIVE = new RegExp(
  String.raw`^\W*(?:(?:then|next(?: step)?|to-?do|finally|first|now|just)[,:]? )?` +
    String.raw`(?:(?:to \w+|before|after)\b[^,]{0,60}, )?${ORDERS}\b(?!:)`,
  "i",
);
const DENIAL = wordsIn(String.raw`
  not no none neither nor never \w+n't cannot nothing few without_(?:running|checking) should would could might may must
  will \w+'ll needs? (?:want|have|has)_to to_(?:confirm|verify|check|see|get|make|keep) why how reason`);
/** "I ran it to confirm that…" reports a result, whereas "run it to confirm that…" asks for one. */
const CONFIRMED = /\b(?:re-?)?ran\b.{0,80}\bto (?:confirm|verify)\b/i;

/** Titles of what is wanted, or of how something works. They govern a list below them, or the words after a colon. */
const NOT_A_REPORT = String.raw`
  next_steps? to-?do criteria definition_of_done (?<!as_)expected requirements options? examples?
  (?<!\b(?:did|ran|run)_)to_(?:verify|confirm|check|finish|reproduce) (?:reads|prints|displays|logs)(?=:?$)
  (?:works|goes)_(?:like_this|as_follows) how_(?:\w+_){1,3}works what_(?:\w+_){1,3}does`;
const LABEL = wordsIn(NOT_A_REPORT);
const HEADING = wordsIn(String.raw`${NOT_A_REPORT}
  plan (?<!\w_)usage rollout recommend\w* suggest\w* propos\w+ checklist before_(?:you_)?merg\w+ make_sure ensure you_(?:can|could|should|need)
  will would should if to_(?:create|add|modify|change|write) not_(?:yet_)?(?:done|verified|run|checked)`);

/** "All tests pass, shall I commit?" asks about something else. */
const OTHER_QUESTION = /[,;—–-] ?(?:so )?(?:shall|should|do you|would you|want|can I|anything|ready)\b/i;

function afterLast(text: string, mark: RegExp): string {
  const last = [...text.matchAll(mark)].at(-1);
  return last ? text.slice(last.index + last[0].length) : text;
}

/** "Expected output: …", but not "I added the option and checked it: …". */
function isLabelled(statement: string): boolean {
  const label = /^([^:]{1,40}):/.exec(statement)?.[1];
  return label !== undefined && !/\b(?:I|we|(?!expected)\w+ed|done with)\b/i.test(label) && LABEL.test(label);
}

/** Whether the agent itself asserts what follows `lead`, the start of this sentence. */
export function asserts({ own, under }: Sentence, lead: string): boolean {
  if (/^(?:\[ \]|[⏳⬜☐🔲🔜])/u.test(own) || under && HEADING.test(under) && !own.startsWith("[x]")) {
    return false;
  }
  if (/\?\W*$/.test(own) && !OTHER_QUESTION.test(own.slice(lead.length))) return false;
  const statement = afterLast(lead.replace(/`[^`]*`/g, "code"), FRESH_START);
  if (BARE_SUBJECT.test(statement)) return true;
  if (isLabelled(statement)) return false;
  const governed = statement.trim().search(FRAME) === 0 || IMPERATIVE.test(statement);
  const reach = governed ? statement : afterLast(statement, NEXT_STATEMENT);
  if (FRAME.test(reach) || IMPERATIVE.test(reach)) return false;
  return !DENIAL.test(afterLast(reach, CLAUSE_START)) || CONFIRMED.test(reach);
}
