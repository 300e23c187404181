/** What flows through pipes and redirects. Nothing is read or computed until somebody needs it. */
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import { once } from "../../shared/memoize.ts";

export interface Stream {
  /** The text. It holds `UNKNOWN` where it cannot be known, so NUL separators are given as line breaks. */
  read(): string;
  /** The text that is written out in the command line, as by `echo` or a heredoc. Needs no file read. */
  supplied: string;
  /** The file that this is a plain copy of. */
  source?: string;
  /** Present on a stream that `deferred` made. Use `settle` instead of calling it. */
  load?(): Promise<Stream>;
}

export const UNKNOWN_STREAM: Stream = { read: () => UNKNOWN, supplied: "" };
export const SILENT: Stream = literal("");

export function literal(text: string): Stream {
  return { read: () => text, supplied: text };
}

/** A stream whose text is computed on the first read. Undefined from `compute` means unknown. */
export function computed(compute: () => string | undefined, supplied = ""): Stream {
  return { read: once(() => compute() ?? UNKNOWN), supplied };
}

/** A stream whose text takes asynchronous work, such as an import. It reads as unknown until passed to `settle`. */
export function deferred(load: () => Promise<Stream>): Stream {
  return { ...UNKNOWN_STREAM, load: once(load) };
}

/** Does a deferred stream's work, and returns a stream that can be read. Any other stream is returned as it is. */
export async function settle(stream: Stream): Promise<Stream> {
  return stream.load ? settle(await stream.load()) : stream;
}

/** The whole text, or undefined when any part of it is unknown. */
export function knownText(stream: Stream): string | undefined {
  const text = stream.read();
  return isKnown(text) ? text : undefined;
}

export function concatenate(all: Stream[]): Stream {
  const streams = all.filter((stream) => stream !== SILENT);
  if (streams.length <= 1) return streams[0] ?? SILENT;
  if (streams.some((stream) => stream.load)) {
    return deferred(async () => concatenate(await Promise.all(streams.map(settle))));
  }
  const supplied = streams.map((stream) => stream.supplied).join("");
  return computed(() => streams.map((stream) => stream.read()).join(""), supplied);
}

/** A text's lines, without their line breaks. */
export function linesOf(text: string): string[] {
  return text === "" ? [] : (text.endsWith("\n") ? text.slice(0, -1) : text).split("\n");
}

export function joinLines(lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${lines.join("\n")}\n`;
}
