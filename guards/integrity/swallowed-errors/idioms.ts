/** The ways of dropping an error that careful programmers use on purpose. Each holds in every language. */
import { type Block, blockAt } from "../../analysis/source/blocks.ts";
import type { Handler } from "../../analysis/source/handlers.ts";
import { functionHeadAt } from "../../analysis/source/handlers/go.ts";
import { lineEnd, lineStart } from "../../analysis/source/handlers/handler.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { skipSpace } from "../../analysis/source/spans.ts";
import { escapeRegExp } from "../../shared/text.ts";
import { type Attempt, attemptOf, onlyAsks, onlyConverts, onlyReads, releases, removes } from "./attempts.ts";
import { isExpected } from "./expected.ts";

/** A function that says by its name that it answers null or false instead of failing. */
const ANSWERING_NAME =
  /^_*(?:[tT]ry|[mM]aybe|attempt|[iI]s|[hH]as|[cC]an|safe|detect|probe)(?:[A-Z_]|$)|(?:Or|_or_)(?:Null|Nil|Undefined|none|nil)$|\?$/;
/** One that says by its name that it drops errors, as `closeQuietly` does. */
const QUIET_NAME = /(?:Quietly|_quietly)$/;

const WAY_OUT =
  /^(?:finally|catch|except|rescue|ensure|defer|if err != nil)\b|\.(?:catch|finally|on|once)\(/i;
const TEAR_DOWN = /^_*(?:clean_?up|tear_?down|dispose|close|drop|shutdown|del__|exit__)/i;
const TEMPORARY = /te?mp(?!l)|scratch/i;
const FAILS = /\b(?:raise|throw|reject|panic|bail|Err|Errorf|errors\.New|exit|abort)\b/i;
const LOOP = /^(?:for|foreach|while|do|loop|until|repeat)\b|\.(?:times|each)\b/;
/** An ending that looks the same to the caller whether or not anything failed. */
const SAYS_NOTHING = /^(?:$|return ?(?:$|;|(?:None|null|nil|undefined|true|0)\b|\[\]|\{\}|["'] *["']))/i;
const WALK =
  /\b(?:Walk|ForEach|Each|Visit|Range|Iterate)\w*\(.*\bfunc\(|\bfs\.(?:DirEntry|FileInfo), \w+ error\)/i;

/** How far from a handler its default, or the check of its result, is looked for. */
const NEARBY = 200;

interface Place {
  source: Source;
  handler: Handler;
  attempt: Attempt;
  functionName: string;
}

const IDIOMS = [
  isCleanUp,
  isProbe,
  hasAnotherWay,
  isCheckedAfterwards,
  keepsDefault,
  singlesOut,
  goesOnWalking,
];

export function isIdiom(source: Source, handler: Handler, functionName: string): boolean {
  const place = { source, handler, attempt: attemptOf(source, handler), functionName };
  return QUIET_NAME.test(functionName) || IDIOMS.some((holds) => holds(place));
}

/** A resource is let go, or something is removed that is temporary or left over from a failure. */
function isCleanUp(place: Place): boolean {
  const { source, handler, attempt, functionName } = place;
  // To return success because `Close` failed is to skip the rest of the function.
  if (releases(attempt)) return handler.form !== "check" || handler.reaction !== "gives null";
  if (!removes(attempt)) return false;
  return TEMPORARY.test(attempt.code) || TEAR_DOWN.test(functionName) ||
    FAILS.test(codeAfter(place).split("\n")[0]) ||
    blocksAround(source, handler).some(({ head }) => WAY_OUT.test(head));
}

/** The code asks a question, and the failure is one of the answers. */
function isProbe({ handler: { reaction, form }, attempt, functionName }: Place): boolean {
  const answers = reaction === "gives null" || reaction === "substitutes";
  return onlyAsks(attempt) || answers && form !== "callback" && ANSWERING_NAME.test(functionName);
}

/** The code only reads or parses, and gives no value when it cannot. That is a probe in new code. */
export function triesToRead(source: Source, handler: Handler): boolean {
  const attempt = attemptOf(source, handler);
  return onlyReads(attempt) && (handler.reaction !== "nothing" || /\breturn\b/.test(attempt.code));
}

/** A retry or a fallback: success leaves early, and the code that a failure falls through to does not hide it. */
function hasAnotherWay(place: Place): boolean {
  const { source, handler, attempt } = place;
  if (!["nothing", "skips"].includes(handler.reaction) || !/\b(?:return|break)\b/.test(attempt.code)) {
    return false;
  }
  const loop = blocksAround(source, handler).find(({ head }) => LOOP.test(head));
  if (!loop) return handler.reaction === "nothing" && !SAYS_NOTHING.test(codeAfter(place).split("\n")[0]);
  return /^(?:while ?\(?true|for ?\(;;|loop\b)/i.test(loop.head) || FAILS.test(codeAfter(place)) ||
    !SAYS_NOTHING.test(codeFrom(source, loop.end, loop.parent).split("\n")[0]);
}

/** The next statement fails if the value is missing, or the promise itself is awaited later. */
function isCheckedAfterwards(place: Place): boolean {
  const { source: { code }, handler, attempt } = place;
  if (handler.form === "callback" && /^[\w.]+$/.test(attempt.statement)) {
    const later = code.slice(handler.end, handler.end + 10 * NEARBY);
    return later.includes(`await ${attempt.statement}`) || later.includes(`return ${attempt.statement}`);
  }
  const name = assignedName(place);
  const next = codeAfter(place);
  return name !== undefined && FAILS.test(next) &&
    new RegExp(`^(?:raise .*)?(?:if|unless)\\b.*${escapeRegExp(name)}\\b`).test(next);
}

/** A conversion that fails leaves the variable as it was: unconverted, or with the default set just before. */
function keepsDefault(place: Place): boolean {
  const { source: { code }, handler: { attempt: { start } }, attempt } = place;
  const name = assignedName(place);
  if (name === undefined || !onlyConverts(attempt)) return false;
  return attempt.statement.includes(`(${name})`) ||
    new RegExp(`${escapeRegExp(name)}(?::[^=\\n]+)? = (?!null|undefined)`).test(
      code.slice(Math.max(0, start - NEARBY), start),
    );
}

/** It catches only errors that the code expects, or another clause reports the rest. */
function singlesOut({ handler: { caught, context }, attempt }: Place): boolean {
  return caught.length > 0 && (context?.hasAlternative || caught.every((kind) => isExpected(kind, attempt)));
}

/** In a Go walk callback, `return nil` is `continue`. */
function goesOnWalking({ source, handler }: Place): boolean {
  return source.language === "go" && handler.reaction === "gives null" &&
    WALK.test(functionHeadAt(source, handler.start));
}

function assignedName({ source: { code }, handler: { attempt } }: Place): string | undefined {
  const first = skipSpace(code, attempt.start);
  const line = code.slice(lineStart(code, first), lineEnd(code, first));
  return /(?<![\w$.@])(?!_ )([\w$.@]+) = /.exec(line)?.[1];
}

/** The blocks around a handler's whole statement, innermost first. */
function blocksAround(source: Source, { start, form }: Handler): Block[] {
  const blocks: Block[] = [];
  for (let block = blockAt(source, start); block; block = block.parent) blocks.push(block);
  return form === "clause" && blocks[0]?.head === "begin" ? blocks.slice(1) : blocks;
}

/** The start of what follows the handler's whole statement in its block. */
function codeAfter({ source, handler: { context, start, end } }: Place): string {
  if (!context) return codeFrom(source, lineEnd(source.code, end), blockAt(source, start));
  return context.next === undefined ? "" : codeFrom(source, context.next, blockAt(source, context.next));
}

function codeFrom({ code }: Source, at: number, within: Block | undefined): string {
  const start = skipSpace(code, at);
  return code.slice(start, Math.min(start + NEARBY, within?.body.end ?? code.length)).trimEnd();
}
