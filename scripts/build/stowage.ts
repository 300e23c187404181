/**
 * Deno 1.41 reads and hashes every embedded module at each start, which costs a hook a tenth of its time. So the
 * chunks are appended to the file that the binary is made from, and the entry reads each one when it is required.
 */
import type { Chunks } from "./bundle.ts";

const ENTRY_CHUNK = "main.js";

/** The bundler's wordy forms, and short ones that cost less to parse. No chunk assigns to an export later on. */
const SHORTER: [RegExp, string][] = [
  [/Promise\.resolve\(\)\.then\(\(\)=>require\((\d+)\)\)\.then\((\w+)=>\2\.([\w$]+)\)/g, '$$import($1,"$3")'],
  [/Promise\.resolve\(\)\.then\(\(\)=>require\((\d+)\)\)/g, "$$import($1)"],
  [
    /Object\.defineProperty\(exports,"([\w$]+)",\{enumerable:!0,get:function\(\)\{return ([\w$]+)\}\}\)/g,
    "exports.$1=$2",
  ],
];

/** Has CommonJS chunks name each other by number, as the entry expects. */
export function link(chunks: Chunks): Chunks {
  const numbers = new Map([...chunks.keys()].map((name, number) => [`require("./${name}")`, number]));
  return new Map([...chunks].map(([name, code]) => {
    const numbered = code.replace(
      /require\("[^"]+"\)/g,
      (call) => numbers.has(call) ? `require(${numbers.get(call)})` : call,
    );
    return [name, SHORTER.reduce((text, [wordy, short]) => text.replace(wordy, short), numbered)];
  }));
}

export class Stowage {
  /** Where each text starts in the file, and where the last one ends. */
  readonly #bounds: number[];

  constructor(private readonly file: string) {
    this.#bounds = [Deno.statSync(file).size];
  }

  /** Appends the text, and gives its number. */
  add(text: string): number {
    Deno.writeTextFileSync(this.file, text, { append: true });
    return this.#bounds.push(Deno.statSync(this.file).size) - 2;
  }

  /**
   * Appends linked chunks, and gives the module that runs them from the file, which by then is at `path`.
   * The `ordinary` ones load without Node's modules being imported first.
   */
  entry(chunks: Chunks, path: string, ordinary: string[] = []): string {
    const names = [...chunks.keys()];
    const [first] = [...chunks.values()].map((code) =>
      this.add(`(function(exports,require,$import,$text){"use strict";${code}\n})`)
    );
    const [origin] = this.#bounds;
    return `const bounds = JSON.parse("[${this.#bounds.map((bound) => bound - origin)}]");
const loaded = Object.create(null);
const file = Deno.openSync(${JSON.stringify(path)});
const text = (function (number) {
  const bytes = new Uint8Array(bounds[number + 1] - bounds[number]);
  file.seekSync(${origin} + bounds[number], Deno.SeekMode.Start);
  for (let done = 0; done < bytes.length;) done += file.readSync(bytes.subarray(done));
  return Deno[Deno.internal].core.decode(bytes);
});
const require = (function (id) {
  if (!loaded[id]) (0, eval)(text(${first} + id))(loaded[id] = Object.create(null), require, importChunk, text);
  return loaded[id];
});
const importChunk = (async function (id, part) {
  await ([${ordinary.map((name) => names.indexOf(name))}].includes(id) || loaded["node:url"] || importNode());
  return part ? require(id)[part] : require(id);
});
async function importNode() {
  loaded["node:path"] = await import("node:path");
  loaded["node:url"] = await import("node:url");
}
require(${names.indexOf(ENTRY_CHUNK)});
`;
  }
}
