/** Turns one change into findings. */
import { oneLineText } from "../../analysis/source/handlers/handler.ts";
import type { Language } from "../../analysis/files/languages.ts";
import { changedSpan, isNotebook } from "../../analysis/source/texts.ts";
import { type Source, tokenize } from "../../analysis/source/lexer/tokenize.ts";
import { quote } from "../../shared/text.ts";
import type { Context, FileChange, Finding } from "../../guard.ts";
import { compare, pairOff, sameCode } from "./compare.ts";
import { sitesFromElsewhere } from "./elsewhere.ts";
import { newTodoComments } from "./todo-comments.ts";
import { neighbourhoodOf } from "./neighbourhood.ts";
import { type Site, sitesOf } from "./sites.ts";

const HINT = "Handle the error, log it or let it propagate; if you cannot, tell the user.";
const EXCUSE_HINT = "Do the work now, or tell the user what is left undone.";

interface Fault {
  message: string;
  hint: string;
  blocks: boolean;
  /** The lines on which a marker answers it. */
  lines: [first: number, last: number];
}

export async function review(
  change: FileChange,
  texts: { language: Language; before: string; after: string },
  context: Context<{ strict: boolean; neighbourhood: boolean; siblings: number }>,
): Promise<Finding[]> {
  const { strict, neighbourhood, siblings } = context.options;
  const [before, after] = readable(texts.language, texts.before, texts.after);
  const sites = sitesOf(after, context.checkDeadline);
  const anyDrops = sites.some(({ standing }) => standing !== "reports");
  const { added, silenced } = compare(anyDrops ? sitesOf(before, context.checkDeadline) : [], sites);

  let fresh = added.filter((site) => site.standing !== "quiet" && !silenced.has(site));
  if (fresh.length > 0) fresh = pairOff(await sitesFromElsewhere(change, context), fresh, sameCode)[1];

  const faults = [
    ...[...silenced].map((site) => fault(after, site, "drops an error that was reported before", true)),
    ...fresh.map((site) =>
      site.standing === "swallows"
        ? fault(after, site, "swallows the error", true)
        : fault(after, site, "ignores a result that may be an error", strict)
    ),
    ...newTodoComments(before, after).map(({ line, text }): Fault => ({
      message: `A new comment puts work off: ${quote(text, 80)}`,
      hint: EXCUSE_HINT,
      blocks: strict,
      lines: [line, line],
    })),
  ];
  if (neighbourhood) {
    const rewritten = change.how === "overwrite" && change.origin.by !== "diff";
    const isNear = rewritten ? () => true : neighbourhoodOf(after, texts.before, siblings);
    const judged = new Set([...fresh, ...silenced]);
    for (const site of sites) {
      if (site.standing !== "swallows" || judged.has(site) || !isNear(site.handler.start)) continue;
      const old = fault(after, site, "is an older swallow beside this edit", true);
      if (!after.markerOn(["swallow-ok"], ...old.lines)?.reasoned) faults.push(old);
    }
  }

  // Lines of a notebook's cells, or of a fragment, are not lines of the file.
  const located = change.after !== undefined && !isNotebook(change.path);
  return faults.sort((a, b) => a.lines[0] - b.lines[0]).flatMap(
    ({ message, hint, blocks, lines }): Finding[] => {
      const marker = after.markerOn(["swallow-ok"], ...lines);
      const place = { message, path: change.path, line: located ? lines[0] : undefined };
      if (!blocks) return marker?.reasoned ? [] : [{ kind: "advice", ...place, hint }];
      const escape = { name: "swallow-ok", where: "in a comment on the handler", found: marker };
      return [{ kind: "objection", grade: "block", ...place, hint, marker: escape }];
    },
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

function fault(source: Source, { handler: { start, end } }: Site, what: string, blocks: boolean): Fault {
  const rest = source.code.slice(end, end + 20);
  const shown = oneLineText(source.uncommented, { start, end: end + Number(/^[)}]/.test(rest)) });
  const [first, last] = [source.lineOf(start), source.lineOf(end)];
  // A marker on `} catch (Other) {` is the next handler's.
  const sharesLine = last > first && /^(?:\} *catch|rescue)\b/i.test(rest);
  return {
    message: `\`${quote(shown, 80)}\` ${what}.`,
    hint: HINT,
    blocks,
    lines: [first, last - Number(sharesLine)],
  };
}
