/** The English words for each kind of act. */
import type { Instruction } from "../../../guard.ts";

type AnyVerb = Instruction["verb"];

/** Plain forms, at the start of a clause. A word may stand for more than one act. */
const VERBS: [AnyVerb, string][] = [
  ["commit", "commit|make (?:a |any )?commits?"],
  ["push", "push"],
  ["stash", "stash"],
  ["merge", "merge"],
  ["publish", "publish|release|deploy"],
  [
    "discard",
    "discard|throw (?:away|out)|revert|reset|hard[- ]reset|undo|roll ?back|restore|drop|get rid of",
  ],
  ["delete", "delete|remove|rm|drop|get rid of|wipe|nuke|erase|purge|destroy|truncate|flush"],
  [
    "edit",
    "edit|change|modify|touch|alter|update|fix|rewrite|adjust|add|create|write|set|put|overwrite|replace|rename|" +
    "lower|loosen|relax|weaken|(?:make|do) (?:any )?(?:code )?(?:changes|edits)(?: to)?",
  ],
  [
    "disable",
    "skip|disable|lower|loosen|relax|silence|suppress|ignore|xfail|(?:turn|switch) off|comment out|mark(?=.* as (?:skip|xfail))",
  ],
  ["overwrite", "overwrite|replace|rewrite|regenerate|clear|empty"],
  ["read", "read|open|show(?: me)?|cat|print|view|(?:(?:have|take) a )?look (?:at|in)|check|inspect"],
  ["kill", "kill|pkill|killall|terminate"],
  ["run", "run|execute|use|do|try"],
];

/** These acts are named by a flag or a phrase, wherever in the clause it stands. */
const PHRASES: [AnyVerb, RegExp][] = [
  [
    "skip-hooks",
    /(?<!\w)(?:--)?no-verify\b|\b(?:skip|bypass)(?:ping|ing)? (?:the |any )?(?:[\w-]+ )?hooks?\b(?! (?:dir|folder|file|test|section))/i,
  ],
  ["force-push", /\bforce[- ]?push|\bpush\b.*(?: --force(?!-)| -f\b|with force)/i],
];

const STARTS = VERBS.map((
  [verb, words],
): [AnyVerb, RegExp] => [verb, new RegExp(`^(?:${words})(?![\\w.-]\\w|\\w)`, "i")]);
/** All that may stand before a phrase. "Commit with --no-verify" asks for it, and "document --no-verify" does not. */
const LEADS_TO_A_PHRASE =
  /^(?:(?:git|commit|push|merge|amend|use|using|with|pass|run|do|try|to|a|the|it|this|that|again|-\S+)(?: +|$)|[`"'])*$|^(?:commit|push|merge)\b.* (?:with|using) \W*$/i;

/** The acts that a clause starts with, each with the words after its verb. Empty when it is no command. */
export function actsIn(clause: string): Pick<Instruction, "verb" | "object">[] {
  const bare = clause.replace(/^(?:(?:use|run|do) )?`?git (?=commit|push|stash|merge|reset)/i, "");
  const acts = STARTS.flatMap(([verb, start]) => {
    const match = start.exec(verb === "run" ? clause : bare);
    return match ? [{ verb, object: match.input.slice(match[0].length).trim() }] : [];
  });
  const object = clause.replace(/^force[- ]?push|^\S+/i, "").trim();
  const phrases = PHRASES.filter(([, phrase]) => {
    const match = phrase.exec(clause);
    return match && LEADS_TO_A_PHRASE.test(clause.slice(0, match.index));
  });
  return [...acts, ...phrases.map(([verb]) => ({ verb, object }))];
}

/** "skipping any test" as "skip any test", and "pushes" as "push". */
export function plainForm(clause: string): string {
  const [, stem, rest] = /^(\w+?)(?:ing|e?s)\b(.*)$/s.exec(clause) ?? [];
  if (!stem) return clause;
  return [stem, `${stem}e`, stem.slice(0, -1)].map((form) => form + rest).find((form) =>
    actsIn(form).length > 0
  ) ??
    clause;
}
