/** Applies a command's redirects around it. */
import { recordBareRedirect } from "./command.ts";
import { isFileName, openFile, writeFile } from "./files.ts";
import { type Invocation, pathOf } from "./state.ts";
import { literal, settle, SILENT, type Stream, UNKNOWN_STREAM } from "./streams.ts";
import type { Redirect } from "./syntax/tree.ts";
import { expandText, expandWords } from "./words/expand.ts";

interface Target {
  word: string;
  append: boolean;
  /** Whether it is standard output that goes there. */
  stdout: boolean;
}

interface Redirection {
  /** The invocation, with its input and output redirected. */
  inner: Invocation;
  targets: Target[];
  /** Standard output is redirected, so the next command of a pipeline gets none. */
  diverted: boolean;
}

/**
 * Runs `work` with its input redirected, and records the files written.
 * Returns the output that is not redirected.
 */
export async function withRedirects(
  redirects: Redirect[],
  invocation: Invocation,
  work: (redirected: Invocation) => Promise<Stream>,
): Promise<Stream> {
  if (redirects.length === 0) return work(invocation);
  const { disk, effects } = invocation.analysis;
  const { inner, targets, diverted } = await readRedirects(redirects, invocation);

  // The shell empties a file before the command starts, so `sort x > x` leaves nothing.
  const replaced = targets.filter(({ append }) => !append);
  const emptied = replaced.map(({ word }) => disk.real(pathOf(invocation, word)));
  const start = { ...invocation, scope: { ...invocation.scope } };
  const firstEffect = effects.length;
  for (const path of emptied) disk.truncated.add(path);
  if (emptied.includes(inner.stdin.source ?? "")) inner.stdin = SILENT;
  const printed = await work(inner);
  const output = targets.some(({ stdout }) => stdout) ? await settle(printed) : printed;
  for (const path of emptied) disk.truncated.delete(path);

  if (targets.length > 0) {
    const command = effects.slice(firstEffect).find((effect) => effect.kind === "command") ??
      recordBareRedirect(inner);
    for (const { word, append, stdout } of targets) {
      const content = stdout ? output : UNKNOWN_STREAM;
      writeFile({ ...start, command }, word, append ? "append" : "overwrite", content);
    }
  }
  return diverted ? SILENT : output;
}

async function readRedirects(redirects: Redirect[], invocation: Invocation): Promise<Redirection> {
  const { disk } = invocation.analysis;
  const inner = { ...invocation };
  const targets: Target[] = [];
  let diverted = false;

  for (const { operator, descriptor, target } of redirects) {
    if (operator === "<<" || operator === "<<<") {
      inner.stdin = literal(await expandText(target, invocation) + (operator === "<<<" ? "\n" : ""));
      continue;
    }
    const stdout = (descriptor ?? 1) === 1;
    for (const word of await expandWords([target], invocation)) {
      if (operator === "<&") continue;
      if (operator.startsWith("<")) {
        inner.stdin = openFile(invocation, word);
        inner.inputs = [...inner.inputs, disk.real(pathOf(invocation, word))];
        continue;
      }
      diverted ||= stdout && word !== "/dev/stdout";
      const copiesDescriptor = operator === ">&" && /^(?:\d+-?|-)$/.test(word);
      if (stdout && !/^\/dev\/(?:stdout|stderr|tty)$/.test(word) && word !== "1") {
        const isStderr = copiesDescriptor && word === "2";
        inner.output = isStderr
          ? { kind: "agent" }
          : { kind: "file", path: disk.real(pathOf(invocation, word)) };
      }
      if (!copiesDescriptor && isFileName(invocation, word)) {
        targets.push({ word, append: operator.endsWith(">>"), stdout });
      }
    }
  }
  return { inner, targets, diverted };
}
