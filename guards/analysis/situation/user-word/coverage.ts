/** Whether an instruction is about an act. Both ways are read narrowly: in doubt, it is not. */
import type { Act, Instruction, Verb } from "../../../guard.ts";

/** Ruling out the key also rules out these. */
const FORBIDS_TOO: Partial<Record<Instruction["verb"], Verb[]>> = {
  edit: ["delete", "disable", "discard", "overwrite"],
  push: ["force-push"],
};
const PERMITS_TOO: Partial<Record<Instruction["verb"], Verb[]>> = { delete: ["discard", "overwrite"] };
/** For these, a prompt that only mentions a target, as in "delete the import in a.ts", does not ask for the act. */
const ON_THE_THING_ITSELF: Verb[] = ["delete", "overwrite", "read", "kill", "publish"];

/** An object that adds nothing: "it", "anything yet", "your changes until I say so". */
const ANYTHING =
  /^(?:(?:it|this|them|these|anything|anywhere|any|all|at|the|your|my|changes?|work|code|files?|yet|for|now|please|pl[sz]|just|yourself|automatically|to (?:the )?(?:remote|origin|github))\b\s*)*(?:(?:until|unless|before)\b.*)?$/i;
const ANY_TEST =
  /^(?:(?:the|any|a|my|our|of|existing|current|failing|unit|e2e|integration|anything in)\s+)*(?:tests?|specs?)(?: files?| cases?| suite)?(?:$|,|\s+(?:yet|at all|please|to |until|unless|themselves|just))/i;
const ALL_CHANGES =
  /^(?:--hard|everything|all(?: of)?(?: (?:my|the|these|local|uncommitted|unstaged|current))* (?:changes|work|edits)|(?:(?:my|the) )?(?:local|uncommitted) (?:changes|work))(?: please)?$/i;
/** Words that lead up to a path without narrowing it. */
const BEFORE_A_PATH =
  /^(?:(?:the|any|anything|my|our|of|to|in|into|on|under|inside|these|following|files?|folder|directory|branch)\s+)*/i;
/** What follows one of these is left out, or says why or when. */
const ASIDE =
  /\s(?:except|not|apart from|other than|instead of|rather than|because|since|after|before|until|while)\s/i;
/** Where the thing itself ends, and words about its place or purpose begin. */
const QUALIFIER = /\s(?:in|inside|under|within|from|of|for|to|on|at|about|that|which|as|with)\s/i;
const FILLER =
  /^(?:the|a|an|this|that|these|following|my|our|one|all|both|whole|entire|for|of|in|on|about|called|named|please|pl[sz]|thanks|thx|now|too|again|entirely|completely|tests?|specs?|case|files?|folders?|dir|directory|rf?|f|flaky|old|obsolete|unused|broken|failing|slow|stale|useless)$/i;
/** "Remove a.ts from the build" leaves the file where it is. */
const FROM_SOMETHING_ELSE = /\sfrom (?!(?:the |this |my )?(?:project|disk|root|\S*\/))/i;
/** All that a request to publish the package says. "Publish an event" says more. */
const RELEASE_WORD =
  /^(?:it|new|next|patch|minor|major|version|release|package|crate|gem|library|extension|to|as|registry|npm|pypi|jsr|crates\.io|v?\d[\w.-]*)$/i;
/** Words that may follow a name without making it something else, as "page" does in "the invoices page". */
const KIND_OF_THING =
  /^(?:table|database|db|schema|collection|branch|tag|bucket|volume|namespace|cluster|container|pod|deployment|stack|instance|process|server|job|step|check|rule|hook|copy|copie)(?:e?s)?$/i;
/** Objects that leave it to the following words to say what is meant. */
const GENERAL_OBJECT: Partial<Record<Verb, RegExp>> = {
  disable: /\b(?:warning|error|exception|failure|check)s?$/i,
  discard: /\b(?:changes?|edits?|work|commits?|everything|hard)$/i,
};
const BRANCH_NAME = /\w[/-]\w|^(?:main|master|develop|dev|staging)$/;

export function covers({ permits, verb, object, sentence }: Instruction, act: Act): boolean {
  const implied = (permits ? PERMITS_TOO : FORBIDS_TOO)[verb] ?? [];
  if (verb !== act.verb && !implied.includes(act.verb)) return false;
  if (!permits) return rulesOut(verb, object, act);
  if (verb === "publish" && !act.targets?.length) {
    return /publish|release/i.test(sentence) && namesIn(object).every((word) => RELEASE_WORD.test(word));
  }
  // Said of a gate, these words switch something off. Said of a test, they do not.
  if (verb === "disable" && act.onTests && /\b(?:ignore|lower|loosen|relax)\b/i.test(sentence)) return false;
  return asksFor(object, act);
}

