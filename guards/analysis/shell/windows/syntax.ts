/**
 * Reads PowerShell into statements of terms. Keywords and operators are terms like any other, so `if (a) { b }`
 * is three of them, and text that is not valid still gives whatever commands it holds.
 */
import { LIMITS } from "../../../shared/limits.ts";
import { lookUp } from "../../../shared/values.ts";
import { tooDeep } from "../state.ts";
import { Cursor } from "../syntax/cursor.ts";

export interface PowerShellStatement {
  /** The variable that gets the result. */
  assigns?: string;
  stages: PipelineStage[];
  followedBy: "&&" | "||" | ";";
}

export interface PipelineStage {
  terms: Term[];
  redirects: { target: Term; append: boolean; stdout: boolean }[];
  text: string;
}

export interface Term {
  parts: PowerShellPart[];
  /** The term's text, when it is one unquoted word. */
  bare?: string;
  /** A comma joins it to the next term. */
  listed: boolean;
}

export type PowerShellPart =
  | { kind: "text"; text: string }
  | { kind: "variable" | "type"; name: string }
  /** `( )`, `$( )` and `@( )` are groups, `{ }` is a block, and `@{ }` a table. */
  | { kind: "group" | "block" | "table"; body: PowerShellStatement[]; source: string }
  /** `.Name`, or with `args` a method call. It applies to the parts before it. */
  | { kind: "member"; name: string; args?: PowerShellStatement[] };

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "0": "" };
const VARIABLE = /\$(?:\{([^{}]*)\}|((?:\w+:)?\w+|\?))/y;

