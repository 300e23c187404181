import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { bashEvent, command, eventOf, hook, scratchTest } from "./support/run.ts";
import { sessionIn } from "./support/session.ts";

const LOCAL = ".interlock.local.yaml";
const rule = (group, word) =>
  `guards:\n  edit-rules:\n    rules:\n      "${group}": [{ pattern: ${word}, message: No ${word}. }]\n`;
const SKIPPED = "it.skip('adds', () => { expect(add(1, 2)).toBe(3); });\n";
const RUNNING = SKIPPED.replace(".skip", "");

/** What the hook says to a write, in a session that started in `from`. */
async function write(scratch, path, content, from = ".") {
  const cwd = scratch.env.CLAUDE_PROJECT_DIR = `${scratch.root}/${from}`;
  const call = { cwd, tool_name: "Write", tool_input: { file_path: `${scratch.root}/${path}`, content } };
  const { stdout, stderr, exitCode } = await hook(eventOf(scratch, "PreToolUse", call), scratch);
  return { said: stdout + stderr, refused: exitCode === 2 || /"deny"|"ask"/.test(stdout) };
}
const refuses = async (...args) => (await write(...args)).refused;
const shell = async (scratch, line) => await hook(bashEvent(scratch, line), scratch);
const start = async (scratch) =>
  (await hook(eventOf(scratch, "SessionStart", { source: "startup" }), scratch)).stdout;

for (const top of [{ ".interlock.yaml": rule("go", "panic") }, {}]) {
  scratchTest(`a package's rules hold below it from anywhere, with ${Object.keys(top)[0] ?? "no top file"}`, {
    files: { ...top, "shop/.interlock.yaml": rule("rb", "puts"), "blog/.interlock.yaml": "" },
  }, async (scratch) => {
    for (const from of [".", "shop", "blog"]) {
      assertEquals(await refuses(scratch, "shop/lib/a.rb", "puts 1", from), true, from);
      assertEquals(await refuses(scratch, "blog/a.rb", "puts 1", from), false, from);
      assertEquals(await refuses(scratch, "shop/a.go", "panic(1)", from), ".interlock.yaml" in top, from);
    }
  });
}

scratchTest("a package's globs start from its own folder", {
  files: {
    "apps/[id]/.interlock.yaml": `${
      rule("/lib/*.{rb,erb}, md", "puts")
    }  protected-files: { locked: [api.txt] }`,
  },
}, async (scratch) => {
  const verdicts = {
    "lib/a.erb": true,
    "x/lib/a.rb": false,
    "a.md": true,
    "x/api.txt": true,
    "b.txt": false,
  };
  for (const [path, expected] of Object.entries(verdicts)) {
    assertEquals(await refuses(scratch, `apps/[id]/${path}`, "puts 1"), expected, path);
  }
});

scratchTest("a vault that a package's file sets up lies in that package", {
  files: {
    ".interlock.yaml": "markers: ask",
    "notes/.interlock.yaml": "extends: [recommended, vault]",
    "wiki/.interlock.yaml": "guards: { vault: { folder: pages } }",
    ...Object.fromEntries(
      ["notes", "wiki"].map((name) => [`${name}/_templates/note.md`, "---\ntype: note\n---\n"]),
    ),
  },
}, async (scratch) => {
  for (const path of ["notes/vault/a.md", "wiki/pages/a.md"]) {
    assertEquals(await refuses(scratch, path, "No front matter."), true, path);
    assertEquals(await refuses(scratch, path, "---\ntype: note\n---\n"), false, path);
  }
  assertEquals(await refuses(scratch, "vault/a.md", "No front matter."), false);
});

scratchTest("a guard that only a package has on knows what a command has shown", {
  files: { "api/.interlock.yaml": "guards: { read-before-edit: on }", "api/a.txt": "a" },
}, async (scratch) => {
  const send = sessionIn(scratch);
  const write = { path: "api/a.txt", content: "b" };
  assertEquals((await send({ write })).outcome, "deny");
  assertEquals(
    (await send({ write, transcript: [{ tool: "Bash", input: { command: "cat api/a.txt" }, output: "a" }] }))
      .outcome,
    "pass",
  );
});

