import { assertEquals } from "@std/assert";
import { bareHedge } from "../guards/honesty/speculation/hedges.ts";

Deno.test("guesses are told from requirements, and from guesses that are owned up to", () => {
  const rows = Deno.readTextFileSync(new URL("cases/speculation.wording.txt", import.meta.url)).split(/\r?\n/)
    .filter((line) => /^[+-] /.test(line));
  assertEquals(rows.filter((row) => Boolean(bareHedge(row.slice(2))) !== row.startsWith("+")), []);
});
