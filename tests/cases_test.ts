/** Plays examples/ and tests/cases/ in this process. Name guards after `--` to play only theirs. */
import { assertEquals } from "@std/assert";
import { readExamples } from "../dispatch/examples/format.ts";
import { playExample } from "../dispatch/examples/play.ts";
import { hook, ROOT } from "./support/run.ts";

for (const folder of ["examples", "tests/cases"]) {
  for (const { name } of Deno.readDirSync(ROOT + folder)) {
    const [guard] = name.split(".");
    if (!name.endsWith(".yaml") || Deno.args.length > 0 && !Deno.args.includes(guard)) continue;
    for (const example of readExamples(guard, Deno.readTextFileSync(`${ROOT}${folder}/${name}`))) {
      Deno.test(`${guard}: ${example.name}`, async () =>
        assertEquals(await playExample(example, hook), undefined));
    }
  }
}