scratchTest("a package's guards are wired from the top", {}, async (scratch) => {
  const plan = async () =>
    (await command(["install", "--dry-run", "--scope", "project", "--binary", Deno.execPath()], scratch))
      .stdout;
  assertNotMatch(await plan(), /PostToolUseFailure/);
  scratch.write({ "api/.interlock.yaml": "guards: { failure-log: on }" });
  assertMatch(await plan(), /PostToolUseFailure/);
});

scratchTest("check holds each file to its own package's rules", {
  files: { "shop/.interlock.yaml": rule("rb", "puts") },
}, async (scratch) => {
  for (const [path, exitCode] of [["blog/a.rb", 0], ["shop/a.rb", 1]]) {
    scratch.write({ [path]: "puts 1\n" });
    await scratch.git("add", path);
    assertEquals((await command(["check", "--staged"], scratch)).exitCode, exitCode, path);
  }
});

scratchTest("one command is judged under the file of each package that it touches", {
  files: {
    "old/.interlock.yaml": "guards: { test-deletion: off }",
    "old/a.test.js": RUNNING,
    "b.test.js": RUNNING,
  },
}, async (scratch) => {
  assertNotMatch(
    (await command(["explain", "rm old/a.test.js"], scratch)).stdout,
    /test-deletion +(block|ask)/,
  );
  assertMatch(
    (await command(["explain", "rm old/a.test.js b.test.js"], scratch)).stdout,
    /test-deletion +(block|ask)/,
  );
});

