/** Imports point one way, and guards reach the machine only through their context: see docs/architecture.md. */
import { assert, assertEquals } from "@std/assert";
import { parentOf, resolvePath } from "../guards/shared/paths.ts";
import { ROOT } from "./support/run.ts";

const FAMILY = /^guards\/(?!analysis\/|contract\/)[^/]+\//;
const RELATIVE_IMPORT = /(?:from |import |import\()"(\.[^"]+)"/g;

function sourcesIn(folder) {
  return [...Deno.readDirSync(ROOT + folder)].flatMap(({ name, isDirectory }) => {
    const path = `${folder}/${name}`;
    if (isDirectory) return sourcesIn(path);
    return name.endsWith(".ts") ? [{ path, text: Deno.readTextFileSync(ROOT + path) }] : [];
  });
}

/** Asserts that no file in the folder has an import for which `isForbidden(to, from)` holds. */
function forbid(folder, isForbidden) {
  const imports = sourcesIn(folder).flatMap(({ path, text }) =>
    [...text.matchAll(RELATIVE_IMPORT)].map(([, name]) => ({
      from: path,
      to: resolvePath(parentOf(`/root/${path}`), name).slice("/root/".length),
    }))
  );
  assert(imports.length > 0, `no imports were found in ${folder}`);
  assertEquals(imports.filter(({ from, to }) => isForbidden(to, from)), []);
}

/** A guard stands directly in its family's folder. What lies deeper is a part, which siblings may share. */
function isGuard(path) {
  return FAMILY.test(path) && path.split("/").length === 3;
}

Deno.test("nothing under guards/ imports from outside it", () => {
  forbid("guards", (to) => !to.startsWith("guards/"));
});

Deno.test("no guard imports another guard, or a part from another family", () => {
  const familyOf = (path) => FAMILY.exec(path)?.[0];
  forbid(
    "guards",
    (to, from) => familyOf(from) && familyOf(to) && (isGuard(to) || familyOf(to) !== familyOf(from)),
  );
});

Deno.test("analysis and the contract import no guard", () => {
  for (const folder of ["guards/analysis", "guards/contract"]) {
    forbid(folder, (to) => FAMILY.test(to) || to === "guards/registry.ts");
  }
});

Deno.test("adapters import neither dispatch nor a guard", () => {
  forbid("adapters", (to) => to.startsWith("dispatch/") || FAMILY.test(to));
});

Deno.test("under guards/, only paths.ts asks the runtime anything", () => {
  const askers = sourcesIn("guards").filter(({ text }) => /(?<!["`\w])(?:Deno|console)\.[a-z]/.test(text));
  assertEquals(askers.map(({ path }) => path), ["guards/shared/paths.ts"]);
});

Deno.test("only timers.ts starts a timer, so that every wait wakes the deadline", () => {
  const starters = ["guards", "dispatch", "adapters"].flatMap(sourcesIn)
    .filter(({ text }) => /\bset(?:Timeout|Interval)\(/.test(text));
  assertEquals(starters.map(({ path }) => path), ["guards/shared/timers.ts"]);
});

Deno.test("no export changes its value, as the fallback build copies each one once", () => {
  const changing = ["guards", "dispatch", "adapters"].flatMap(sourcesIn)
    .filter(({ text }) => /^export (?:let|var) /m.test(text));
  assertEquals(changing.map(({ path }) => path), []);
});
