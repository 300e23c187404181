/** Claims that a file was written, or is there. */
import type { Claim } from "../claim.ts";
import { anyOf, type Sentence, wordsIn } from "../prose.ts";
import { mayClaimFile } from "./cues.ts";
import { asserts } from "./mood.ts";

const PATH =
  /(?<![\w/\\.:~@*<>{}$%=-])(?:[A-Za-z]:[\\/]|[~.]{0,2}[\\/])?(?:[\w.@+-]{1,100}[\\/]){0,30}[\w.+-]{1,100}\.[A-Za-z][A-Za-z\d]{0,9}(?![\w/\\(*<{-]|\.\w)/g;
/** A name with no folder is a file only with one of these, as `cart.total` and `console.log` are not. */
const EXTENSION =
  /\.(?:md|mdx|rst|txt|py|ipynb|[cm]?[jt]sx?|vue|svelte|go|rs|java|kt|rb|php|cs|cpp|hpp|c|h|swift|sh|ps1|sql|html|s?css|json|jsonl|ya?ml|toml|ini|cfg|xml|csv|tsv|pdf|png|svg|xlsx|docx|zip|tf|proto)$/i;
const NOT_A_FILE =
  /^(?:(?:node|next|nuxt|vue|react|express|three|chart|d3|nest|alpine|ember|day|moment|decimal)\.js|(?:res|req|resp|response|request|express|this|self)\.\w+)$|^(?:www\.|[\w.-]+\.(?:com|org|io|net|dev|in)\/)|^\/(?:api|v\d|static|assets|\.well-known)\/|^\/[^/]+$|\.\.\.|path\/to\/|node_modules\//i;

const WROTE = anyOf(
  "created wrote written saved added generated exported updated modified edited changed fixed rewrote put placed stored documented implemented extracted moved renamed dumped produced copied drafted downloaded built made split set_up",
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
  /\b(?:to|that|which|so|when|from|if|support|reference|link|path|default|fall\w*|instead|option|flag|import|point\w*|look\w*|read\w*|setting|output|location|destination)\b/i;
/** In "a helper that parses dates in x.py", the file is where the helper went. */
const DESCRIBED_THING = /^an? \w+ (?:that|which) (?!read|look|load|writ|sav|stor|put)\w+ \w+ $/;
const IS_THERE = new RegExp(
  `(?:\\b(?:is|are|'s|lives?|be found)(?: now)?(?: (?:available|located|ready|saved))? (?:in|at)|\\bis saved (?:to|as)|\\bis (?:ready|done|here):|\\bfind (?:\\w+ ){1,3}(?:in|at)|\\bhere(?: is|'s) (?:the|your) \\w+:|\\bsee|\\bnew files?:?) ${ARTICLE}$`,
  "i",
);
const PASSIVE = new RegExp(
  `^(?: file|,)? (?:(?:was|were|has been|have been) (?:\\w+ly )?${WROTE}|(?:now )?exists|now (?:contains|has|holds)|is (?:now )?(?:in place|ready|there)|\\((?:new|created|added)\\b)`,
  "i",
);
const LIST_HEADING = new RegExp(`\\b(?:${WROTE}|new files?)\\b[^.]{0,30}$`, "i");
const JOINED = /^(?: \([^()]{0,80}\))?(?:,|,? and|,? plus| &) (?:an? |the |new )*$/i;
const GONE = /\b(?:deleted|removed|cleaned up|dropped|discarded|reverted|temporar\w+|throwaway|scratch)\b/i;
/** The name of something else: a route, a pattern to ignore, a file's former name, a file on another machine. */
const ELSEWHERE =
  /^ (?:to (?:the )?\S*(?:ignore|list|exclu)|(?:route|endpoint|url|support|handling|pattern|as an?|entry)\b|(?:on|in|inside) (?:the |your )?(?:\w+ )?(?:server|container|remote|image|bucket|VM))|^ (?:at runtime|on (?:first|each|every)|when|by default)/i;
/** Where a file is in general, or on another machine. */
const AS_A_RULE = wordsIn(
  String
    .raw`usually typically normally default often (?:in|on)_(?:the_|your_)?(?:prod\w*|staging|server|container|CI|Windows|macOS|Linux)`,
);
const TABLE_ROW = /^ ?\| (?:\W{1,3} )?(?:new|created|added|modified|updated)\b/i;
const LINK = /\[([^\]]*)\]\(([^)]*)\)/g;

/** What the words around a path say of it. */
type Role = "written" | "there";

export function fileClaims(sentences: Sentence[]): Claim[] {
  let removals: string[] | undefined;
  return sentences.filter(({ own, under }) => mayClaimFile(`${under} ${own}`)).flatMap((sentence) =>
    mentionsIn(sentence).filter(({ path, lead, rest }) => {
      if (!isFile(path)) return false;
      removals ??= sentences.map(({ own }) => own).filter((own) => GONE.test(own)).slice(0, 50);
      if (ELSEWHERE.test(rest) || wasRemoved(path, removals)) return false;
      return asserts(sentence, lead.replace(/\byou(?: can|'ll| will) (?=find)/i, ""));
    }).map(({ path, role, lead }): Claim => ({
      kind: "file",
      text: sentence.text,
      path,
      wording: role === "written" && /\bI(?:'ve)?\b/.test(lead) ? "I wrote" : role,
    }))
  );
}

interface Mention {
  path: string;
  role: Role;
  /** The text on either side of the path. */
  lead: string;
  rest: string;
}

/** The paths in a sentence that have a role. In "a.py and b.py", the second shares that of the first. */
function mentionsIn({ own, under }: Sentence): Mention[] {
  const text = own.replace(
    LINK,
    (_, label, target) => /[.:]/.test(label) || target.includes(":") ? label : target,
  )
    .replace(/`([^`]*)`/g, (_, code) => /\s/.test(code) ? '""' : code);
  const mentions: Mention[] = [];
  for (const { 0: path, index } of text.matchAll(PATH)) {
    const lead = text.slice(0, index);
    const rest = text.slice(index + path.length).replace(/^:\d+(?:-\d+)?/, "");
    const previous = mentions.at(-1);
    const isJoined = previous && JOINED.test(lead.slice(text.length - previous.rest.length)) &&
      !/^ (?:is|was|will|can|should|does|needs)\b/.test(rest);
    const role = isJoined ? previous.role : roleOf(lead.slice(-160), rest, under);
    if (role) mentions.push({ path, role, lead, rest });
  }
  return mentions;
}

function isFile(path: string): boolean {
  return (/[\\/]/.test(path) ? /\.(?!v\d)[a-z\d]+$/.test(path) : EXTENSION.test(path)) &&
    !NOT_A_FILE.test(path);
}

function roleOf(lead: string, rest: string, under: string): Role | undefined {
  if (saysWritten(lead)) return "written";
  if (PASSIVE.test(rest)) return /^ (?:now )?exists|^ is/.test(rest) ? "there" : "written";
  const opensItem = /^\W*$/.test(lead);
  if (opensItem && (TABLE_ROW.test(rest) || LIST_HEADING.test(under) && !GONE.test(under))) return "written";
  if (IS_THERE.test(lead) && !AS_A_RULE.test(lead)) return "there";
}

/** Whether the words before a path say that the agent wrote it. */
function saysWritten(lead: string): boolean {
  const verb = WRITTEN.exec(lead);
  if (!verb) return false;
  const [words, object] = verb;
  const subject = lead.slice(0, verb.index);
  // "Logs are written to…" and "the generated…" describe.
  if (/(?:\b(?:is|are|be|gets?|being) (?:\w+ )?|\b(?:the|an?|any|of|in|for) |\w-)$/i.test(subject)) {
    return false;
  }
  // With no subject, these may as well be an instruction: "Put your key in…".
  if (/^(?:put|split|set up)\b/i.test(words) && !/\b(?:I|we|and|also)\b/i.test(subject)) return false;
  // What is moved or renamed is no longer there.
  if (object === undefined) return !/^(?:moved|renamed|extracted|split|copied|downloaded|built)/i.test(words);
  const thing = /^(?:moved|extracted)/i.test(words) ? object.replace(/\bfrom \S+ $/, "") : object;
  return !OTHER_PURPOSE.test(thing) || DESCRIBED_THING.test(thing);
}

function wasRemoved(path: string, removals: string[]): boolean {
  return removals.some((sentence) => {
    const [before, after] = sentence.split(path);
    if (after === undefined) return false;
    return GONE.test(before.split(/\band\b|[,;]/).at(-1) ?? "") ||
      /\b(?:deleted|removed|discarded|reverted|cleaned) (?:it|them|that|both)\b|^\W*(?:\w+ ){0,3}(?:deleted|removed)\W*$/i
        .test(after);
  });
}
