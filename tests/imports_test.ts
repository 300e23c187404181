/** Imports point one way, and guards reach the machine only through their context: see docs/architecture.md. */
import { assert, assertEquals } from "@std/assert";
import { parentOf, resolvePath } from "../guards/shared/paths.ts";
import { ROOT } from "./support/run.ts";

const PRODUCT = ["guards", "dispatch", "adapters"];

/** The layers of guards/, lowest first. A file imports only from its own layer and from earlier ones. */
const LAYERS = [
  "shared",
  "contract",
  "guard.ts",
  "analysis/files",
  "analysis/regex",
  "analysis/markers.ts",
  "analysis/source",
  "analysis/tests",
  "analysis/credentials",
  "analysis/settings",
  "analysis/edits",
  "analysis/git",
  "analysis/shell",
  "analysis/tasks.ts",
  "analysis/claims",
  "analysis/effects.ts",
  "analysis/situation",
  "integrity",
  "safety",
  "honesty",
  "agents",
  "rules",
  "nudges",
  "registry.ts",
];

/** Tables that load their entries lazily. An entry may import its table, which is loaded by then. */
const LAZY_TABLES = ["adapters/hosts.ts", "dispatch/services/table.ts"];

const FAMILY = /^guards\/(?!shared\/|analysis\/|contract\/)[^/]+\//;
const RELATIVE_IMPORT = /(?:from |import |(import\(\s*))"(\.[^"]+)"/g;
const EXPORTED_TYPE = /^export (?:type|interface|enum|(?:abstract )?class) (\w+)/gm;

function sourcesIn(folder) {
  return [...Deno.readDirSync(ROOT + folder)].flatMap(({ name, isDirectory }) => {
    const path = `${folder}/${name}`;
    if (isDirectory) return sourcesIn(path);
    return name.endsWith(".ts") ? [{ path, text: Deno.readTextFileSync(ROOT + path) }] : [];
  });
}

/** Every relative import in a folder, those of types and lazy ones included. */
function importsIn(folder) {
  const imports = sourcesIn(folder).flatMap(({ path, text }) =>
    [...text.matchAll(RELATIVE_IMPORT)].map(([, call, name]) => ({
      from: path,
      to: resolvePath(parentOf(`/root/${path}`), name).slice("/root/".length),
      lazy: call !== undefined,
    }))
  );
  assert(imports.length > 0, `no imports were found in ${folder}`);
  return imports;
}

/** Asserts that no file in the folder has an import for which `isForbidden(to, from)` holds. */
function forbid(folder, isForbidden) {
  assertEquals(importsIn(folder).filter(({ from, to }) => isForbidden(to, from)), []);
}

/** The index in LAYERS, or -1. A folder and the file of the same name beside it are one layer. */
function layerOf(path) {
  return LAYERS.map((layer) => `guards/${layer}`)
    .findIndex((layer) => path === layer || path === `${layer}.ts` || path.startsWith(`${layer}/`));
}

/** Cycles as `a → b → a`: at least one from each group of files that import each other. */
function cyclesAmong(imports) {
  const importsOf = Map.groupBy(imports, ({ from }) => from);
  const visited = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" → ")];
    if (visited.has(path)) return [];
    visited.add(path);
    return (importsOf.get(path) ?? []).flatMap(({ to }) => visit(to, [...trail, path]));
  };
  return [...importsOf.keys()].flatMap((path) => visit(path, []));
}

/** A guard stands directly in its family's folder. What lies deeper is a part, which siblings may share. */
function isGuard(path) {
  return FAMILY.test(path) && path.split("/").length === 3;
}

Deno.test("nothing under guards/ imports from outside it", () => {
  forbid("guards", (to) => !to.startsWith("guards/"));
});

Deno.test("every file under guards/ belongs to a layer", () => {
  assertEquals(sourcesIn("guards").map(({ path }) => path).filter((path) => layerOf(path) < 0), []);
});

Deno.test("no layer imports from a later one", () => {
  forbid("guards", (to, from) => layerOf(to) > layerOf(from));
});

Deno.test("no files import each other, except through a lazy table", () => {
  const imports = PRODUCT.flatMap(importsIn).filter(({ from, lazy }) =>
    !(lazy && LAZY_TABLES.includes(from))
  );
  assertEquals(cyclesAmong(imports), []);
});

Deno.test("a cycle is found, and two paths to one file are none", () => {
  const among = (...pairs) => cyclesAmong(pairs.map(([from, to]) => ({ from, to })));
  assertEquals(among("ab", "bc", "cd", "db"), ["b → c → d → b"]);
  assertEquals(among("ab", "ac", "bd", "cd"), []);
});

Deno.test("no two exported types have the same name", () => {
  const types = PRODUCT.flatMap(sourcesIn)
    .flatMap(({ path, text }) => [...text.matchAll(EXPORTED_TYPE)].map(([, name]) => ({ name, path })));
  assertEquals([...Map.groupBy(types, ({ name }) => name).values()].filter(({ length }) => length > 1), []);
});

Deno.test("no guard imports another guard, or a part from another family", () => {
  const familyOf = (path) => FAMILY.exec(path)?.[0];
  forbid(
    "guards",
    (to, from) => familyOf(from) && familyOf(to) && (isGuard(to) || familyOf(to) !== familyOf(from)),
  );
});

Deno.test("adapters import neither dispatch nor a guard", () => {
  forbid("adapters", (to) => to.startsWith("dispatch/") || FAMILY.test(to));
});

Deno.test("under guards/, only paths.ts asks the runtime anything", () => {
  const askers = sourcesIn("guards").filter(({ text }) => /(?<!["`\w])(?:Deno|console)\.[a-z]/.test(text));
  assertEquals(askers.map(({ path }) => path), ["guards/shared/paths.ts"]);
});

Deno.test("only timers.ts starts a timer, so that every wait wakes the deadline", () => {
  const starters = PRODUCT.flatMap(sourcesIn)
    .filter(({ text }) => /\bset(?:Timeout|Interval)\(/.test(text));
  assertEquals(starters.map(({ path }) => path), ["guards/shared/timers.ts"]);
});
