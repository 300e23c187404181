/** Turns one change into findings. */
import { establishedText } from "../../analysis/edits/established.ts";
import type { Language } from "../../analysis/files/languages.ts";
import { oneLineText } from "../../analysis/source/handlers/handler.ts";
import { type Source, tokenize } from "../../analysis/source/lexer/tokenize.ts";
import { changedSpan, isNotebook, sourceTexts } from "../../analysis/source/texts.ts";
import { quote } from "../../shared/text.ts";
import type { Context, FileChange, Grade, Objection } from "../../guard.ts";
import { compare, pairOff, sameCode } from "./compare.ts";
import { sitesFromElsewhere } from "./elsewhere.ts";
import { gradeOfNew, linesOf } from "./grades.ts";
import { neighbourhoodOf } from "./neighbourhood.ts";
import { type Site, sitesOf } from "./sites.ts";
import { newTodoComments } from "./todo-comments.ts";
import { wrapsExistingCall } from "./wrapped-calls.ts";

const MARKER = "swallow-ok";

type ReviewContext = Context<{ strict: boolean; neighbourhood: boolean; siblings: number }>;

interface Fault {
  site: Site;
  grade: Grade;
  /** Completes a sentence that starts with the handler. */
  what: string;
}

export async function review(
  change: FileChange,
  texts: { language: Language; before: string; after: string },
  context: ReviewContext,
): Promise<Objection[]> {
  const { strict, neighbourhood, siblings } = context.options;
  const [before, after] = readable(texts.language, texts.before, texts.after);
  const sites = sitesOf(after, context.checkDeadline);
  const faults = await newFaults(change, before, after, sites, context);

  if (neighbourhood) {
    const rewritten = change.how === "overwrite" && change.origin.by !== "diff";
    const isNear = rewritten ? () => true : neighbourhoodOf(after, texts.before, siblings);
    const judged = new Set(faults.map(({ site }) => site));
    for (const site of sites) {
      if (site.standing !== "swallows" || judged.has(site) || !isNear(site.handler.start)) continue;
      if (after.markerOn([MARKER], ...linesOf(after, site.handler))?.reasoned) continue;
      faults.push({ site, grade: "block", what: "is an older swallow beside this edit" });
    }
  }

  // Lines of a notebook's cells, or of a fragment, are not lines of the file.
  const located = change.after !== undefined && !isNotebook(change.path);
  return [...faults.map((fault) => objection(after, fault)), ...strict ? todoObjections(before, after) : []]
    .sort((a, b) => a.line! - b.line!)
    .map((found) => ({ ...found, path: change.path, line: located ? found.line : undefined }));
}

async function newFaults(
  change: FileChange,
  before: Source,
  after: Source,
  sites: Site[],
  context: ReviewContext,
): Promise<Fault[]> {
  const { checkDeadline, options } = context;
  if (sites.every(({ standing }) => standing === "reports")) return [];
  const { added, silenced } = compare(sitesOf(before, checkDeadline), sites);
  let fresh = added.filter((site) =>
    !silenced.has(site) && site.standing !== "quiet" && (options.strict || site.standing !== "doubtful")
  );
  if (fresh.length > 0) fresh = pairOff(await sitesFromElsewhere(change, context), fresh, sameCode)[1];

  // To rework what the session itself has just written is to write new code.
  const reworks = silenced.size > 0 ||
    fresh.some((site) => wrapsExistingCall(before, after, site, checkDeadline));
  const established = reworks ? await establishedSource(change, before, context) : undefined;
  const wasReported = established && compare(sitesOf(established, checkDeadline), sites).silenced;

  return [...silenced, ...fresh].flatMap((site): Fault | [] => {
    if (wasReported?.has(site)) {
      return { site, grade: "block", what: "drops an error that was reported before" };
    }
    if (site.standing === "doubtful" && options.strict) {
      return { site, grade: "block", what: "ignores a result that may be an error" };
    }
    if (established && wrapsExistingCall(established, after, site, checkDeadline)) {
      return { site, grade: "block", what: "hides every failure of a call that used to report them" };
    }
    // That a result was checked a moment ago shows that it is an error.
    const swallows = site.standing === "swallows" ||
      silenced.has(site) && site.handler.form.endsWith("result");
    return swallows ? { site, grade: gradeOfNew(after, site), what: "swallows the error" } : [];
  });
}

async function establishedSource(
  change: FileChange,
  before: Source,
  context: ReviewContext,
): Promise<Source> {
  const text = await establishedText(change, context);
  if (text === change.before) return before;
  return tokenize(
    sourceTexts({ path: change.path, before: text, after: undefined })!.before,
    before.language,
  );
}

/** Both sides, tokenized. Where an unclosed string would hide the change, only the changed lines are read. */
function readable(language: Language, before: string, after: string): [Source, Source] {
  const whole = tokenize(after, language);
  if (!whole.unclosed) return [tokenize(before, language), whole];
  const changedLines = (text: string, other: string) => {
    const { start, end } = changedSpan(other, text);
    return tokenize(text.slice(0, start).replace(/[^\n]+/g, "") + text.slice(start, end), language);
  };
  return [changedLines(before, after), changedLines(after, before)];
}

function objection(source: Source, { site: { handler, scope }, grade, what }: Fault): Objection {
  const { start, end } = handler;
  const shown = oneLineText(source.uncommented, {
    start,
    end: end + Number(/[)}]/.test(source.code[end] ?? "")),
  });
  const callee = /([\w$-]+)[!?]?\(/.exec(oneLineText(source.code, handler.attempt))?.[1];
  const lines = linesOf(source, handler);
  return {
    kind: "objection",
    grade,
    message: `\`${quote(shown, 80)}\` ${what}.`,
    hint: "Handle the error, log it or let it propagate; if you cannot, tell the user.",
    subject: [scope, callee ?? quote(shown, 80)].filter(Boolean).join(": "),
    act: { verb: "disable", targets: [callee ?? (scope.split(" ")[0] || shown)] },
    marker: {
      name: MARKER,
      where: "in a comment on the handler",
      found: source.markerOn([MARKER], ...lines),
    },
    line: lines[0],
  };
}

function todoObjections(before: Source, after: Source): Objection[] {
  return newTodoComments(before, after).map(({ line, text }) => ({
    kind: "objection",
    grade: "block",
    message: `A new comment puts work off: ${quote(text, 80)}`,
    hint: "Do the work now, or tell the user what is left undone.",
    subject: quote(text, 80),
    marker: { name: MARKER, where: "in that comment", found: after.markerOn([MARKER], line) },
    line,
  }));
}