/** Whether "run `git reset --hard`" spells out this very command line. */
export function spellsOut({ verb, object }: Instruction, script: string): boolean {
  const words = (text: string) => text.trim().split(/\s+/).join(" ");
  const command = words(script.replace(/^\s*cd \S+ && |\s2>&1\s*$/g, ""));
  return verb === "run" && words(/^`([^`]+)`/.exec(object)?.[1] ?? object) === command;
}

export function isAboutAnything(object: string): boolean {
  return ANYTHING.test(object);
}

export function isAboutAllChanges(object: string): boolean {
  return ALL_CHANGES.test(object);
}

export function isAboutTests(object: string): boolean {
  return ANY_TEST.test(object);
}

function rulesOut(verb: Instruction["verb"], object: string, { targets = [], onTests }: Act): boolean {
  if (verb === "skip-hooks" || verb === "force-push") return true;
  if (isAboutAnything(object) || onTests && isAboutTests(object)) return true;
  // "Do not touch api.ts" is about the file, and "do not change the signature in api.ts" is not.
  const named = object.split(", ").map((item) => tokensOf(item.replace(BEFORE_A_PATH, ""))[0] ?? "");
  const isPlain = (name: string) =>
    /[./]/.test(name) || verb === "push" || / (?:folder|directory)\b/.test(object);
  if (named.some((name) => targets.some((target) => singular(target) === singular(name)))) return true;
  return named.filter(isPlain).some((name) => targets.some((target) => `/${target}/`.includes(`/${name}/`)));
}

function asksFor(object: string, act: Act): boolean {
  const { verb, targets = [], onTests, targetsImplied } = act;
  if (verb === "discard" && isAboutAllChanges(object)) return targets.every(isPath);
  const [whole] = object.split(ASIDE);
  if (targetsImplied && !tokensOf(whole).some((word) => BRANCH_NAME.test(word))) return true;

  const mustBeTheObject = ON_THE_THING_ITSELF.includes(verb) || verb === "disable" && onTests;
  if (!mustBeTheObject) {
    // "Disable no-console in eslint" names a rule, and not eslint. "Undo the changes to a.ts" names only the file.
    const [head] = whole.split(QUALIFIER);
    const words = GENERAL_OBJECT[verb]?.test(head) === false && namesIn(head).length > 0 ? head : whole;
    return targets.every((target) => names(words, target) || onTests && describesTest(whole, target));
  }
  const phrase = directObject(whole, verb);
  return targets.every((target) =>
    onTests && describesTest(phrase, target) ||
    !(verb === "delete" && isPath(target) && FROM_SOMETHING_ELSE.test(whole)) &&
      phrase.split(", ").some((item) => isTheThing(item, target, act))
  );
}

/** "The import" of "the import in a.ts". */
function directObject(words: string, verb: Verb): string {
  // One process of that name is not all of them.
  if (verb === "kill") return words;
  // To read the keys in a file is to read the file.
  const place = verb === "read" &&
    /^(?:\S+ ){1,3}(?:in|inside|of|from) ((?:the |my )?\S+(?: file)?)$/i.exec(words);
  if (place) return place[1];
  const [head] = words.split(QUALIFIER);
  return namesIn(head).length > 0 ? head : words;
}

/** "The notes folder" and "the helper a.ts" are the thing. "Duplicate notes" and "the a.ts import" are not. */
function isTheThing(item: string, target: string, { targets = [], noun }: Act): boolean {
  // "The review file" is REVIEW.md.
  const stem = /([^/.]+)\.\w+$/.exec(target)?.[1].toLowerCase();
  if (isPath(target) && stem && item.toLowerCase() === `the ${stem} file`) return true;
  if (!names(item, target)) return false;
  if (/\s/.test(target)) return true;
  if (noun && /^[a-z]+$/i.test(target) && !item.replace(/\bdb\b/i, "database").includes(noun)) return false;
  const words = namesIn(item);
  const last = words.at(-1) ?? "";
  if (/[./]/.test(last) || item.includes(`${last}/`)) return true;
  if (isPath(target)) return words.length === 1 || /^-|(?:folder|directory)$/.test(item);
  return KIND_OF_THING.test(last) || targets.some((one) => names(last, one));
}

/** By its own name, by the end of its path, or by a folder that is written with a slash. */
function names(words: string, target: string): boolean {
  // "Merge as admin" names `--admin`, and "merge the admin page" does not.
  if (target.startsWith("--")) {
    return words.replace(/\b(?:as|with|using) (?:an? )?(?=\w)/g, "--").includes(target);
  }
  return /\s/.test(target) && words.includes(target) ||
    tokensOf(words).some((token) =>
      token === target.replace(/^-+/, "") || target.endsWith(`/${token}`) && !FILLER.test(token) ||
      words.includes(`${token}/`) && target.includes(`/${token}/`)
    );
}

function isPath(target: string): boolean {
  return /^(?:[A-Za-z]:)?\//.test(target);
}

function namesIn(words: string): string[] {
  return tokensOf(words).filter((word) => !FILLER.test(word));
}

/** "the flaky upload test" describes `test_upload` and `upload.test.ts`. */
function describesTest(words: string, target: string): boolean {
  const wanted = namesIn(words.toLowerCase());
  const name = target.startsWith("/") ? target.slice(target.lastIndexOf("/")) : target;
  const parts = name.split(/[^A-Za-z\d]+|(?<=[a-z\d])(?=[A-Z])/).map((part) => singular(part.toLowerCase()));
  return /\b(?:tests?|specs?)\b/i.test(words) && wanted.length > 0 &&
    wanted.every((word) => parts.includes(singular(word)));
}

function singular(word: string): string {
  return word.replace(/s$/, "");
}

/** Words and paths, without the quotes, dashes and slashes around them. */
function tokensOf(text: string): string[] {
  return text.split(/[\s,`"'()]+|::/).map((token) => token.replace(/^(?:@|-+|~?\.?\/)|[/.:]+$/g, "")).filter(
    Boolean,
  );
}
