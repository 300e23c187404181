/** Runs a parsed sed script over a text. It throws when the script would take too long. */
import { joinLines, linesOf } from "../streams.ts";
import { unescaped } from "./escapes.ts";
import type { Regex, RegexMatch } from "./regex.ts";
import type { Address, SedCommand } from "./sed-script.ts";

/** The budget for jumps and copied text in one run, which ends endless loops. A longer input gets more. */
const WORK = 20_000_000;
const JUMP_COST = 200;

export function runSed(commands: SedCommand[], text: string, quiet: boolean): string {
  const result = joinLines(new Machine(commands, linesOf(text), quiet, WORK + 20 * text.length).run());
  return text === "" || text.endsWith("\n") ? result : result.slice(0, -1);
}

class Machine {
  #output: string[] = [];
  #appended: string[] = [];
  #line = 0;
  #space = "";
  #hold = "";
  #replaced = false;
  #lastPattern?: Regex;
  /** For each range that is open, the line on which it opened. */
  #ranges = new Map<SedCommand, number>();
  #everOpened = new Set<SedCommand>();

  constructor(
    readonly commands: SedCommand[],
    readonly lines: string[],
    readonly quiet: boolean,
    public work: number,
  ) {
    for (const command of commands) {
      if (command.from?.kind === "line" && command.from.first === 0 && command.to) {
        this.#ranges.set(command, 0);
      }
    }
  }

  run(): string[] {
    while (this.#line < this.lines.length) {
      this.#space = this.lines[this.#line++];
      this.#replaced = false;
      const ending = this.#cycle();
      this.#flush(ending === "print" || ending === "quit");
      if (ending === "quit" || ending === "abort") break;
    }
    return this.#output;
  }

  #flush(prints: boolean): void {
    if (prints && !this.quiet) this.#print(this.#space);
    for (const text of this.#appended.splice(0)) this.#print(text);
  }

  #print(text: string): void {
    this.#spend(text.length);
    this.#output.push(text);
  }

  #spend(cost: number): void {
    this.work -= cost;
    if (this.work < 0) throw new RangeError("the script takes too long");
  }

  #cycle(): "print" | "delete" | "quit" | "abort" {
    for (let at = 0; at < this.commands.length; at++) {
      const command = this.commands[at];
      const { name, text } = command;
      this.#spend(1);
      if (this.#selects(command) === command.negated) at = command.end ?? at;
      else if (name === "d") return "delete";
      else if (name === "q") return "quit";
      else if (name === "Q") return "abort";
      else if (name === "c") {
        if (command.negated || !this.#ranges.has(command)) this.#print(text);
        return "delete";
      } else if (name === "n" || name === "N") {
        if (this.#line === this.lines.length) return "quit";
        this.#flush(name === "n");
        this.#space = (name === "N" ? `${this.#space}\n` : "") + this.lines[this.#line++];
      } else if (name === "D") {
        if (!this.#space.includes("\n")) return "delete";
        this.#space = this.#space.slice(this.#space.indexOf("\n") + 1);
        this.#spend(JUMP_COST);
        at = -1;
      } else if ("btT".includes(name)) {
        const jumps = name === "b" || this.#replaced === (name === "t");
        if (name !== "b") this.#replaced = false;
        if (jumps) at = this.#labelled(text);
      } else this.#edit(command);
    }
    return "print";
  }

  #labelled(label: string): number {
    this.#spend(JUMP_COST);
    const at = label === ""
      ? this.commands.length
      : this.commands.findIndex(({ name, text }) => name === ":" && text === label);
    if (at < 0) throw new SyntaxError("no such label");
    return at;
  }

  #edit(command: SedCommand): void {
    const { name, text, flags } = command;
    if (name === "s") this.#substitute(command);
    else if (name === "y") {
      this.#space = this.#space.replace(/[^]/g, (letter) => text[flags.indexOf(letter)] ?? letter);
    } else if (name === "a") this.#appended.push(text);
    else if (name === "i") this.#print(text);
    else if (name === "p") this.#print(this.#space);
    else if (name === "P") this.#print(this.#space.split("\n", 1)[0]);
    else if (name === "=") this.#print(String(this.#line));
    else if (name === "g") this.#space = this.#hold;
    else if (name === "G") this.#space += `\n${this.#hold}`;
    else if (name === "h") this.#hold = this.#space;
    else if (name === "H") this.#hold += `\n${this.#space}`;
    else if (name === "x") [this.#space, this.#hold] = [this.#hold, this.#space];
    if ("syGP".includes(name)) this.#spend(this.#space.length);
  }

  #substitute({ pattern, text, flags }: SedCommand): void {
    const first = Number(/\d+/.exec(flags)?.[0] ?? 1);
    let replaced = false;
    this.#space = this.#use(pattern).replace(this.#space, (match, count) => {
      if (count < first || count > first && !flags.includes("g")) return undefined;
      replaced = true;
      return fillIn(text, match);
    });
    this.#replaced ||= replaced;
    if (replaced && flags.includes("p")) this.#print(this.#space);
  }

  #selects(command: SedCommand): boolean {
    const { from, to } = command;
    if (!from || !to) return !from || this.#matches(from);
    const opened = this.#ranges.get(command);
    const startsAt = from.kind === "line" && !from.step ? from.first : undefined;
    // `n` and `N` can step over the numbered line on which a range would open or close.
    const overdue = startsAt !== undefined && this.#line > startsAt && !this.#everOpened.has(command);
    if (opened === undefined && !overdue && !this.#matches(from)) return false;
    this.#everOpened.add(command);
    let lastLine: number | undefined;
    if (to.kind === "line") lastLine = to.first;
    if (to.kind === "more") lastLine = (opened ?? this.#line) + to.lines;
    const closes = lastLine !== undefined
      ? this.#line >= lastLine
      : (opened !== undefined || to.kind === "last") && this.#matches(to);
    if (closes) this.#ranges.delete(command);
    else this.#ranges.set(command, opened ?? this.#line);
    return to.kind !== "line" || this.#line <= to.first || opened === undefined && !overdue;
  }

  #matches(address: Address): boolean {
    if (address.kind === "pattern") {
      this.#spend(this.#space.length);
      return this.#use(address.pattern).find(this.#space) !== undefined;
    }
    if (address.kind !== "line") return this.#line === this.lines.length;
    const { first, step } = address;
    return step ? this.#line >= first && (this.#line - first) % step === 0 : this.#line === first;
  }

  #use(pattern: Regex | undefined): Regex {
    this.#lastPattern = pattern ?? this.#lastPattern;
    if (!this.#lastPattern) throw new SyntaxError("no previous pattern");
    return this.#lastPattern;
  }
}

function fillIn(replacement: string, { groups }: RegexMatch): string {
  return replacement.replace(/&|\\([^])/g, (_, escaped = "0") => {
    if (/[ULulEx]/.test(escaped)) throw new SyntaxError("case conversion is not followed");
    return /\d/.test(escaped) ? groups[Number(escaped)] ?? "" : unescaped(escaped);
  });
}
