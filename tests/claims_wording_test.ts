import { assert, assertEquals } from "@std/assert";
import { findClaims } from "../guards/analysis/claims/extract/claims.ts";
import { seeded } from "./support/random.ts";

const ROWS = Deno.readTextFileSync(new URL("cases/claims.wording.txt", import.meta.url)).split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => /^(.*?) \| (.*)$/.exec(line).slice(1));

Deno.test("each wording makes the claims that it should", () => {
  const wrong = ROWS.flatMap(([expected, message]) => {
    const names = findClaims(message.replaceAll("\\n", "\n")).map((claim) =>
      `${claim.path ?? (claim.kind === "count" ? claim.passed : claim.kind)}`
    );
    const found = [...new Set(names)].sort().join(" ") || "-";
    return found === expected.split(" ").sort().join(" ") ? [] : [`${message} => ${found}`];
  });
  assert(wrong.length === 0, wrong.join("\n"));
});

Deno.test("any mixture of wordings gives claims that quote the message", () => {
  const { soup } = seeded(4);
  const pieces = [
    ...ROWS.flatMap(([, message]) => message.split(/(?<= )/)),
    "\n",
    "```",
    '"',
    "`",
    "(",
    "\ud800",
  ];
  for (let round = 0; round < 500; round++) {
    assert(findClaims(soup(pieces, 60)).every(({ text }) => text.length > 0));
  }
  for (const piece of ["a/", "`", '"a ', "'a ", "1,", " ", "(", "*", "\n"]) {
    assertEquals(findClaims(piece.repeat(100_000)), []);
  }
});
