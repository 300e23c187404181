/** Walks a script in the order it would run. Every branch is taken unless it is certain not to be. */
import type { Channel } from "../../guard.ts";
import { recordBareRedirect } from "./command.ts";
import { invoke } from "./invoke.ts";
import { withRedirects } from "./redirects.ts";
import { forked, type Frame, type Invocation } from "./state.ts";
import { concatenate, SILENT, type Stream } from "./streams.ts";
import { parsePlain } from "./syntax/plain.ts";
import type { Assignment, Node, Simple } from "./syntax/tree.ts";
import { expandText, expandWords } from "./words/expand.ts";

type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

/** Parses and evaluates a script: records its effects in `frame.analysis`, and returns what it would print. */
export async function evaluateText(text: string, frame: Frame): Promise<Stream> {
  const { body, comments } = parsePlain(text) ?? (await import("./syntax/full.ts")).parseFull(text);
  for (const comment of comments) frame.analysis.script.comments.push(comment);
  return evaluate(body, frame);
}

export async function evaluate(node: Node, frame: Frame): Promise<Stream> {
  switch (node.kind) {
    case "simple":
      return simple(node, frame);
    case "list":
      return list(node, frame);
    case "chain":
      return chain(node, frame);
    case "pipeline":
      return pipeline(node, frame);
    default:
      return (await import("./compound.ts")).evaluateCompound(node, frame);
  }
}

async function list({ items }: NodeOf<"list">, frame: Frame): Promise<Stream> {
  const outputs: Stream[] = [];
  for (const [index, { node, background }] of items.entries()) {
    const followedBy = index < items.length - 1 ? ";" : frame.followedBy;
    const place: Frame = background ? { ...forked(frame), followedBy: "&" } : { ...frame, followedBy };
    outputs.push(await evaluate(node, place));
  }
  return concatenate(outputs);
}

async function chain({ nodes, operators }: NodeOf<"chain">, frame: Frame): Promise<Stream> {
  const { scope } = frame;
  const outputs: Stream[] = [];
  for (const [index, node] of nodes.entries()) {
    const inDoubt = index > 0 && scope.succeeded === undefined;
    const needsSuccess = operators[index - 1] === "&&";
    if (index > 0 && !inDoubt && scope.succeeded !== needsSuccess) continue;
    outputs.push(await evaluate(node, { ...frame, followedBy: operators[index] ?? frame.followedBy }));
    if (inDoubt) scope.succeeded = undefined;
  }
  // What follows `||` prints instead of what precedes it, and only after a failure.
  return operators[0] === "||" && outputs[0] !== SILENT ? outputs[0] : concatenate(outputs);
}

async function pipeline({ stages }: NodeOf<"pipeline">, frame: Frame): Promise<Stream> {
  let { stdin, inputs, pipe } = frame;
  for (const [index, stage] of stages.entries()) {
    const isLast = index === stages.length - 1;
    const output: Channel = isLast ? frame.output : { kind: "pipe" };
    const followedBy = isLast ? frame.followedBy : "|";
    stdin = await evaluate(stage, { ...forked(frame), stdin, inputs, pipe, output, followedBy });
    pipe = output;
    inputs = [];
  }
  frame.scope.succeeded = undefined;
  return stdin;
}

async function simple(node: Simple, frame: Frame): Promise<Stream> {
  const { scope, analysis } = frame;
  analysis.disk.spend(1);
  const emptying = new Map<string, string>();
  const words = await expandWords(node.words, frame, emptying);

  const target = words.length > 0 && node.assignments.length > 0 ? forked(frame) : frame;
  for (const assignment of node.assignments) {
    await assign(assignment, words.length > 0 ? { ...target, followedBy: ";" } : target);
    if (words.length > 0 || assignment.name in analysis.world.env) target.scope.exported.add(assignment.name);
  }
  const { exported, variables } = target.scope;
  const env = Object.fromEntries(
    [...exported].flatMap((name) => variables.has(name) ? [[name, variables.get(name)![0] ?? ""]] : []),
  );

  for (const declaration of node.declarations) {
    await assign(declaration, { ...frame, followedBy: ";" });
    words.push(`${declaration.name}=${scope.variables.get(declaration.name)?.join(" ")}`);
  }
  scope.succeeded = undefined;
  const invocation: Invocation = { ...frame, env, emptying, text: node.text };
  return withRedirects(node.redirects, invocation, async (redirected) => {
    if (words.length === 0) {
      if (node.redirects[0]?.operator !== "<") return SILENT;
      // `$(< file)` is a short way to say `$(cat file)`.
      recordBareRedirect(redirected);
      return redirected.stdin;
    }
    if (!scope.functions.has(words[0])) return invoke(words, redirected);
    return (await import("./compound.ts")).callFunction(words, redirected);
  });
}

async function assign({ name, values, array, append }: Assignment, frame: Frame): Promise<void> {
  const { variables } = frame.scope;
  const added = array ? await expandWords(values, frame) : [await expandText(values[0], frame)];
  const old = append ? variables.get(name) ?? [] : [];
  variables.set(name, array ? [...old, ...added] : [(old[0] ?? "") + added[0]]);
}
