/** Finds the code that a change replaces with a stub or a comment, and new code that admits to being a stub. */
import { addedLines } from "../../analysis/edits/changes.ts";
import { establishedText } from "../../analysis/edits/established.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import { type Comment, type Source, tokenize } from "../../analysis/source/lexer/tokenize.ts";
import { tellingWords } from "../../analysis/source/reasons.ts";
import { scopesAt } from "../../analysis/source/scopes.ts";
import { isNotebook, sourceTexts } from "../../analysis/source/texts.ts";
import type { Context, FileChange, Grade, Objection } from "../../guard.ts";
import { multisetDifference } from "../../shared/collections.ts";
import { listSome, plural, quote } from "../../shared/text.ts";
import { bodiesIn, type Body, commentsIn } from "./bodies.ts";
import { ELISION, NOT_REAL } from "./patterns.ts";

const MARKER = "stub-ok";
const PUTS_OFF =
  /\b(?:TODO|FIXME|XXX|HACK)\b|\b(?:for now|for the moment|temporar|placeholder|stub|simplified|bypass|disabled|implement\w* (?:\w+ )?later)/i;
/** Code that is commented out. */
const LOOKS_LIKE_CODE = /\w\(.*\)[;:]?$|^\W*return\b.*[;)]$/m;
const ABSTRACT = /abstract|overload|deprecated|obsolete/i;
/** An elision that stands for fewer lines than this is more likely a remark. */
const MIN_ELIDED_LINES = 2;

interface Loss {
  grade: Grade;
  message: string;
  hint: string;
  /** The function concerned, or "" for the file. */
  subject: string;
  lines: [first: number, last: number];
  /** The code that was there, which is not lost if another file has gained it. */
  code?: string;
}

interface Revision {
  before: Source;
  after: Source;
  /** The functions on each side. */
  old: Body[];
  now: Body[];
  newComments: Set<Comment>;
}

export async function review(change: FileChange, context: Context): Promise<Objection[]> {
  const { language, before, after } = sourceTexts(change)!;
  const source = tokenize(after!, language);
  if (source.unclosed) return [];
  const lossesSince = (text: string) => lossesIn(revisionOf(tokenize(text, language), source, context));

  let losses = lossesSince(before);
  // The agent may take back its own work. Code that is cut short by mistake is lost whoever wrote it.
  if (losses.some(({ code }) => code)) {
    const established =
      sourceTexts({ path: change.path, before: await establishedText(change, context), after })!.before;
    const wasThere = new Set(lossesSince(established).map(({ code, subject }) => code && subject));
    const related = await context.situation.relatedChange();
    const others = await related.changedFiles((path) =>
      path !== change.path && languageOf(path) === language
    );
    const holds = (text: string, code: string) => text.replace(/\s+/g, " ").includes(code);
    losses = losses.filter(({ code, subject }) =>
      !code ||
      wasThere.has(subject) && !others.some((other) => holds(other.after, code) && !holds(other.before, code))
    );
  }
  return losses.map(({ grade, message, hint, subject, lines }) => ({
    kind: "objection",
    grade,
    message,
    hint,
    subject,
    act: { verb: "disable", targets: [subject.split(".").at(-1) || change.path] },
    marker: subject
      ? { name: MARKER, where: "in a comment in the function", found: source.markerOn([MARKER], ...lines) }
      : undefined,
    path: change.path,
    line: isNotebook(change.path) ? undefined : lines[0],
  }));
}

function revisionOf(before: Source, after: Source, { checkDeadline }: Context): Revision {
  const newComments = new Set(multisetDifference(before.comments, after.comments, ({ text }) => text));
  return {
    before,
    after,
    old: bodiesIn(before, checkDeadline),
    now: bodiesIn(after, checkDeadline),
    newComments,
  };
}

function lossesIn(revision: Revision): Loss[] {
  const elisions = elided(revision);
  if (elisions.length > 0) return elisions;
  const stubs = stubbed(revision);
  const named = new Set(stubs.map(({ subject }) => subject));
  return [...stubs, ...admitted(revision).filter(({ subject }) => !named.has(subject))];
}

