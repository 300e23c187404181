import { assert, assertEquals, assertThrows } from "@std/assert";
import { matchesGlob } from "../guards/shared/globs.ts";
import { LimitError } from "../guards/shared/limits.ts";

Deno.test("globs work like the lines of a .gitignore", () => {
  const table = [
    [["gen/[ab].ts"], ["gen/a.ts", "gen/b.ts"], ["gen/c.ts", "src/gen/a.ts"]],
    [["v[0-9]", "x[!a]"], ["api/v1/x.go", "xb"], ["api/vx/x.go", "xa"]],
    [["app/\\[id\\]"], ["app/[id]/page.tsx"], ["app/i/page.tsx"]],
    [["*.log", "!keep.log"], ["a/b.log"], ["a/keep.log", "blog"]],
    [["/out"], ["out", "out/a"], ["src/out"]],
    [["tmp/"], ["tmp", "a/tmp/b"], ["tmp2"]],
    [["a/**/b"], ["a/b", "a/x/y/b/c"], ["x/a/b"]],
    [["a/*", "b/**"], ["a/x", "b/x/y"], ["a", "b", "", "../a"]],
    [["./src/*.{js,ts}", "lib\\*.py"], ["src/a.js", "src/a.ts", "lib/a.py"], ["src/a.py", "x/src/a.js"]],
  ];
  for (const [globs, matching, others] of table) {
    assertEquals([...matching, ...others].filter((path) => matchesGlob(globs, path)), matching, `${globs}`);
  }
});

Deno.test("a glob that would backtrack for ever is answered, or refused by name", () => {
  assert(!matchesGlob([`${"*a".repeat(30)}*b`], `${"a".repeat(200)}.py`));
  assertThrows(() => matchesGlob([`${"a/**/".repeat(30)}b`], "a/".repeat(60)), LimitError, "a/**/");
  assertThrows(() => matchesGlob(["{a,b}".repeat(40)], "a"), LimitError, "alternatives");
});
