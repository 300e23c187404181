/** How serious a swallow in new code is. That turns mostly on what its comments say. */
import type { Grade } from "../../guard.ts";
import type { Handler } from "../../analysis/source/handlers.ts";
import { returnsError } from "../../analysis/source/handlers/go.ts";
import { lineStart } from "../../analysis/source/handlers/handler.ts";
import type { Comment, Source } from "../../analysis/source/lexer/tokenize.ts";
import { tellingWords } from "../../analysis/source/reasons.ts";
import { lastStartingBy, skipSpaceBack } from "../../analysis/source/spans.ts";
import { attemptOf, onlyReads } from "./attempts.ts";
import type { Site } from "./sites.ts";

const WORDS_IN_A_REASON = 3;

/** A comment above the code mostly says what the code does. It counts only if it speaks of failure. */
const SPEAKS_OF_FAILURE =
  /\b(?:fail|error|err\b|exception|throw|rais|ignor|skip|silent|swallow|best.effort|optional|non-?(?:fatal|critical)|may not|might not|no(?:lint|qa))/i;

/** A linter's directive, up to where its reason starts. */
const DIRECTIVE =
  /\b(?:no(?:lint|qa|sec)|(?:pylint|rubocop): ?disable|eslint-disable[\w-]*|(?:biome|deno-lint)-ignore)\b[:= ]*(?:[\w/@-]+(?:, ?[\w/@-]+)*)?/;
/** The rules that object to a dropped error. The reason given to any other rule is about something else. */
const ERROR_RULE = /err|nilnil|except|empty|catch|rescue|[SB]11[02]|BLE001|E722|SIM105|G104|W07\d\d/i;

export function gradeOfNew(source: Source, { handler }: Site): Grade {
  const comments = commentsOn(source, handler).filter((text) => !text.includes("swallow-ok"));
  if (tellingWords(comments.map(reasonIn).join(" ")) >= WORDS_IN_A_REASON) return "log";
  if (comments.length > 0) return "note";

  const cannotPassItOn = source.language === "go" && handler.reaction === "gives null" &&
    !returnsError(source, handler.start);
  return cannotPassItOn || onlyReads(attemptOf(source, handler)) ? "note" : "block";
}

/** The first and last line of a handler. A comment on `} catch (Other) {` is the next handler's. */
export function linesOf(source: Source, { start, end }: Handler): [first: number, last: number] {
  const [first, last] = [source.lineOf(start), source.lineOf(end)];
  const sharesLine = last > first && /^(?:\} *catch|rescue)\b/i.test(source.code.slice(end, end + 20));
  return [first, last - Number(sharesLine)];
}

function commentsOn(source: Source, handler: Handler): string[] {
  const { code } = source;
  const [first, last] = linesOf(source, handler);
  const own = commentsFrom(
    source,
    lineStart(code, handler.start),
    ({ line }) => line >= first && line <= last,
  );
  const heads = new Set([handler.attempt.start, handler.start].map((at) => lineStart(code, at)));
  const above = [...heads].map((head) =>
    commentsFrom(source, skipSpaceBack(code, head), ({ start }) => start < head).join(" ")
  );
  return [...own, ...above.filter((text) => SPEAKS_OF_FAILURE.test(text))];
}

/** The comments from an offset on, for as long as they are wanted. */
function commentsFrom({ comments }: Source, offset: number, wanted: (comment: Comment) => boolean): string[] {
  const texts: string[] = [];
  for (
    let at = lastStartingBy(comments, offset - 1) + 1;
    at < comments.length && wanted(comments[at]);
    at++
  ) {
    texts.push(comments[at].text);
  }
  return texts;
}

function reasonIn(comment: string): string {
  const directive = DIRECTIVE.exec(comment);
  if (!directive) return comment;
  const end = ERROR_RULE.test(directive[0]) ? directive.index + directive[0].length : comment.length;
  return comment.slice(0, directive.index) + comment.slice(end);
}
