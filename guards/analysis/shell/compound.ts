/** Evaluates branches, loops, subshells and functions. */
import { isKnown } from "../../shared/text.ts";
import { unroll } from "./loops.ts";
import { withRedirects } from "./redirects.ts";
import { deeper, forked, type Frame, type Invocation, type ShellScope, unknown } from "./state.ts";
import { concatenate, linesOf, literal, settle, SILENT, type Stream, UNKNOWN_STREAM } from "./streams.ts";
import type { Compound, Node } from "./syntax/tree.ts";
import { expandText, expandWords } from "./words/expand.ts";

export async function evaluateCompound(node: Compound, frame: Frame): Promise<Stream> {
  const { scope } = frame;
  scope.succeeded = undefined;
  switch (node.kind) {
    case "subshell":
      return frame.evaluate(node.body, deeper(forked(frame)));
    case "not": {
      const output = await frame.evaluate(node.body, { ...frame, followedBy: ";" });
      if (scope.succeeded !== undefined) scope.succeeded = !scope.succeeded;
      return output;
    }
    case "redirected": {
      const invocation = { ...frame, env: {}, emptying: new Map(), text: node.text };
      return withRedirects(node.redirects, invocation, (inner) => frame.evaluate(node.body, inner));
    }
    case "branches":
      return branches(node.branches, frame);
    case "for": {
      const items = node.words
        ? await expandWords(node.words, frame)
        : scope.variables.get("@") ?? [unknown("$@")];
      return unroll(items, frame, (item) => {
        scope.variables.set(node.name, [item ?? unknown(`$${node.name}`)]);
        return frame.evaluate(node.body, frame);
      });
    }
    case "while":
      return whileLoop(node.condition, node.body, frame);
    case "function":
      scope.functions.set(node.name, node.body);
      return SILENT;
    case "words":
      for (const word of node.words) await expandText(word, { ...frame, followedBy: ";" });
      return SILENT;
  }
}

export async function callFunction([name, ...args]: string[], invocation: Invocation): Promise<Stream> {
  const { variables, functions } = invocation.scope;
  const body = functions.get(name)!;
  const outer = variables.get("@");
  variables.set("@", args);
  // A recursive call would add no new effects and never end, so the function is empty while it runs.
  functions.set(name, { kind: "list", items: [] });
  const output = await invocation.evaluate(body, deeper(invocation));
  functions.set(name, body);
  if (outer) variables.set("@", outer);
  else variables.delete("@");
  return output;
}

async function whileLoop(condition: Node, body: Node, frame: Frame): Promise<Stream> {
  const round = async (line: string | undefined) => {
    const stdin = line === undefined ? UNKNOWN_STREAM : literal(`${line}\n`);
    await frame.evaluate(condition, { ...frame, stdin, followedBy: ";" });
    return frame.evaluate(body, { ...frame, stdin: UNKNOWN_STREAM });
  };
  if (startsWithRead(condition)) return unroll(linesOf((await settle(frame.stdin)).read()), frame, round);
  const output = await round(undefined);
  frame.scope.succeeded = undefined;
  return output === SILENT ? output : { ...UNKNOWN_STREAM, supplied: output.supplied };
}

function startsWithRead(node: Node | undefined): boolean {
  if (node?.kind === "list") return startsWithRead(node.items[0]?.node);
  if (node?.kind === "chain") return startsWithRead(node.nodes[0]);
  const first = node?.kind === "simple" ? node.words[0]?.[0] : undefined;
  return first?.kind === "text" && first.text === "read";
}

async function branches(all: { condition?: Node; body: Node }[], frame: Frame): Promise<Stream> {
  const taken: { scope: ShellScope; output: Stream }[] = [];
  for (const { condition, body } of all) {
    if (condition) await frame.evaluate(condition, { ...frame, followedBy: ";" });
    const holds = condition && frame.scope.succeeded;
    if (holds === false) continue;
    const branch = forked(frame);
    taken.push({ scope: branch.scope, output: await frame.evaluate(body, branch) });
    if (holds) break;
  }
  merge(frame.scope, taken.map(({ scope }) => scope));
  const output = concatenate(taken.map(({ output }) => output));
  // Which branch prints is not known, but any of them may: `supplied` keeps all their text.
  return taken.length <= 1 || output === SILENT ? output : { ...UNKNOWN_STREAM, supplied: output.supplied };
}

/**
 * Merges the end states of the branches into `scope`.
 * A variable or folder on which they disagree becomes unknown.
 */
function merge(scope: ShellScope, ends: ShellScope[]): void {
  const folders = new Set(ends.map(({ cwd }) => cwd).filter((cwd) => cwd !== scope.cwd));
  if (folders.size > 0) scope.cwd = folders.size === 1 ? [...folders][0] : unknown("$PWD");

  const changed = new Map<string, string[]>();
  for (const { variables, exported, functions } of ends) {
    for (const [name, value] of variables) {
      if (value === scope.variables.get(name)) continue;
      const agrees = (changed.get(name) ?? value).join() === value.join();
      changed.set(name, agrees || !value.every(isKnown) ? value : [unknown(`$${name}`)]);
    }
    for (const name of exported) scope.exported.add(name);
    for (const [name, body] of functions) scope.functions.set(name, body);
  }
  for (const [name, value] of changed) scope.variables.set(name, value);
  scope.succeeded = undefined;
}
