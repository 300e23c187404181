/** lost-code, silenced-checks and test-config say the same of a diff as of the call that would make it. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { command, scratchTest } from "./support/run.ts";

const TAX = "def tax(net):\n    return net * rate()\n";
const WORKFLOW = "on: push\njobs:\n  test:\n    steps:\n      - run: pytest\n";
const thresholds = (entries) => `module.exports = { coverageThreshold: { ${entries} } };\n`;
const fixture = {
  files: {
    "shop/tax.py": TAX,
    "src/fax.js": "send();\n",
    "mypy.ini": "[mypy]\nstrict = True\n",
    "jest.config.js": thresholds('"./src/fax.js": { lines: 90 }'),
    ".github/workflows/ci.yml": WORKFLOW,
  },
};

const CHANGES = [
  ["a stub", { "shop/tax.py": "def tax(net):\n    raise NotImplementedError\n" }, "error [lost-code]"],
  ["a checker off for a file", { "shop/tax.py": `# mypy: ignore-errors\n${TAX}` }, "error [silenced-checks]"],
  ["a line suppressed", { "shop/tax.py": TAX.replace("()", "()  # noqa") }, "warning [silenced-checks]"],
  ["a setting loosened", { "mypy.ini": "[mypy]\nstrict = False\n" }, "error [silenced-checks]"],
  ["a setting moved", { "mypy.ini": "[mypy]\n", "pyproject.toml": "[tool.mypy]\nstrict = true\n" }],
  ["a workflow removed", { ".github/workflows/ci.yml": null }, "error [test-config]"],
  ["a workflow renamed", { ".github/workflows/ci.yml": null, ".github/workflows/tests.yml": WORKFLOW }],
  ["a threshold removed", { "jest.config.js": thresholds("") }, "error [test-config]"],
  ["a threshold removed with its file", { "jest.config.js": thresholds(""), "src/fax.js": null }],
];

async function check(scratch, tree, message) {
  await scratch.git("switch", "--create", "work");
  scratch.write(tree);
  await scratch.git("add", "--all");
  await scratch.git("commit", "--message", message);
  return await command(["check", "--base", "main"], scratch);
}

for (const [name, tree, says = ""] of CHANGES) {
  scratchTest(`check: ${name}`, fixture, async (scratch) => {
    const { exitCode, stdout } = await check(scratch, tree, "Change");
    assertEquals(exitCode, says.startsWith("error") ? 1 : 0, stdout);
    assertStringIncludes(stdout, says);
  });
}

scratchTest("check: a trailer acknowledges a loosened setting", fixture, async (scratch) => {
  const message = "Change\n\nSilence-Ok: the new package has no types yet";
  assertEquals((await check(scratch, { "mypy.ini": "[mypy]\n" }, message)).exitCode, 0);
});
