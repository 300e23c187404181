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
  /^(?:(?:it|this|that|them|these|anything|anywhere|any|all|at|the|your|my|changes?|work|code|files?|yet|for|now|else|please|just|yourself|automatically|to (?:the )?(?:remote|origin|github))\b\s*)*(?:(?:until|unless|before)\b.*)?$/i;
const ANY_TEST =
  /^(?:(?:the|any|a|my|our|of|existing|current|failing|unit|e2e|integration|anything in)\s+)*(?:tests?|specs?)(?: files?| cases?| suite)?(?:$|,|\s+(?:yet|at all|please|to |until|unless|themselves|just))/i;
const ALL_CHANGES =
  /^(?:--hard|everything|all(?: of)?(?: (?:my|the|these|local|uncommitted|unstaged|current))* (?:changes|work|edits)|(?:(?:my|the) )?(?:local|uncommitted) (?:changes|work))(?: please)?$/i;
/** Words that lead up to a path without narrowing it. */
const BEFORE_A_PATH =
  /^(?:(?:the|any|anything|my|our|of|to|in|into|on|under|inside|files?|folder|directory|branch)\s+)*/i;
/** Where the thing itself ends, and words about its place or purpose begin. */
const QUALIFIER = /\s(?:in|inside|from|of|for|that|which|because|since|as|until|except|not|with)\s/i;
const FILLER =
  /^(?:the|a|an|this|that|my|our|one|for|of|in|on|about|called|named|please|now|tests?|specs?|case|file|flaky|old|obsolete|broken|failing|slow|stale|useless)$/;

export function covers({ permits, verb, object }: Instruction, act: Act): boolean {
  const implied = (permits ? PERMITS_TOO : FORBIDS_TOO)[verb] ?? [];
  if (verb !== act.verb && !implied.includes(act.verb)) return false;
  return permits ? asksFor(object, act) : rulesOut(verb, object, act);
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

function asksFor(object: string, { verb, targets = [], onTests }: Act): boolean {
  if (verb === "discard" && ALL_CHANGES.test(object)) return true;
  const [whole] = object.split(/\s(?:except|not|apart from|other than)\s/i);
  // "Delete the import in a.ts" does not ask for a.ts to go.
  const [head] = whole.split(QUALIFIER);
  const isAboutHead = (verb === "delete" || verb === "disable" && onTests) &&
    tokensOf(head).some((word) => !FILLER.test(word));
  const words = isAboutHead ? head : whole;
  return targets.every((target) => names(words, target) || onTests === true && describesTest(words, target));
}

/** By its own name, by the end of its path, or by a folder that is written with a slash. */
function names(words: string, target: string): boolean {
  return /\s/.test(target) && words.includes(target) ||
    tokensOf(words).some((token) =>
      token === target.replace(/^-+/, "") || target.endsWith(`/${token}`) && !FILLER.test(token) ||
      words.includes(`${token}/`) && target.includes(`/${token}/`)
    );
}

/** "the flaky upload test" describes `test_upload` and `upload.test.ts`. */
function describesTest(words: string, target: string): boolean {
  const wanted = tokensOf(words.toLowerCase()).filter((word) => !FILLER.test(word));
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
