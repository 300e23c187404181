import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import { groupByCalls } from "../scripts/build/chunks.ts";
import { ROOT } from "../scripts/build/shell.ts";

const id = (path) => Deno.realPathSync(join(ROOT, path));

Deno.test("a module shares a chunk with those that the same ordinary calls need", () => {
  const imports = {
    "dispatch/main.ts": ["guards/registry.ts"],
    "guards/safety/git-safety.ts": ["guards/shared/getopt.ts", "guards/shared/collections.ts"],
    "guards/safety/secrets.ts": ["guards/shared/collections.ts"],
  };
  const expected = {
    "guards/registry.ts": "read-command-edit",
    "guards/safety/secret-exposure.ts": "read-command",
    "guards/safety/git-safety.ts": "command",
    "guards/shared/getopt.ts": "command",
    "guards/safety/secrets.ts": "edit",
    "guards/shared/collections.ts": "command-edit",
    "guards/honesty/claims.ts": "stop",
    // Off by default, and waiting for options.
    "guards/safety/git-stash.ts": null,
    "guards/rules/command-rules.ts": null,
  };
  const guards = Object.keys(expected).filter((path) => /safety|rules|honesty/.test(path));
  const context = {
    getModuleInfo: (module) => ({
      importedIds: Object.entries(imports).find(([path]) => id(path) === module)?.[1].map(id) ?? [],
      dynamicallyImportedIds: guards.map(id),
    }),
  };
  const { name } = groupByCalls(join(ROOT, "dispatch/main.ts"));
  for (const [path, chunk] of Object.entries(expected)) assertEquals(name(id(path), context), chunk, path);
});
