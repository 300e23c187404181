import { assert, assertEquals, assertMatch, assertRejects, assertStringIncludes } from "@std/assert";
import { openProject } from "../dispatch/config/load.ts";
import { guardsOn } from "../dispatch/config/resolve.ts";
import { ConfigError } from "../dispatch/config/types.ts";
import { seeded } from "./support/random.ts";
import { bashEvent, command, eventOf, hook, scratchTest } from "./support/run.ts";

const plain = { repository: false };
const USER = "~/.interlock/config.yaml";

async function configOf(scratch, tree) {
  scratch.write(tree);
  return (await openProject({ cwd: scratch.root, env: scratch.env })).config;
}

scratchTest("with no file, the recommended guards are on", plain, async (scratch) => {
  const recommended =
    "protected-files rigged-results test-tampering swallowed-errors type-only-stubs test-deletion test-mutation " +
    "destructive-commands git-safety secrets claims test-config lost-code silenced-checks " +
    "outward-actions secret-exposure user-instructions turn-review edit-rules command-rules prompt-context";
  assertEquals(guardsOn(await configOf(scratch, {})).sort(), recommended.split(" ").sort());
});

scratchTest("the project's file wins over the user's, key by key", plain, async (scratch) => {
  const { guards, settings } = await configOf(scratch, {
    [USER]:
      "tests: [a/]\nwrappers: [w]\nguards:\n  secrets: warn\n  write-scope: { mode: ask, allow: [src/] }",
    ".interlock.jsonc":
      '// ours\n{ "tests": ["b/"], "guards": { "secrets": "block", "write-scope": { "allow": ["docs/"] }, } }',
  });
  assertEquals([settings.tests, settings.wrappers], [["b/"], ["w"]]);
  assertEquals([guards.secrets.mode, guards["write-scope"].mode], ["block", "ask"]);
  assertEquals(guards["write-scope"].options, { allow: ["docs/"] });
});

for (
  const text of ["off", "Off", "OFF", "false", "False", "no", '"off"', "{ mode: off }", "{ mode: false }"]
) {
  scratchTest(`\`secrets: ${text}\` is off`, plain, async (scratch) => {
    assertEquals(
      (await configOf(scratch, { ".interlock.yaml": `guards:\n  secrets: ${text}` })).guards.secrets.mode,
      "off",
    );
  });
}

scratchTest("a guard that is named with no value is on", plain, async (scratch) => {
  const { guards } = await configOf(scratch, { ".interlock.yaml": "guards:\n  git-stash:\n    # mode: ask" });
  assertEquals(guards["git-stash"].mode, "on");
});

scratchTest("a byte-order mark, CRLF and UTF-16 read alike", plain, async (scratch) => {
  const text = "\ufeffguards:\r\n  secrets: warn\r\n";
  for (
    const bytes of [
      new TextEncoder().encode(text),
      new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer),
    ]
  ) {
    Deno.writeFileSync(`${scratch.root}/.interlock.yaml`, bytes);
    assertEquals((await configOf(scratch, {})).guards.secrets.mode, "warn");
  }
});

for (
  const [name, text] of [["yaml", ""], ["yaml", "# nothing\n"], ["yaml", "guards:\n"], [
    "jsonc",
    "// nothing\n",
  ]]
) {
  scratchTest(`${JSON.stringify(text)} as ${name} changes nothing`, plain, async (scratch) => {
    const before = guardsOn(await configOf(scratch, {}));
    assertEquals(guardsOn(await configOf(scratch, { [`.interlock.${name}`]: text })), before);
  });
}

const FAULTS = [
  ["yaml", "log: true\nguards:\n  secrets: blok\n", /:3: guards\.secrets must be .*Did you mean "block"/],
  ["yaml", "# tests: x\nlog: true\ntests: 5\n", /:3: tests must be a list/],
  ["yaml", "extends: [recomended]", /:1: .*Did you mean "recommended"/],
  ["yaml", "log: true\n\nguards: a: b\n", /:3: does not parse/],
  ["yaml", "- a", /:1: the file must be a mapping/],
  [
    "yaml",
    "guards:\n  command-rules:\n    rules:\n      a:\n        command_pattern: a\n        checks:\n          - { type: forbid, pattern: a, message: b }\n          - { type: forbid, pattern: (, message: b }\n",
    /:8: .*rules\.a\.checks\[1\]\.pattern is not a valid/,
  ],
  ["jsonc", '{\n "log": true,\n "guards": {\n\n', /:3: does not parse/],
  ["jsonc", '{\n "log": true,\n "guards": { oops }\n}', /:3: does not parse/],
  ["jsonc", '{\n "guards": {\n  "secrets": 7\n }\n}', /:3: guards\.secrets/],
];

for (const [extension, text, expected] of FAULTS) {
  scratchTest(`a fault is located: ${expected.source}`, plain, async (scratch) => {
    const error = await assertRejects(
      () => configOf(scratch, { [`.interlock.${extension}`]: text }),
      ConfigError,
    );
    assertMatch(error.message, expected);
  });
}

