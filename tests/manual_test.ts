/** The manual's examples are run, and what it names must exist. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { dirname, join, toFileUrl } from "@std/path";
import { openProject } from "../dispatch/config/load.ts";
import { TOP_LEVEL } from "../dispatch/config/schema.ts";
import { readExamples } from "../dispatch/examples/format.ts";
import { playExample } from "../dispatch/examples/play.ts";
import { SUBCOMMANDS } from "../dispatch/subcommands.ts";
import { files } from "../dispatch/world/files.ts";
import { escapeRegExp } from "../guards/shared/text.ts";
import { LOADERS, REGISTRY } from "../guards/registry.ts";
import { command, hook, ROOT, scratchTest } from "./support/run.ts";

const PAGES = ["README.md", ...files.list(`${ROOT}docs`).map(({ name }) => `docs/${name}`)];
const read = (page) => files.read(ROOT + page);
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, block]) => block);

const shop = { files: { "tests/test_cart.py": "def test_total():\n    assert total() == 6\n" } };

scratchTest("the README's session reads as shown", shop, async (scratch) => {
  const runs = [
    ...blocksOf("README.md", "console").join("").matchAll(/^\$ interlock (\w+) "(.*)"\n((?:[^$\n].*\n)+)/gm),
  ];
  assertEquals(runs.length, 2);
  for (const [, name, operand, shown] of runs) {
    const { stdout } = await command([name, operand], scratch);
    assertMatch(stdout, new RegExp(`^${escapeRegExp(shown).replaceAll("…\n", "[^]*")}$`));
  }
});

scratchTest(
  "every configuration in the manual loads without a warning",
  { repository: false },
  async (scratch) => {
    const configurations = PAGES.flatMap((page) => blocksOf(page, "yaml")).filter((text) =>
      /^guards:/m.test(text)
    );
    assert(configurations.length > 2);
    for (const text of configurations) {
      scratch.write({ "~/.interlock/config.yaml": text });
      assertEquals((await openProject({ cwd: scratch.root, env: scratch.env })).config.warnings, [], text);
    }
  },
);

Deno.test("every top-level key is in the manual", () => {
  assertEquals(
    Object.keys(TOP_LEVEL).filter((key) => !read("docs/configuration.md").includes(`\`${key}\``)),
    [],
  );
});

for (const page of PAGES) {
  Deno.test(`${page} names only tasks, commands, flags and files that exist`, async () => {
    const { tasks } = JSON.parse(read("deno.json"));
    for (const [, task] of read(page).matchAll(/(?:scripts\/|deno )task ([a-z][\w-]*)/g)) {
      assert(task in tasks, task);
    }
    for (const [, name, rest] of read(page).matchAll(/(?:^|`|\.\/)interlock ([a-z]+)([^`\n#|]*)/gm)) {
      assert(name in SUBCOMMANDS, name);
      const { flags } = (await SUBCOMMANDS[name]()).default;
      for (const [, flag] of rest.matchAll(/ --([a-z-]+)/g)) {
        assert(flag in flags || flag === "help", `${name} --${flag}`);
      }
    }
    for (const [, link] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert(files.stat(join(ROOT, dirname(page), link)), link);
    }
  });
}

scratchTest(
  "the guard in docs/adding-a-guard.md passes its examples",
  { repository: false },
  async (scratch) => {
    const [[source], [examples]] = ["ts", "yaml"].map((language) =>
      blocksOf("docs/adding-a-guard.md", language)
    );
    scratch.write({ "guard.ts": source.replaceAll('from "../', `from "${toFileUrl(`${ROOT}guards/`)}`) });
    const module = await import(toFileUrl(`${scratch.root}/guard.ts`).href);
    const { id, on } = module.default;
    REGISTRY[id] = { ...module.default, listens: Object.keys(on) };
    LOADERS[id] = () => Promise.resolve(module);
    for (const example of readExamples(id, examples)) {
      assertEquals(
        await playExample(example, hook),
        undefined,
      );
    }
  },
);
