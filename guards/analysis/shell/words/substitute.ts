/** Puts values in place of a word's variables and substitutions, and splits the result into fields. */
import type { Channel } from "../../../guard.ts";
import { isKnown, UNKNOWN } from "../../../shared/text.ts";
import { deeper, forked, type Frame, unknown } from "../state.ts";
import { settle, UNKNOWN_STREAM } from "../streams.ts";
import type { Word, WordPart } from "../syntax/tree.ts";
import type { Piece } from "./field.ts";
import { expandParameter } from "./parameters.ts";
import { expandTilde } from "./tilde.ts";

/** With `v="a b"`, `x$v` gives the fields `xa` and `b`. Without `split`, or in quotes, it stays one field. */
export async function substitute(word: Word, frame: Frame, split: boolean): Promise<Piece[][]> {
  const fields: Piece[][] = [[]];
  for (const part of word) {
    if (part.kind === "text") {
      fields.at(-1)!.push(part);
      continue;
    }
    const quoted = !("quoted" in part) || part.quoted;
    const values = await valuesOf(part, frame);
    const texts = quoted || !split ? values : values.flatMap((value) => splitFields(value, frame));
    const kilobytes = Math.floor(texts.reduce((sum, { length }) => sum + length, 0) / 1024);
    frame.analysis.disk.spend(Math.max(texts.length - 1, 0) + kilobytes);
    texts.forEach((text, index) => {
      if (index > 0) fields.push([]);
      if (quoted || text !== "") fields.at(-1)!.push({ text, quoted: quoted || !isKnown(text) });
    });
  }
  return fields.filter((field) => field.length > 0);
}

async function valuesOf(part: Exclude<WordPart, { kind: "text" }>, frame: Frame): Promise<string[]> {
  switch (part.kind) {
    case "parameter":
      return expandParameter(part, frame, (operand) => substitute(expandTilde(operand, frame), frame, false));
    case "substitution": {
      const output: Channel = { kind: "substitution", placeholder: unknown(part.source) };
      const text = (await settle(await frame.evaluate(part.body, deeper({ ...forked(frame), output }))))
        .read();
      let end = text.length;
      while (text[end - 1] === "\n") end--;
      // The output of an unknown program is a placeholder with no source text, so it gets this substitution's.
      const opaque = text.startsWith(UNKNOWN) && /[^$`*]/.test(text[1] ?? " ");
      // A listing that is empty now may not be once an earlier program has run.
      const stale = end === 0 && frame.analysis.ranUnknown;
      return [opaque || stale ? unknown(part.source) : text.slice(0, end)];
    }
    case "process": {
      const { pipes } = frame.analysis;
      const path = `/dev/fd/${63 + pipes.size}`;
      // The name is taken first, since the body may hold a `<(…)` of its own.
      pipes.set(path, UNKNOWN_STREAM);
      pipes.set(
        path,
        await frame.evaluate(part.body, deeper({ ...forked(frame), output: { kind: "file", path } })),
      );
      return [path];
    }
    case "opaque":
      await substitute(part.inner, frame, false);
      return [unknown(part.source)];
  }
}

/** The source text behind an unknown part may hold spaces, so from there on only line breaks split. */
function splitFields(value: string, { scope }: Frame): string[] {
  const separators = scope.variables.get("IFS")?.[0] ?? " \t\n";
  if (separators === "") return [value];
  const pattern = new RegExp(`[${separators.replace(/[\\\]^-]/g, "\\$&")}]+`);
  if (isKnown(value)) return value.split(pattern);
  return value.split("\n").flatMap((line) => {
    const at = isKnown(line) ? line.length : line.indexOf(UNKNOWN);
    const fields = line.slice(0, at).split(pattern);
    return [...fields.slice(0, -1), fields.at(-1) + line.slice(at)];
  });
}