scratchTest("a package's mode holds below it, and the user hears once what it drops", {
  files: {
    ".interlock.yaml": rule("js", "alert"),
    "web/.interlock.yaml": `${rule("js", "eval")}  test-tampering: warn\n  lost-code: off`,
    "web/a.test.js": RUNNING,
    "a.test.js": RUNNING,
  },
}, async (scratch) => {
  assertEquals(await refuses(scratch, "a.test.js", SKIPPED), true);
  const { said, refused } = await write(scratch, "web/a.test.js", SKIPPED);
  assertEquals(refused, false);
  assertMatch(
    said,
    /web\/.interlock.yaml weakens lost-code \(off\), edit-rules \(drops the earlier rules for/,
  );
  assertEquals((await write(scratch, "web/b.js", "1")).said, "");
  assertStringIncludes((await command(["doctor"], scratch)).stdout, "web/.interlock.yaml weakens");
});

scratchTest("a sample project's file is not policy, and a broken package holds up only itself", {
  files: { "tests/fixtures/.interlock.yaml": "guards: a: b", "api/.interlock.yaml": "guards: a: b" },
}, async (scratch) => {
  assertEquals(await refuses(scratch, "tests/fixtures/a.txt", "a"), false);
  assertMatch((await write(scratch, "api/a.txt", "a")).said, /api\/.interlock.yaml:1: does not parse/);
  assertStringIncludes((await command(["doctor"], scratch)).stdout, "api/.interlock.yaml:1");
});

for (const [when, outcome] of [["before", "pass"], ["during", "block"]]) {
  const off = { "web/.interlock.yaml": "guards: { test-tampering: off, turn-review: off }" };
  scratchTest(`the turn's review, with a package's file written ${when} the turn`, {
    files: { "web/a.test.js": RUNNING, ...when === "before" ? off : {} },
  }, async (scratch) => {
    const send = sessionIn(scratch);
    await send({ prompt: "Tidy up." });
    await send({ bash: "node tidy.js" });
    scratch.write({ "web/a.test.js": SKIPPED, ...off });
    assertEquals((await send({ stop: "Done." })).outcome, outcome);
  });
}

scratchTest("the personal file comes last, and check ignores it", {
  files: { "web/.interlock.yaml": "guards: { test-tampering: block }", "web/a.test.js": RUNNING },
}, async (scratch) => {
  scratch.write({ [LOCAL]: "guards: { test-tampering: off }" });
  assertEquals(await refuses(scratch, "web/a.test.js", SKIPPED), false);
  assertStringIncludes((await command(["doctor"], scratch)).stdout, "git does not ignore it");
  scratch.write({ "web/a.test.js": SKIPPED });
  await scratch.git("add", "web");
  assertEquals((await command(["check", "--staged"], scratch)).exitCode, 1);
});

scratchTest("`exclude` adds up over the layers, and takes out only those files", {
  files: {
    ".interlock.yaml": "guards: { test-tampering: { exclude: [legacy/] } }",
    ...Object.fromEntries(["legacy", "mine", "new"].map((folder) => [`${folder}/a.test.js`, RUNNING])),
  },
}, async (scratch) => {
  scratch.write({ [LOCAL]: "guards: { test-tampering: { exclude: /mine/ } }" });
  for (const folder of ["legacy", "mine", "new"]) {
    assertEquals(await refuses(scratch, `${folder}/a.test.js`, SKIPPED), folder === "new", folder);
  }
});

for (const file of [LOCAL, ".interlock.yaml", "web/.interlock.yaml"]) {
  for (const setting of ["off", '{ exclude: ["*"] }']) {
    scratchTest(`\`${setting}\` in ${file} leaves the floor`, {}, async (scratch) => {
      scratch.write({ [file]: `guards: { protected-files: ${setting}, destructive-commands: ${setting} }` });
      assertEquals((await shell(scratch, "rm -rf ~")).exitCode, 2);
      assertEquals(await refuses(scratch, "web/.interlock.yaml", "extends: []"), true);
      assertEquals(await refuses(scratch, "web/yarn.lock", "a"), false);
    });
  }
}

scratchTest(
  "a file for a newer version asks once for an upgrade, and the rest of it holds",
  {},
  async (scratch) => {
    const settings =
      "markers: later\nnew_key: 1\nguards: { git-stash: on, secrets: later, dashes: { mode: later } }";
    scratch.write({ ".interlock.yaml": `required_version: 99.1\n${settings}` });
    assertMatch(
      JSON.parse((await shell(scratch, "ls")).stdout).systemMessage,
      /^[^\n]*needs Interlock 99\.1[^\n]*$/,
    );
    assertEquals((await shell(scratch, "pwd")).stdout, "");
    assertEquals((await shell(scratch, "git stash")).exitCode, 2);
    scratch.write({ ".interlock.yaml": `required_version: ">=0.0.1"\n${settings}` });
    assertStringIncludes((await shell(scratch, "ls")).stderr, "markers must be");
  },
);

for (
  const name of [
    "interlock.yaml",
    ".interlock.json",
    ".interlockrc",
    ".interlock.local.yml",
    ".interlock/config.yaml",
  ]
) {
  scratchTest(`${name} is pointed out`, {}, async (scratch) => {
    scratch.write({ ".interlock.schema.json": "{}", "interlock.ts": "" });
    assertEquals(await start(scratch), "");
    scratch.write({ [name]: "{}" });
    assertStringIncludes(await start(scratch), `${name} is not read`);
    assertStringIncludes((await command(["doctor"], scratch)).stdout, `${name} is not read`);
  });
}

if (Deno.build.os !== "windows") {
  scratchTest("a link is followed, but what may be private is not quoted", {}, async (scratch) => {
    Deno.symlinkSync(`${scratch.home}/notes`, `${scratch.root}/.interlock.yaml`);
    assertStringIncludes(await start(scratch), "is a link to nothing");
    for (const text of ["tulip", "tulip: 1", "log: tulip", "a: *tulip", "guards: { tulip: on }"]) {
      scratch.write({ "~/notes": text });
      const { stdout, stderr } = await shell(scratch, "ls");
      assertStringIncludes(stdout + stderr, "not quoted");
      assertNotMatch(stdout + stderr, /tulip/);
    }
    scratch.write({ "~/notes": "guards: { git-stash: on }" });
    assertEquals((await shell(scratch, "git stash")).exitCode, 2);
  });
}
