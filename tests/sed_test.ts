import { assert, assertEquals, assertThrows } from "@std/assert";
import { runSed } from "../guards/analysis/shell/editing/sed-run.ts";
import { parseSed } from "../guards/analysis/shell/editing/sed-script.ts";
import { seeded } from "./support/random.ts";

const TEXT = "one\ntwo (2)\nthree\nfour\n";

function sed(script, flags = "", text = TEXT) {
  return runSed(parseSed(script, flags.includes("E") ? "extended" : "basic"), text, flags.includes("n"));
}

Deno.test("sed scripts give what GNU sed gives", () => {
  const rows = [
    ["s/o/0/;s/e/E/2", "", "0ne\ntw0 (2)\nthreE\nf0ur\n"],
    ["s/(2)/[&]/;s|\\(t\\)h\\+|\\1;|", "", "one\ntwo [(2)]\nt;ree\nfour\n"],
    ["s/^(o|f)([[:alpha:]]{2,})$/\\2\\1/", "E", "neo\ntwo (2)\nthree\nourf\n"],
    ["s/\\<T/_/Ip", "n", "_wo (2)\n_hree\n"],
    ["1s/x*/-/g;2,$d", "", "-o-n-e-\n"],
    ["/two/,/three/d", "", "one\nfour\n"],
    ["/two/,+1!d", "", "two (2)\nthree\n"],
    ["0,/o/s//0/", "", "0ne\ntwo (2)\nthree\nfour\n"],
    ["2,3!N;s/\\n/+/", "", "one+two (2)\nthree\nfour\n"],
    ["1~2d", "", "two (2)\nfour\n"],
    ["/two/{n;d}", "", "one\ntwo (2)\nfour\n"],
    ["1i\\\n  top\n$a end\n2,3c mid", "", "  top\none\nmid\nfour\nend\n"],
    [":a;N;$!ba;s/\\n/,/g", "", "one,two (2),three,four\n"],
    ["1!G;h;$p", "n", "four\nthree\ntwo (2)\none\n"],
    ["y/eo/30/;2q", "", "0n3\ntw0 (2)\n"],
    ["s/[/ ].*//;3Q", "", "one\ntwo\n"],
  ];
  for (const [script, flags, expected] of rows) assertEquals(sed(script, flags), expected, script);
});

Deno.test("a script that would hang, grow without end or touch other files has no result", () => {
  assertThrows(() => sed("s/^(a+)+$//I", "E", `${"a".repeat(60)}b\n`), RangeError);
  assertThrows(() => sed(":a;ba"), RangeError);
  assertThrows(() => sed(":a;s/.*/&&/;ta"), RangeError);
  assertThrows(() => sed("s/a/b/w other"), SyntaxError);
  assertThrows(() => sed("1e ls"), SyntaxError);
});

Deno.test("any script gives a text, or is declined", () => {
  const { soup, pick } = seeded(3);
  const pieces = [
    "s/",
    "/",
    "/;",
    "/o/",
    "s/o",
    "//",
    "\\(",
    "\\)",
    "\\1",
    "\\{2\\}",
    "[^e]",
    ..."dpnNDGhxq{}!;,12$^.*+&|()[\\\n",
  ];
  let results = 0;
  for (let round = 0; round < 4000; round++) {
    const script = soup(pieces, 7);
    try {
      results += typeof sed(script, pick(["", "E", "n"])) === "string";
    } catch (error) {
      assert(
        error instanceof SyntaxError || error instanceof RangeError,
        `${JSON.stringify(script)}: ${error.stack}`,
      );
    }
  }
  assert(results > 200);
});
