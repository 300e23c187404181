/** Compiles the expression of `find` into a test of one file. */
import type { FileInfo } from "../../../guard.ts";
import { baseName } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { DAY, MINUTE } from "../../../shared/time.ts";
import { attempt, lookUp } from "../../../shared/values.ts";
import { Regex } from "../editing/regex.ts";
import { deeper, type Frame, pathOf } from "../state.ts";
import { wildcardMatcher } from "../words/wildcards.ts";

export interface FindCandidate {
  /** As find would print it. */
  word: string;
  kind: FileInfo["kind"];
  pruned?: boolean;
}

export interface FindAction {
  /** Without its dash: `delete`, `exec`, `print`… */
  name: string;
  /** The command of `-exec`. */
  words: string[];
  /** One command gets all the files. */
  batched: boolean;
  /** The files that reach this action. */
  files: string[];
}

/** Undefined means that it cannot be known. The file is then assumed to reach the actions that follow. */
type Test = (file: FindCandidate) => boolean | undefined;

const TYPES: Record<string, string> = { file: "f", folder: "d", link: "l" };
const UNITS: Record<string, number> = { c: 1, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };
const WITH_OPERAND =
  /^-(?:[ac](?:time|min|newer)|newer\w*|user|group|[ug]id|perm|links|inum|samefile|fstype|i?lname|xtype|regextype|fprint0?|fls)$/;
const NO_TEST = /^-(?:depth|d|xdev|mount|follow|noleaf|daystart|true|(?:no)?warn|ignore_readdir_race)$/;

/**
 * `-name "*.log" -delete` gives one action, `delete`.
 * Calling `test` on `a.log` adds it to that action's `files`.
 */
export class Expression {
  readonly actions: FindAction[] = [];
  readonly test: Test;
  minDepth = 0;
  maxDepth = Infinity;
  /** Whether anything but `-type f` narrows the search. */
  selective = false;
  /** The first `-name` pattern. */
  name?: string;
  #next = 0;

  constructor(readonly words: string[], readonly frame: Frame, readonly extended: boolean) {
    const test = this.#either(frame);
    this.test = this.actions.length > 0 ? test : both([test, this.#action("print")]);
  }

  #either(frame: Frame): Test {
    const choices = [this.#all(frame)];
    while (/^(?:-or?|,)$/.test(this.words[this.#next] ?? "") && ++this.#next) choices.push(this.#all(frame));
    return not(both(choices.map(not)));
  }

  #all(frame: Frame): Test {
    const tests: Test[] = [];
    while (!/^(?:-or?|,|\))$/.test(this.words[this.#next] ?? ")")) tests.push(this.#primary(frame));
    return both(tests);
  }

  #primary(frame: Frame): Test {
    const word = this.words[this.#next++] ?? "";
    const operand = () => this.words[this.#next++] ?? "";
    if (word === "!" || word === "-not") return not(this.#primary(deeper(frame)));
    if (word === "(") {
      const inner = this.#either(deeper(frame));
      this.#next++;
      return inner;
    }
    if (/^-(?:delete|print0?|printf|ls|exec|execdir|ok|okdir)$/.test(word)) {
      return this.#action(word.slice(1));
    }
    if (word === "-prune") return (file) => file.pruned = true;
    if (word === "-mindepth") this.minDepth = Number(operand()) || 0;
    if (word === "-maxdepth") this.maxDepth = Number(operand());
    if (/^-(?:a|and|m..depth)$/.test(word) || NO_TEST.test(word)) return () => true;

    this.selective ||= word !== "-type" || this.words[this.#next] !== "f";
    if (word === "-false") return () => false;
    if (word === "-empty") return (file) => this.#isEmpty(file);
    if (WITH_OPERAND.test(word)) operand();
    return /^-(?:i?(?:name|path|wholename|regex)|type|size|m(?:time|min))$/.test(word)
      ? this.#comparison(word.slice(1), operand())
      : () => undefined;
  }

  #comparison(name: string, operand: string): Test {
    if (!isKnown(operand)) return () => undefined;
    if (name === "type") return ({ kind }) => operand.includes(TYPES[kind] ?? "?");
    if (name.endsWith("regex")) {
      const syntax = this.extended || this.words.includes("-regextype") ? "extended" : "basic";
      const source = syntax === "basic"
        ? `^\\(${operand.replace(/(?<!\\)[+?]/g, "\\$&")}\\)$`
        : `^(${operand})$`;
      const regex = attempt(() => new Regex(source, syntax, name === "iregex" ? "i" : ""));
      return ({ word }) => regex && attempt(() => regex.find(word) !== undefined);
    }
    if (/name|path/.test(name)) {
      const byName = /^i?name$/.test(name);
      if (byName) this.name ??= operand;
      const fold = (text: string) => name.startsWith("i") ? text.toLowerCase() : text;
      const matches = wildcardMatcher(fold(operand));
      return ({ word }) => matches(fold(byName ? baseName(word.replace(/(?<=.)\/$/, "")) : word));
    }
    const [, sign, amount, unit] = /^([-+]?)(\d+)(\w?)$/.exec(operand) ?? [];
    return (file) => {
      const info = this.#stat(file);
      if (!info || !amount) return undefined;
      const age = this.frame.analysis.world.now() - info.modified;
      const elapsed = name === "mmin" ? Math.ceil(age / MINUTE) : Math.floor(age / DAY);
      const actual = name === "size" ? Math.ceil(info.size / (lookUp(UNITS, unit) ?? 512)) : elapsed;
      return Math.sign(actual - Number(amount)) === (sign === "" ? 0 : Number(`${sign}1`));
    };
  }

  #action(name: string): Test {
    const action: FindAction = { name, words: [], batched: false, files: [] };
    this.actions.push(action);
    if (name === "printf") action.words.push(this.words[this.#next++] ?? "");
    const runs = /^(?:exec|ok)/.test(name);
    while (runs && this.#next < this.words.length) {
      const word = this.words[this.#next++];
      action.batched = word === "+" && action.words.at(-1) === "{}";
      if (word === ";" || action.batched) break;
      action.words.push(word);
    }
    return ({ word }) => {
      action.files.push(word);
      return runs && !action.batched ? undefined : true;
    };
  }

  #isEmpty(file: FindCandidate): boolean {
    if (file.kind !== "folder") return this.#stat(file)?.size === 0;
    return this.frame.analysis.disk.list(pathOf(this.frame, file.word)).length === 0;
  }

  #stat({ word }: FindCandidate): FileInfo | undefined {
    return this.frame.analysis.world.files.stat(pathOf(this.frame, word));
  }
}

function not(test: Test): Test {
  return (file) => {
    const result = test(file);
    return result === undefined ? undefined : !result;
  };
}

function both(tests: Test[]): Test {
  return (file) => {
    let result: true | undefined = true;
    for (const test of tests) {
      const own = test(file);
      if (own === false) return false;
      result &&= own;
    }
    return result;
  };
}
