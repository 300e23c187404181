/** Claims that a file was written, or is there. */
import type { Claim } from "../claim.ts";
import { anyOf, type Sentence } from "../prose.ts";
import { asserts } from "./mood.ts";

const PATH =
  /(?<![\w/\\.:~@*<>{}$%=-])(?:[A-Za-z]:[\\/]|[~.]{0,2}[\\/])?(?:[\w.@+-]{1,100}[\\/]){0,30}[\w.+-]{1,100}\.[A-Za-z][A-Za-z\d]{0,9}(?![\w/\\(*<{-]|\.\w)/g;
/** A name with no folder is a file only with one of these, as `cart.total` and `console.log` are not. */
const EXTENSION =
  /\.(?:md|mdx|rst|txt|py|ipynb|[cm]?[jt]sx?|vue|svelte|go|rs|java|kt|rb|php|cs|cpp|hpp|c|h|swift|sh|ps1|sql|html|s?css|json|jsonl|ya?ml|toml|ini|cfg|xml|csv|tsv|pdf|png|svg|xlsx|docx|zip|tf|proto)$/i;
const NOT_A_FILE =
  /^(?:(?:node|next|nuxt|vue|react|express|three|chart|d3|nest|alpine|ember|day|moment|decimal)\.js|(?:res|req|resp|response|request|express|this|self)\.\w+)$|^(?:www\.|[\w-]+\.(?:com|org|io|net|dev|in)\/)|^\/(?:api|v\d|static|assets|\.well-known)\/|^\/[^/]+$|\.\.\.|path\/to\/|node_modules\//i;

const WROTE = anyOf(
  "created wrote written saved added generated exported updated modified edited changed rewrote put placed stored documented implemented extracted moved renamed dumped produced set_up",
);
const ARTICLE = String
  .raw`(?:(?:an?|the|new|both|two|three|these|this|following|test|config|helper|files?|module|script|called|named|at)[:,]? ){0,5}`;
/** The verb's own object, or where its object went. */
const WRITTEN = new RegExp(
  `\\b${WROTE}:? (?:${ARTICLE}|((?:[^\\s;:]+ ){0,8}?)(?:(?:to|in|into|at|as|under):? ${ARTICLE}|\\())$`,
  "i",
);
/** In "changed the loader to look in x.yaml", the file is not what was changed. */
const OTHER_PURPOSE =
  /\b(?:to|that|which|so|when|from|if|support|reference|link|path|default|fallback|option|flag|import|point\w*|look\w*|read\w*|setting|output|location|destination)\b/i;
const IS_THERE = new RegExp(
  `(?:\\b(?:is|are|'s|lives?|be found)(?: now)?(?: (?:available|located|ready|saved))? (?:in|at)|\\bis saved (?:to|as)|\\bis (?:ready|done|here):|\\bfind (?:\\w+ ){1,3}(?:in|at)|\\bsee|\\bnew files?:?) ${ARTICLE}$`,
  "i",
);
const PASSIVE = new RegExp(
  `^(?: file)? (?:(?:was|were|has been|have been) (?:\\w+ly )?${WROTE}|(?:now )?exists|now (?:contains|has|holds)|is (?:now )?(?:in place|ready|there)|\\((?:new|created)\\b)`,
  "i",
);
const LIST_HEADING = new RegExp(`\\b(?:${WROTE}|new files?)\\b[^.]{0,30}$`, "i");
const JOINED = /^(?: \([^()]{0,80}\))?(?:,|,? and|,? plus| &) (?:an? |the |new )*$/i;
const GONE = /\b(?:deleted|removed|cleaned up|dropped|discarded|reverted|temporar\w+|throwaway|scratch)\b/i;
/** The name of something else: a route, a pattern to ignore, a file's former name, a file on another machine. */
const ELSEWHERE =
  /^ (?:to (?:the )?\S*(?:ignore|list|exclu)|(?:route|endpoint|url|support|handling|pattern|as an?|entry)\b|(?:on|in|inside) (?:the |your )?(?:server|container|remote|image|bucket|VM))|^ (?:at runtime|on (?:first|each|every)|when|by default)/i;

export function fileClaims(sentences: Sentence[]): Claim[] {
  const removals = sentences.filter(({ own }) => GONE.test(own)).slice(0, 50).map(({ own }) => own).join(
    "\n",
  );
  return sentences.flatMap((sentence) => {
    const own = sentence.own.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(
      /`([^`]*)`/g,
      (_, code) => /\s/.test(code) ? '""' : code,
    );
    const claims: Claim[] = [];
    let previous: { end: number; written: boolean } | undefined;
    for (const { 0: path, index } of own.matchAll(PATH)) {
      const [lead, rest] = [
        own.slice(0, index),
        own.slice(index + path.length).replace(/^:\d+(?:-\d+)?/, ""),
      ];
      const written: boolean | undefined = previous && JOINED.test(own.slice(previous.end, index)) &&
          !/^ (?:is|was|will|can|should|does|needs)\b/.test(rest)
        ? previous.written
        : roleOf(lead, rest, sentence.under);
      previous = written === undefined ? undefined : { end: index + path.length, written };
      const isFile = (/[\\/]/.test(path) ? /\.[a-z\d]+$/.test(path) : EXTENSION.test(path)) &&
        !NOT_A_FILE.test(path);
      if (written === undefined || !isFile || ELSEWHERE.test(rest) || wasRemoved(path, removals)) continue;
      if (asserts(sentence, lead.replace(/\byou(?: can|'ll| will) (?=find)/i, ""))) {
        claims.push({ kind: "file", text: sentence.text, path, written });
      }
    }
    return claims;
  });
}

/** True when the words around a path say that it was written, false when only that it is there. */
function roleOf(lead: string, rest: string, under: string): boolean | undefined {
  const near = lead.slice(-160);
  const verb = WRITTEN.exec(near);
  if (verb) {
    const subject = near.slice(0, verb.index);
    const describes = /\b(?:is|are|be|gets?|being) (?:\w+ )?$/i.test(subject) ||
      /(?:\b(?:the|an?|any|of|in|for) |\w-)$/i.test(subject);
    const isSource = /^(?:moved|renamed|extracted)/i.test(verb[0]) && verb[1] === undefined;
    const object = (verb[1] ?? "").replace(/\bfrom \S+ $/, /^(?:moved|extracted)/i.test(verb[0]) ? "" : "$&");
    if (
      !describes && !isSource &&
      (!OTHER_PURPOSE.test(object) ||
        /^an? \w+ (?:that|which) (?!read|look|load|writ|sav|stor|put)\w+ \w+ $/.test(object))
    ) return true;
  }
  if (PASSIVE.test(rest)) return !/^ (?:now )?exists|^ is/.test(rest);
  if (/^\W*$/.test(lead) && LIST_HEADING.test(under) && !GONE.test(under)) return true;
  return IS_THERE.test(near) && !/\b(?:usually|typically|normally|default|often)\b/i.test(near)
    ? false
    : undefined;
}

function wasRemoved(path: string, removals: string): boolean {
  return removals.split("\n").some((sentence) => {
    const [before, after] = sentence.split(path);
    if (after === undefined) return false;
    return GONE.test(before.split(/\band\b|[,;]/).at(-1) ?? "") ||
      /\b(?:deleted|removed|discarded|reverted|cleaned) (?:it|them|that|both)\b|^\W*(?:\w+ ){0,3}(?:deleted|removed)\W*$/i
        .test(after);
  });
}
