import { assertEquals, assertThrows } from "@std/assert";
import { compilePattern } from "../guards/analysis/regex/user-patterns.ts";
import { withMatcher } from "../guards/analysis/regex/matcher.ts";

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

Deno.test("a runaway pattern is stopped, and the next one still runs", async () => {
  await withMatcher(async (find) => {
    assertEquals(await find(/^(a+)+$/i, `${"a".repeat(60)}!`), undefined);
    assertEquals(await find(/(?:a+|b)+!/, `${" ".repeat(60)}ab!`), [{ offset: 60, text: "ab!" }]);
  });
});
