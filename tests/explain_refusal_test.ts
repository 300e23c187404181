import { assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { command, scratchTest } from "./support/run.ts";
import { sessionIn } from "./support/session.ts";

const TEST = "it('adds', () => { expect(add(1, 2)).toBe(3); });\n";
const skip = (path) => ({ write: { path, content: TEST.replace("it(", "it.skip(") } });
const files = { "web/[id] (old)/a.test.js": TEST, "web/b.test.js": TEST };
const [ONE, OTHER] = Object.keys(files);

/** Each has a refused step, another that must stay refused, and the file in which the exception belongs. */
const SCENES = {
  "by default": [{}, skip(ONE), skip(OTHER), ".interlock.yaml"],
  "with a mode": [
    { ".interlock.yaml": "guards: { test-tampering: ask }" },
    skip(ONE),
    skip(OTHER),
    ".interlock.yaml",
  ],
  "in a package": [
    { "web/.interlock.jsonc": '{ "guards": { "test-tampering": "block" } }' },
    skip(ONE),
    skip(OTHER),
    "web/.interlock.jsonc",
  ],
  "by the user's own file": [
    { "~/.interlock/config.yaml": "guards: { test-tampering: block }" },
    skip(ONE),
    skip(OTHER),
    ".interlock.local.yaml",
  ],
  "of a removal": [{}, { bash: `rm '${ONE}'` }, { bash: `rm '${ONE}' ${OTHER}` }, ".interlock.yaml"],
  "of a command": [{}, { bash: "git commit --no-verify -m x" }, skip(OTHER), ".interlock.local.yaml"],
};

for (const [name, [configuration, step, other, file]] of Object.entries(SCENES)) {
  scratchTest(
    `the setting that explain gives stops a refusal ${name}, and no other`,
    { files },
    async (scratch) => {
      scratch.write(configuration);
      const send = sessionIn(scratch);
      const [{ code }, { outcome }] = [await send(step), await send(other)];
      assertNotEquals(outcome, "pass");
      const { stdout } = await command(["explain", code], scratch, { cwd: scratch.home });
      const [, named, setting] = /add this to (.*), keeping.*\n\n([^]*?)\n(?:\n|$)/.exec(stdout);
      assertEquals(named, `${scratch.root}/${file}`);

      scratch.write({ [file]: setting });
      assertEquals([(await send(step)).outcome, (await send(other)).outcome], ["pass", outcome]);
    },
  );
}

scratchTest("an unknown code is an error", {}, async (scratch) => {
  assertStringIncludes((await command(["explain", "1234"], scratch)).stderr, "no refusal has the code 1234");
});
