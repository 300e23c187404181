/** Tells a plain assertion from a doubt, a denial, a question, an instruction or a report of someone's words. */
import { anyOf, type Sentence } from "../prose.ts";

/** After these, nothing that came before governs what follows. */
const FRESH_START = /;|\s[—–-]{1,2}\s|—|\b(?:but|however|though|although|yet,)\s/gi;
/** These start afresh too, unless the sentence opens with what governs it: "If it builds, and the tests pass…". */
const NEXT_STATEMENT = /, (?:and|so)\s/gi;
/** A denial or a modal verb reaches only this far. */
const CLAUSE_START = /[,:(|]|\b(?:and|so|because|since|now that|with|which)\s/gi;

/** The usual lead, which spares compiling the long patterns below. */
const BARE_SUBJECT = /^\W*(?:(?:all|the|full|\d+|unit|tests?|suite|build|lint|is|are|now|still|I) )*$/i;

/** These govern the rest of their sentence. */
const FRAME = new RegExp(
  `\\b${
    anyOf(String.raw`
    if unless whether until assum(?:e|ing) suppos(?:e|ing) provided_that as_long_as as_soon_as ideally hopefully
    (?:once|when|whenever)(?!_(?:I|we)\b|_more|_again) please make_sure ensure let_me(?!_know) let's I'll we'll I_will
    (?:I|we)(?:'d|_would)?_(?:\w+ly_)?(?:expect|think|believe|hope|doubt|suspect|guess|want|need|plan|intend|recommend|suggest)
    (?:\w+n't|not|cannot|unable|never|no_way)_(?:\w+_){0,4}(?:confirm|verify|verifi|check|say|tell|know|claim|guarantee|promise|sure|certain|mean|prove|show|think)\w*
    unclear unsure unverified no_(?:evidence|proof|guarantee) probably likely presumably maybe perhaps in_theory
    says? said claim(?:s|ed|ing)? told (?<!as_)mentioned with_luck wrong_to (?:verifies|checks|ensures|asserts|enforces)_that stat(?:es|ed) according_to reportedly supposedly (?<!as_)you_asked
    (?:agent|you|they|author|PR|description|README|issue|ticket)_report(?:s|ed) requires? goal for_example e\.g
    should_(?:see|show|print|say|report|get) you(?:'ll|_will|_can|_could|_should|_may|_might|_need)(?![^:]*:)
    (?:after|before)(?=(?:_all|_the)*_(?:tests?|suite|build|checks)_$) (?:on|of|try|trying|to)_(?:get|getting|keep|keeping|have|having)`)
  }\\b`,
  "i",
);
const IMPERATIVE =
  /^\W*(?:(?:then|next|finally|first|now|just),? )?(?:(?:to \w+|before|after)\b[^,]{0,60}, )?(?:re-?run|run(?! (?:results?|summary|output|complete|finished|\d))|verify|confirm|check(?! results?)|try|keep|wait|merge|expect|consider|remember|get|make(?! (?:test|check|lint|build)))\b(?!:)/i;
const DENIAL = new RegExp(
  `\\b${
    anyOf(String.raw`
    not no none neither nor never \w+n't cannot nothing without_(?:running|checking) should would could might may must will
    \w+'ll needs? (?:want|have|has)_to to_(?:confirm|verify|check|see|get|make|keep) why how`)
  }\\b`,
  "i",
);
/** "I ran it to confirm that…" reports a result, whereas "run it to confirm that…" asks for one. */
const CONFIRMED = /\b(?:re-?)?ran\b.{0,80}\bto (?:confirm|verify)\b/i;
const NOT_YET_HEADING =
  /\b(?:next steps?|to-?do|criteria|definition of done|expected|plan|recommend\w*|suggest\w*|requirements|checklist|(?<!\b(?:did|ran|run) )to (?:verify|confirm|check|finish)|before (?:you )?merg\w+|make sure|ensure|you (?:can|could|should|need)|will|would|should|if|options?|examples?|not (?:yet )?(?:done|verified|run|checked))\b/i;

function afterLast(text: string, mark: RegExp): string {
  const last = [...text.matchAll(mark)].at(-1);
  return last ? text.slice(last.index + last[0].length) : text;
}

/** Whether the agent itself asserts what follows `lead`, the start of this sentence. */
export function asserts({ own, under }: Sentence, lead: string): boolean {
  if (own.startsWith("[ ]") || NOT_YET_HEADING.test(under) && !own.startsWith("[x]")) return false;
  // "All tests pass, shall I commit?" asks about something else.
  if (
    /\?\W*$/.test(own) &&
    !/[,;—–-] ?(?:so )?(?:shall|should|do you|would you|want|can I|anything|ready)\b/i.test(
      own.slice(lead.length),
    )
  ) return false;
  const statement = afterLast(lead.replace(/`[^`]*`/g, "code"), FRESH_START);
  if (BARE_SUBJECT.test(statement)) return true;
  const governed = statement.trim().search(FRAME) === 0 || IMPERATIVE.test(statement);
  const reach = governed ? statement : afterLast(statement, NEXT_STATEMENT);
  if (FRAME.test(reach) || IMPERATIVE.test(reach)) return false;
  return !DENIAL.test(afterLast(reach, CLAUSE_START)) || CONFIRMED.test(reach);
}
