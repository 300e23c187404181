import { assert, assertEquals, assertThrows } from "@std/assert";
import { compilePattern } from "../guards/analysis/regex/user-patterns.ts";
import { worstCaseSteps } from "../guards/analysis/regex/cost.ts";
import { withMatcher } from "../guards/analysis/regex/matcher.ts";
import { attempt } from "../guards/shared/values.ts";
import { seeded } from "./support/random.ts";

Deno.test("patterns are accepted as people paste them", () => {
  const forms = {
    "todo": /todo/m,
    "/todo/i": /todo/im,
    "/todo/gi": /todo/im,
    "(?i)todo": /todo/im,
    "/(?s)a.b/i": /a.b/ims,
    "/a\\/[/]b/": /a\/[/]b/m,
    "/usr/bin/": /\/usr\/bin\//m,
    "/etc/hosts": /\/etc\/hosts/m,
    "(?P<word>a)": /(?<word>a)/m,
    "\\p{Lu}": /\p{Lu}/mu,
    "C:\\\\Apps": /C:\\Apps/m,
  };
  for (const [text, expected] of Object.entries(forms)) {
    assertEquals(`${compilePattern(text)}`, `${expected}`);
  }
});

Deno.test("a bad pattern is named, with the reason", () => {
  assertThrows(
    () => compilePattern("print("),
    SyntaxError,
    "`print(` is not a valid regular expression: unterm",
  );
  assertThrows(() => compilePattern(""), SyntaxError, "empty");
  assertThrows(() => compilePattern("a[[:space:]]b"), SyntaxError, "[:space:]");
  assertThrows(() => compilePattern("\\Aimport"), SyntaxError, "use ^ or $");
});

Deno.test("everyday patterns are cheap on an everyday file", () => {
  const file = "    const total = items.reduce((sum, item) => sum + item.price, 0);\n".repeat(500);
  for (const pattern of [/console\.log\(/, /\b(?:dd|dump)\s*\(/, /^import .* from "lodash"/m, /:\s*any\b/]) {
    assert(worstCaseSteps(pattern, file) < 1e8, `${pattern}`);
  }
});

Deno.test("no pattern that can run away is taken for cheap", () => {
  const runaways = [/^(a+)+$/i, /(a|a)*b/, /(?=(a*)*b)/, /(?<=b(a*)*)c/, /(a{1,30}){1,30}b/, /(\x61+)+\1b/];
  for (const pattern of [...runaways, /a*a*a*a*a*a*a*b/, /A*A*A*A*A*A*A*b/i, /(?:a?){40}a{40}b/]) {
    assert(worstCaseSteps(pattern, "a".repeat(60)) > 1e8, `${pattern}`);
  }
});

Deno.test("a runaway pattern is stopped, and the next one still runs", async () => {
  await withMatcher(async (find) => {
    assertEquals(await find(/^(a+)+$/i, `${"a".repeat(60)}!`), undefined);
    assertEquals(await find(/(?:a+|b)+!/, `${" ".repeat(60)}ab!`), [{ offset: 60, text: "ab!" }]);
  });
});

Deno.test("any pattern that compiles has a cost", () => {
  const pieces = String.raw`a . ( ) (?: (?<= (?! [ ] [^a] | * + ? {2} {1,} { } \ \1 \k \b \d \c ^ $ /`.split(
    " ",
  );
  const { soup } = seeded(7);
  for (let round = 0; round < 5000; round++) {
    const pattern = attempt(() => compilePattern(soup(pieces, 8)));
    if (pattern) assert(worstCaseSteps(pattern, "aa{1}\n\\k") > 0, `${pattern}`);
  }
});