/** `ls *.log | rm -Force` gives one statement of two stages, with the terms `ls`, `*.log` and `rm`, `-Force`. */
export function parsePowerShell(source: string): { body: PowerShellStatement[]; comments: string[] } {
  const reader = new Reader(source.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'));
  return { body: reader.statements(false), comments: reader.comments };
}

class Reader extends Cursor {
  readonly comments: string[] = [];
  #depth = 0;

  /** The text up to a closing mark, or to the end when that never comes. */
  until(closer: string): string {
    const found = this.source.indexOf(closer, this.at);
    const text = this.source.slice(this.at, found < 0 ? undefined : found);
    this.at += text.length + closer.length;
    return text;
  }

  skip(blanks = /[^\S\n]+|`\n/y): void {
    for (;;) {
      if (this.take(/<#/y)) this.comments.push(this.until("#>"));
      else if (this.take(/#/y)) this.comments.push(this.take(/[^\n]*/y)![0]);
      else if (!this.take(blanks)) return;
    }
  }

  /** Any closing bracket ends a nested list. At the top, a stray one is stepped over. */
  statements(nested = true): PowerShellStatement[] {
    if (++this.#depth > LIMITS.nesting) throw tooDeep();
    const statements: PowerShellStatement[] = [];
    for (this.skip(/[\s;]+/y); this.at < this.source.length; this.skip(/[\s;]+/y)) {
      const stray = this.take(/[)}]/y);
      if (stray && nested) break;
      if (stray) continue;
      const assigns = this.take(/(?:\[[\w.[\]]{1,80}\] ?)?\$((?:\w+:)?\w+)[ \t]*=\s*/y)?.[1];
      const stages = [this.stage()];
      while (this.take(/\|(?!\|)\s*/y)) stages.push(this.stage());
      statements.push({ assigns, stages, followedBy: this.take(/&&|\|\|/y)?.[0] as "&&" | "||" ?? ";" });
    }
    this.#depth--;
    return statements;
  }

  stage(): PipelineStage {
    this.skip();
    const start = this.at;
    const stage: PipelineStage = { terms: [], redirects: [], text: "" };
    for (; this.at < this.source.length && !this.take(/(?=[\n;|)}]|&&)/y); this.skip()) {
      const redirect = this.take(/([\d*]?)(>>?)(&\d)?[ \t]*/y);
      if (!redirect) stage.terms.push(this.term());
      else if (!redirect[3]) {
        stage.redirects.push({
          target: this.term(),
          append: redirect[2] === ">>",
          stdout: /^[1*]?$/.test(redirect[1]),
        });
      }
      stage.text = this.source.slice(start, this.at);
    }
    return stage;
  }

  term(): Term {
    const start = this.at;
    const parts: PowerShellPart[] = [];
    for (let piece; (piece = this.piece(parts));) for (const part of piece) parts.push(part);
    const text = this.source.slice(start, this.at);
    const bare = parts.length === 1 && parts[0].kind === "text" && parts[0].text === text ? text : undefined;
    return { parts, bare, listed: this.take(/[ \t]*,\s*/y) !== null };
  }

  /** The next parts of a term, or undefined at its end. */
  piece(before: PowerShellPart[]): PowerShellPart[] | undefined {
    const last = before.at(-1);
    const quoted = /['"]/.test(this.source[this.at - 1] ?? "");
    const member = last && (last.kind !== "text" || quoted) && this.take(/(?:\.|::)(\w+)(\()?/y);
    if (member) return [{ kind: "member", name: member[1], args: member[2] ? this.statements() : undefined }];
    if (last?.kind === "block" || last?.kind === "text" && /^(?:&|-\w+:)$/.test(last.text) && !quoted) {
      return undefined;
    }
    if (!last) {
      const type = this.take(/\[([\w.]{1,80})\](?=::|[$(["'])/y);
      if (type) return [{ kind: "type", name: type[1] }];
      const opener = this.take(/@?[({]/y)?.[0];
      if (opener?.endsWith("(")) return [this.nested("group")];
      if (opener) return [this.nested(opener === "{" ? "block" : "table")];
      if (this.take(/@'[ \t]*\n/y)) return [{ kind: "text", text: this.until("\n'@") }];
      if (this.take(/@"[ \t]*\n/y)) return this.expandable(/\n"@/y);
      const call = this.take(/&|-\w+:(?=[$"'(])/y);
      if (call) return [{ kind: "text", text: call[0] }];
    }
    if (this.take(/'/y)) {
      let text = this.until("'");
      while (this.take(/'/y)) text += `'${this.until("'")}`;
      return [{ kind: "text", text }];
    }
    if (this.take(/"/y)) return this.expandable(/"(?!")/y);
    const dollar = this.dollar();
    if (dollar) return [dollar];
    const word = this.take(/[^\s;|&(){},'"`$>]+|\$|`([^\n]|$)/y);
    return word ? [{ kind: "text", text: word[1] ?? word[0] }] : undefined;
  }

  nested(kind: "group" | "block" | "table"): PowerShellPart {
    const start = this.at;
    const body = this.statements();
    return { kind, body, source: this.source.slice(start, this.at - 1) };
  }

  dollar(): PowerShellPart | undefined {
    if (this.take(/\$\(/y)) return this.nested("group");
    const variable = this.take(VARIABLE);
    return variable ? { kind: "variable", name: variable[1] ?? variable[2] } : undefined;
  }

  /** The inside of a double-quoted string or here-string. */
  expandable(closer: RegExp): PowerShellPart[] {
    const parts: PowerShellPart[] = [];
    let text = "";
    const inLine = !closer.source.includes("@");
    while (this.at < this.source.length && !this.take(closer)) {
      const dollar = this.dollar();
      if (dollar) {
        parts.push({ kind: "text", text }, dollar);
        text = "";
      } else if (inLine && this.take(/""/y)) text += '"';
      else {
        const [whole, escaped] = this.take(/`([^])|[^`$"\n]+|[^]/y)!;
        text += escaped === undefined ? whole : lookUp(ESCAPES, escaped) ?? escaped;
      }
    }
    return [...parts, { kind: "text", text }];
  }
}