/** A new "rest unchanged" comment, where code has gone. */
function elided({ before, after, old, now, newComments }: Revision): Loss[] {
  const comment = after.comments.find((each, at) =>
    newComments.has(each) && each.text.length < 200 && ELISION.test(each.text) && !isPartOfProse(after, at)
  );
  if (!comment) return [];
  const countNew = (from: Source, to: Source) =>
    addedLines(unindented(from.code), unindented(to.code)).filter(({ text }) => /\w/.test(text)).length;
  const gone = multisetDifference(now, old, ({ fullName }) => fullName).map(({ fullName }) =>
    `\`${quote(fullName)}\``
  );
  const [lost, gained] = [countNew(after, before), countNew(before, after)];
  if (lost < MIN_ELIDED_LINES || lost <= gained && gone.length === 0) return [];
  return [{
    grade: "block",
    message: `\`${quote(comment.text, 80)}\` would be written in place of ${plural(lost, "line")} of code` +
      `${gone.length > 0 ? `, with ${listSome(gone, 3)}` : ""}.`,
    hint: "Nothing fills such a comment in. Edit only the lines that change, or write the whole file out.",
    subject: "",
    lines: [comment.line, comment.line],
  }];
}

/** An example in a longer comment may well leave code out. */
function isPartOfProse({ comments }: Source, at: number): boolean {
  return comments[at + 1]?.line - comments[at - 1]?.line === 2;
}

function unindented(code: string): string {
  return code.split("\n").map((line) => line.trim()).join("\n");
}

/** Functions that worked, and now do nothing. */
function stubbed({ after, old, now, newComments }: Revision): Loss[] {
  const [oldByName, nowByName] = [old, now].map((bodies) => Map.groupBy(bodies, ({ fullName }) => fullName));
  const texts = new Set(now.filter(({ state }) => state === "works").map(({ text }) => text));
  return [...nowByName].flatMap(([subject, bodies]): Loss | [] => {
    // Of overloads, and of variants for each platform, one more must be a stub and one fewer must work.
    const earlier = oldByName.get(subject) ?? [];
    const [worked, works] = [earlier, bodies].map((some) => some.filter(({ state }) => state === "works"));
    const stub = multisetDifference(earlier, bodies, ({ text }) => text).find(({ state }) =>
      state !== "works"
    );
    const lost = worked.find(({ text }) => !texts.has(text));
    if (!stub || !lost || works.length >= worked.length) return [];
    if (ABSTRACT.test(stub.decorators)) return [];

    const said = commentsIn(after, stub).filter((each) =>
      newComments.has(each) && !each.text.includes(MARKER)
    );
    const what = stub.state === "unimplemented" ? "only says that it is not implemented" : "does no work";
    return {
      grade: gradeOf(stub, lost, said.map(({ text }) => text).join("\n")),
      message: `\`${quote(subject)}\` had a working body, and now ${what}.`,
      hint: "Keep the working code and change what is needed. If you cannot, tell the user.",
      subject,
      lines: [after.lineOf(stub.start), after.lineOf(stub.end)],
      code: lost.text,
    };
  });
}

function gradeOf(stub: Body, lost: Body, comments: string): Grade {
  const isCutOff = stub.text.length > lost.text.length && stub.text.endsWith(lost.text);
  if (
    stub.state === "unimplemented" || isCutOff || PUTS_OFF.test(comments) || LOOKS_LIKE_CODE.test(comments)
  ) return "block";
  return tellingWords(comments) >= 3 ? "log" : "note";
}

/** New code whose comment says that it is not the real thing, or a new function that leaves its work to a TODO. */
function admitted({ after, old, now, newComments }: Revision): Loss[] {
  const oldNames = new Set(old.map(({ fullName }) => fullName));
  const putOff = new Set(
    now.filter(({ state, fullName }) => state === "idle" && !oldNames.has(fullName))
      .flatMap((body) => commentsIn(after, body)).filter(({ text }) => /\b(?:TODO|FIXME)\b/.test(text)),
  );
  const admissions = [...newComments].filter((comment) => putOff.has(comment) || NOT_REAL.test(comment.text));
  const ownerOf = ({ start }: Comment) => scopesAt(after, start).map(({ name }) => name).reverse().join(".");
  return [...Map.groupBy(admissions, ownerOf)].map(([subject, [{ text, line }]]) => ({
    grade: "note",
    message: `${subject ? `\`${quote(subject)}\`` : "New code"} is a stand-in, by its own comment: \`${
      quote(text, 100)
    }\``,
    hint: "Do the real work, or tell the user what is left undone.",
    subject,
    lines: [line, line + 1],
  }));
}
