/** Whether an instruction is about an act. Both ways are read narrowly: in doubt, it is not. */
import type { Act, Instruction, Verb } from "../../../guard.ts";

/** Ruling out the key also rules out these. */
const FORBIDS_TOO: Partial<Record<Instruction["verb"], Verb[]>> = {
  edit: ["delete", "disable", "discard"],
  push: ["force-push"],
};
const PERMITS_TOO: Partial<Record<Instruction["verb"], Verb[]>> = { delete: ["discard"] };

/** An object that adds nothing: "it", "anything yet", "your changes until I say so". */
const ANYTHING =
  /^(?:(?:it|this|that|them|these|anything|anywhere|any|all|at|the|your|my|changes?|work|code|files?|yet|for|now|please|just|yourself|automatically|to (?:the )?(?:remote|origin|github))\b\s*)*(?:(?:until|unless|before)\b.*)?$/i;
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
const QUALIFIER = /\s(?:in|inside|from|of|for|to|on|at|about|that|which|as|with)\s/i;
const FILLER =
  /^(?:the|a|an|this|that|these|following|my|our|one|all|both|whole|entire|for|of|in|on|about|called|named|please|pl[sz]|now|too|again|entirely|completely|tests?|specs?|case|files?|folders?|dir|directory|rf?|f|flaky|old|obsolete|unused|broken|failing|slow|stale|useless)$/i;
/** "Remove a.ts from the build" leaves the file where it is. */
const FROM_SOMETHING_ELSE = /\sfrom (?!(?:the |this |my )?(?:repo|project|disk|root|\S*\/))/i;
/** All that a request to publish the package says. "Publish an event" says more. */
const RELEASE_WORD =
  /^(?:it|new|next|patch|minor|major|version|release|package|crate|gem|library|extension|to|as|registry|npm|pypi|jsr|crates\.io|v?\d[\w.-]*)$/i;
const BRANCH_NAME = /\w[/-]\w|^(?:main|master|develop|dev|staging)$/;

export function covers({ permits, verb, object, sentence }: Instruction, act: Act): boolean {
  const implied = (permits ? PERMITS_TOO : FORBIDS_TOO)[verb] ?? [];
  if (verb !== act.verb && !implied.includes(act.verb)) return false;
  if (!permits) return rulesOut(verb, object, act);
  if (verb === "publish" && !act.targets?.length) {
    return /publish|release/i.test(sentence) && namesIn(object).every((word) => RELEASE_WORD.test(word));
  }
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

function asksFor(object: string, { verb, targets = [], onTests, targetsImplied }: Act): boolean {
  if (verb === "discard" && isAboutAllChanges(object)) return targets.every(isPath);
  const [whole] = object.split(ASIDE);
  if (targetsImplied && !tokensOf(whole).some((word) => BRANCH_NAME.test(word))) return true;
  // "Delete the import in a.ts" does not ask for a.ts to go.
  const [head] = whole.split(QUALIFIER);
  const isAboutHead = (verb === "delete" || verb === "disable" && onTests) && namesIn(head).length > 0;
  const words = isAboutHead ? head : whole;
  return targets.every((target) => {
    if (onTests && describesTest(words, target)) return true;
    if (verb === "read") return endsWithName(head, target) || endsWithName(whole, target);
    if (verb !== "delete" || !isPath(target)) return names(words, target);
    return !FROM_SOMETHING_ELSE.test(whole) && words.split(", ").some((item) => isTheFile(item, target));
  });
}

/** "The notes folder" and "the helper a.ts" are files. "Duplicate notes" and "the a.ts import" are not. */
function isTheFile(item: string, path: string): boolean {
  const words = namesIn(item);
  const isSpelledAsPath = (word = "") => /[./]/.test(word) || item.includes(`${word}/`);
  const isPlain = words.length === 1 || isSpelledAsPath(words.at(-1)) ||
    /^-|(?:folder|directory)$/.test(item);
  return isPlain && names(item, path);
}

function endsWithName(words: string, target: string): boolean {
  return names(namesIn(words).at(-1) ?? "", target);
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