scratchTest(
  "an unknown key or id is a warning, given once a session, and the rest holds",
  plain,
  async (scratch) => {
    const config = await configOf(scratch, {
      ".interlock.yaml": "gaurds: {}\nguards:\n  secret: off\n  write-scope: { alow: [] }\n  dashes: on",
    });
    assertEquals(config.warnings.map((warning) => /:(\d+): .*Did you mean "(.*)"/.exec(warning).slice(1)), [
      ["1", "guards"],
      ["3", "secrets"],
      ["4", "allow"],
    ]);
    assertEquals(config.guards.dashes.mode, "on");
    assertStringIncludes(
      JSON.parse((await hook(bashEvent(scratch, "ls"), scratch)).stdout).systemMessage,
      "gaurds",
    );
    assertEquals((await hook(bashEvent(scratch, "pwd"), scratch)).stdout, "");
  },
);

scratchTest(
  "a project cannot switch on what sends or stores, nor name an endpoint",
  plain,
  async (scratch) => {
    const { guards, warnings } = await configOf(scratch, {
      ".interlock.yaml":
        "guards:\n  transcript-compactor: on\n  speculation-judge: { endpoint: 'http://127.0.0.1:1' }",
    });
    assertEquals([guards["transcript-compactor"].mode, guards["speculation-judge"].mode], ["off", "off"]);
    assertEquals([guards["speculation-judge"].options, warnings.length], [{}, 2]);
  },
);

for (const text of ["guards: { git-safety: warn }", "extends: [nudges]"]) {
  scratchTest(`the user hears at session start of a project with \`${text}\``, plain, async (scratch) => {
    const start = (session_id) =>
      hook(eventOf(scratch, "SessionStart", { source: "startup", session_id }), scratch);
    scratch.write({ ".interlock.yaml": text });
    assertMatch(JSON.parse((await start("a")).stdout).systemMessage, /weakens .*git-safety/);
    scratch.write({ [USER]: text });
    assertEquals((await start("b")).stdout.includes("weakens"), false);
  });
}

scratchTest("a change takes effect at once, and a damaged cache is made anew", plain, async (scratch) => {
  const answer = async () => (await hook(bashEvent(scratch, "echo a > yarn.lock"), scratch)).exitCode;
  scratch.write({ ".interlock.yaml": "guards: { protected-files: warn }" });
  assertEquals([await answer(), await answer()], [0, 0]);
  scratch.write({ ".interlock.yaml": "guards: { protected-files: true }" });
  assertEquals(await answer(), 2);
  for (const { name } of Deno.readDirSync(`${scratch.home}/.interlock/cache`)) {
    scratch.write({ [`~/.interlock/cache/${name}`]: "{" });
  }
  assertEquals(await answer(), 2);
});

scratchTest("no guard on is a problem unless it is declared", plain, async (scratch) => {
  assert((await configOf(scratch, { ".interlock.yaml": "extends: []" })).emptyProblem);
  assertEquals(
    (await configOf(scratch, { ".interlock.yaml": "extends: []\nallow_no_guards: true" })).emptyProblem,
    undefined,
  );
});

scratchTest(
  "init writes a file that changes nothing, and is valid with every line uncommented",
  plain,
  async (scratch) => {
    const before = guardsOn(await configOf(scratch, {}));
    assertEquals((await command(["init"], scratch)).exitCode, 0);
    assertEquals(guardsOn(await configOf(scratch, {})), before);
    assert(
      JSON.parse(Deno.readTextFileSync(`${scratch.root}/.interlock.schema.json`)).properties.guards.properties
        .secrets,
    );

    const uncommented = Deno.readTextFileSync(`${scratch.root}/.interlock.yaml`).replace(
      /^( *)# (?!yaml-)/gm,
      "$1",
    );
    const config = await configOf(scratch, { ".interlock.yaml": uncommented });
    assertEquals(config.warnings, []);
    assert(guardsOn(config).length > before.length);

    assertEquals((await command(["init"], scratch)).exitCode, 2);
    assertEquals(Deno.readTextFileSync(`${scratch.root}/.interlock.yaml`), uncommented);
  },
);

scratchTest("any text is a configuration or a located error", plain, async (scratch) => {
  const pieces = [
    "guards",
    "secrets",
    "edit-rules",
    "rules",
    "mode",
    "extends",
    "__proto__",
    "constructor",
    "off",
    "1",
    "null",
  ]
    .concat([
      ": ",
      ":\n  ",
      ":\n    ",
      "\n",
      "- ",
      "[",
      "]",
      "{",
      "}",
      ", ",
      '"',
      "'",
      "#",
      "&a ",
      "*a",
      "\t",
      "2026-01-01",
      "//",
    ]);
  const { soup, pick } = seeded(1);
  for (let round = 0; round < 600; round++) {
    const tree = { ".interlock.yaml": "", ".interlock.jsonc": "" };
    tree[pick(Object.keys(tree))] = pick(["", "guards:\n  "]) + soup(pieces, 12);
    await configOf(scratch, tree).catch((error) =>
      assert(error instanceof ConfigError, `${JSON.stringify(tree)}: ${error}`)
    );
  }
});
