/** How each language writes names, calls and branches, where languages differ. */
import type { Language } from "../files/languages.ts";

export interface Grammar {
  /** Global. The characters of one name. */
  name: RegExp;
  /** Sticky. What joins a value to its member, with the space around it. */
  member: RegExp;
  /** Sticky. A member's name, where that is more than a word. */
  memberName?: RegExp;
  /** Global. The `@` before a decorator, or an opening bracket around a list of attributes. */
  decorator?: RegExp;
  /** `assert!(…)`, `vec![…]`. */
  hasMacros?: boolean;
  /** `` sql`…` `` is a call. */
  hasTaggedTemplates?: boolean;
  /** `assert_equal 1, total`. */
  omitsParentheses?: boolean;
  /** `=>` opens an arm of a `match`, not a function. */
  arrowOpensBranch?: boolean;
  /** `skip if slow?`. */
  hasTrailingConditions?: boolean;
  /** A line that ends in `?` or `:` is part of a `?:`. */
  hasTernary?: boolean;
  /** `next` is its word for `continue`. */
  hasNext?: boolean;
  /** A handler stands inside the block that it guards, not after it. */
  nestsHandlers?: boolean;
  /** A second function of the same name silently replaces the first. */
  allowsRedefinition?: boolean;
}

const NAME = /(?<![\w$])[A-Za-z_$][\w$]*/g;
const AT = /@/g;

function member(operator: RegExp): RegExp {
  return new RegExp(`\\s{0,200}(?:${operator.source})\\s{0,200}`, "y");
}

/** Not the dots of a range or a spread. */
const DOT = member(/(?:\?|!{1,2})?(?<!\.)\.(?!\.)/);

export const GRAMMARS: Record<Language, Grammar> = {
  javascript: { name: NAME, member: DOT, decorator: AT, hasTaggedTemplates: true, hasTernary: true },
  python: { name: NAME, member: DOT, decorator: AT, allowsRedefinition: true },
  go: { name: NAME, member: DOT },
  rust: {
    name: NAME,
    member: member(/\??(?<!\.)\.(?!\.)|::/),
    decorator: /#!?\[/g,
    hasMacros: true,
    arrowOpensBranch: true,
  },
  java: { name: NAME, member: DOT, decorator: AT },
  kotlin: { name: NAME, member: DOT, decorator: AT, omitsParentheses: true },
  ruby: {
    name: /(?<![\w$@]|(?<!:):)[A-Za-z_$@]\w*(?:[?!](?!=))?/g,
    member: member(/&?(?<!\.)\.(?!\.)|::/),
    memberName: /\w+(?:[?!](?!=))?/y,
    omitsParentheses: true,
    hasTrailingConditions: true,
    hasNext: true,
    nestsHandlers: true,
    allowsRedefinition: true,
  },
  php: { name: NAME, member: member(/\??->|::|(?<=\w)\\/), decorator: /#\[/g },
  csharp: { name: NAME, member: DOT, decorator: /\[(?<=(?:^[ \t]{0,80}|[\]{};] ?)\[)/gm },
  powershell: {
    name: /(?<![\w$-])[A-Za-z_$]\w*(?:-\w+)*/g,
    member: member(/\.(?!\.)|::/),
    omitsParentheses: true,
  },
};
