/** What must hold for every guard, and for the files that follow from the declarations. */
import { assert, assertEquals } from "@std/assert";
import { isViolation, readExamples } from "../dispatch/examples/format.ts";
import { EXAMPLES } from "../examples/index.ts";
import { REGISTRY } from "../guards/registry.ts";
import { generate } from "../scripts/generate.ts";
import { ROOT } from "./support/run.ts";

for (const id of Object.keys(REGISTRY)) {
  Deno.test(`${id} has a planted violation and a near miss`, () => {
    const examples = readExamples(id, EXAMPLES[id]);
    assert(examples.some(isViolation), "no planted violation");
    assert(!examples.every(isViolation), "no near miss");
  });
}

Deno.test("the generated files are current", async () => {
  for await (const [path, text] of generate()) {
    assertEquals(
      Deno.readTextFileSync(ROOT + path),
      text,
      `${path} has drifted: run \`scripts/task generate\``,
    );
  }
});
