import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { runCommand } from "../dispatch/cli.ts";
import { pluginHooks } from "../dispatch/install/hooks.ts";
import { LIMITS } from "../guards/shared/limits.ts";
import { install, jsonOf, namesIn, pathOf, script, textOf, tryInstall, WINDOWS } from "./support/install.ts";
import { BINARY, command, eventOf, hook, inScratchProject, scratchTest, spawn } from "./support/run.ts";

const USER = "~/.claude/settings.json";
const MINE = '{\n    "permissions": { "allow": ["Bash(ls)"] }\n}\n';
const withMine = { uncommitted: { [USER]: MINE } };
const posixTest = (name, fixture, work) =>
  Deno.test({ name, ignore: WINDOWS, fn: () => inScratchProject(fixture, work) });
const only = (...ids) => `extends: []\nguards: { ${ids.map((id) => `${id}: on`).join(", ")} }\n`;

scratchTest(
  "install: works in an empty home, in the exec form, failing closed before a call",
  {},
  async (scratch) => {
    assertStringIncludes((await install(scratch)).stdout, "Start a new session");
    const { hooks } = jsonOf(scratch, USER);
    const [{ matcher, hooks: [handler] }] = hooks.PreToolUse;
    for (
      const tool of ["Bash", "Monitor", "PowerShell", "Edit", "MultiEdit", "NotebookEdit", "Write"]
    ) {
      assert(matcher.split("|").includes(tool), tool);
    }
    assert(
      Deno.statSync(handler.command).isFile && handler.command.startsWith(`${scratch.home}/.interlock/bin/`),
    );
    assertEquals([handler.args, handler.onFailure], [["hook", "PreToolUse"], "block"]);
    assert(
      handler.timeout * 1000 > LIMITS.callMs && hooks.Stop[0].hooks[0].timeout * 1000 > LIMITS.stopMs,
    );
    assert(hooks.SessionStart && hooks.ConfigChange);

    await command(["uninstall", "-y"], scratch);
    assertFalse(namesIn(scratch, "~/.claude").includes("settings.json"));
  },
);

scratchTest(
  "install: backs up, changes nothing the second time, and uninstalls cleanly",
  withMine,
  async (scratch) => {
    assertStringIncludes((await install(scratch)).stdout, '+    "hooks": {');
    const [, backup] = namesIn(scratch, "~/.interlock/backups");
    assertEquals(textOf(scratch, "~/.interlock/backups/.gitignore"), "*\n");
    assertMatch(backup, /-\.claude-settings\.json\.backup-\d{8}T\d{6}Z$/);
    assertEquals(textOf(scratch, `~/.interlock/backups/${backup}`), MINE);

    assertStringIncludes((await install(scratch)).stdout, "Nothing to change");
    assertEquals(namesIn(scratch, "~/.claude"), ["settings.json"]);
    assertEquals(namesIn(scratch, "~/.interlock/backups").length, 2);

    scratch.write({ ".interlock.yaml": "guards: [" });
    assertEquals((await command(["uninstall", "--yes"], scratch)).exitCode, 0);
    assertEquals(textOf(scratch, USER), MINE);
    assertEquals(namesIn(scratch, "~/.interlock/backups").length, 3);
    assertFalse(namesIn(scratch, "~/.interlock").includes("bin"));
  },
);

scratchTest("install: writes nothing in a dry run, unasked, or when declined", withMine, async (scratch) => {
  const args = ["install", "--binary", pathOf(scratch, USER)];
  assertEquals((await command([...args, "--dry-run", "-y"], scratch)).exitCode, 0);
  assertEquals((await command(args, scratch, { answer: false })).exitCode, 1);
  const unasked = await command(args, scratch);
  assertEquals(unasked.exitCode, 2);
  assertStringIncludes(unasked.stderr, "--yes");
  assertEquals([namesIn(scratch, "~/"), namesIn(scratch, "~/.claude")], [[".claude", "project"], [
    "settings.json",
  ]]);
  assertEquals(textOf(scratch, USER), MINE);
});

scratchTest("install: refuses a file that the host cannot read, and leaves it alone", {}, async (scratch) => {
  for (const [text, cause] of [['{ "a": 1, }', "trailing comma at line 1"], ["{\0}\0", "UTF-16"]]) {
    scratch.write({ [USER]: text });
    const { exitCode, stderr } = await tryInstall(scratch);
    assertEquals([exitCode, textOf(scratch, USER), namesIn(scratch, "~/.claude").length], [2, text, 1]);
    assertStringIncludes(stderr, cause);
  }
});

scratchTest(
  "install: names what would keep the hooks from running, and claims no success",
  {},
  async (scratch) => {
    for (
      const [file, text, cause] of [
        [USER, '{ "env": 5 }', "env must be an object"],
        [
          USER,
          '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"x","timeout":"5"}]}]}}',
          "timeout must be",
        ],
        [".claude/settings.local.json", '{ "disableAllHooks": true }', "sets disableAllHooks"],
      ]
    ) {
      scratch.write({ [USER]: "{}", [file]: text });
      const { exitCode, stdout } = await tryInstall(scratch);
      assertEquals(
        [exitCode, stdout.includes(cause), stdout.includes("Installed")],
        [1, true, false],
        stdout,
      );
    }
  },
);

scratchTest(
  "install: has no opinion of settings that Interlock neither reads nor writes",
  {},
  async (scratch) => {
    scratch.write({ [USER]: '{ "attribution": false, "permissions": { "defaultMode": "new" } }' });
    assertStringIncludes((await install(scratch)).stdout, "Installed");
  },
);

posixTest("install: keeps a symlink and the file's mode", {
  uncommitted: { "~/dotfiles/claude.json": MINE, [USER]: { link: "../dotfiles/claude.json" } },
}, async (scratch) => {
  Deno.chmodSync(pathOf(scratch, "~/dotfiles/claude.json"), 0o640);
  await install(scratch);
  assert(Deno.lstatSync(pathOf(scratch, USER)).isSymlink);
  assert(jsonOf(scratch, "~/dotfiles/claude.json").hooks);
  for (const name of namesIn(scratch, "~/.claude")) {
    assertEquals(Deno.statSync(pathOf(scratch, `~/.claude/${name}`)).mode & 0o777, 0o640);
  }
});

posixTest("install: a binary that does not start replaces nothing", withMine, async (scratch) => {
  await install(scratch);
  const { exitCode, stderr } = await tryInstall(scratch, "--binary", script(scratch, "broken", "exit 3"));
  assertEquals([exitCode, stderr.includes("does not start")], [2, true]);
  assertEquals(namesIn(scratch, "~/.interlock/bin"), ["interlock"]);
  assertStringIncludes(textOf(scratch, "~/.interlock/bin/interlock"), "ran");
});

posixTest("install: a write that fails half-way loses no settings", withMine, async (scratch) => {
  const download = script(scratch, "download", "");
  const limited = `trap '' XFSZ; ulimit -f 1; exec "$0" install -y --binary "$1"`;
  const { exitCode, stderr } = await spawn(["-c", limited, BINARY, download], scratch, { program: "sh" });
  assertEquals([exitCode, stderr.includes("The file is as it was")], [2, true], stderr);
  assertEquals(textOf(scratch, USER), MINE);
  assertFalse(namesIn(scratch, "~/.claude").some((name) => name.endsWith(".tmp")));
});

scratchTest("install: does not overwrite what changed while it was asking", withMine, async (scratch) => {
  await install(scratch, "--scope", "local");
  const exitCode = await runCommand(
    ["install", "--binary", WINDOWS ? BINARY : pathOf(scratch, "~/download")],
    {
      ...{ cwd: scratch.root, env: scratch.env, colour: false, print() {}, warn() {} },
      confirm: () => (scratch.write({ [USER]: "{}" }), true),
    },
  );
  assertEquals([exitCode, textOf(scratch, USER)], [2, "{}"]);
});

posixTest(
  "install: the shared form runs from any home, and locks out nobody without the binary",
  {},
  async (scratch) => {
    await install(scratch, "--scope", "project");
    await install(scratch, "--host", "gemini");
    assertFalse(textOf(scratch, ".claude/settings.json").includes(scratch.home));
    const run = (file, event) =>
      spawn(["-c", jsonOf(scratch, file).hooks[event][0].hooks[0].command], scratch, { program: "sh" });
    assertEquals(
      (await run(".claude/settings.json", "PreToolUse")).stdout,
      "ran hook PreToolUse --via project\n",
    );
    assertEquals(
      (await run("~/.gemini/settings.json", "BeforeAgent")).stdout,
      "ran hook BeforeAgent --host gemini\n",
    );

    scratch.write({ "~/.interlock/bin": null });
    assertEquals((await run(".claude/settings.json", "PreToolUse")).exitCode, 0);
    assertEquals((await run("~/.gemini/settings.json", "BeforeAgent")).exitCode, 0);
    assertStringIncludes(
      (await run(".claude/settings.json", "SessionStart")).stdout,
      "run: interlock install --scope project",
    );
  },
);

posixTest("install: quotes an Interlock home with spaces and quotes in its name", {}, async (scratch) => {
  scratch.env.INTERLOCK_HOME = `${scratch.home}/Ann's tools`;
  await install(scratch, "--host", "codex");
  const [{ hooks: [handler] }] = jsonOf(scratch, "~/.codex/hooks.json").hooks.PreToolUse;
  assertEquals(
    (await spawn(["-c", handler.command], scratch, { program: "sh" })).stdout,
    "ran hook PreToolUse --host codex\n",
  );
  assertStringIncludes((await install(scratch, "--host", "codex")).stdout, "Nothing to change");
});

scratchTest("install: speaks each host's dialect, and leaves trust to the user", {}, async (scratch) => {
  assertEquals((await install(scratch, "--host", "codex")).stdout.match(/ \/hooks\b/g).length, 1);
  assertEquals(namesIn(scratch, "~/.codex"), ["hooks.json"]);
  assertEquals(
    jsonOf(scratch, "~/.codex/hooks.json").hooks.PreToolUse[0].matcher,
    "Bash|apply_patch|mcp__.*",
  );

  await install(scratch, "--host", "gemini");
  const [group] = jsonOf(scratch, "~/.gemini/settings.json").hooks.BeforeTool;
  assertMatch(group.matcher, /^\^\(.*\|read_file\|.*\|replace\|run_shell_command\|.*write_file\)\$$/);
  assertEquals(group.hooks[0].timeout, 10_000);

  assertStringIncludes((await install(scratch, "--host", "dsh")).stdout, "cordis.patch.yml");
  assertStringIncludes(
    (await tryInstall(scratch, "--host", "dsh", "--scope", "project")).stderr,
    "no project scope",
  );

  const { stdout } = await command(["uninstall", "-y", "--host", "dsh"], scratch);
  assertStringIncludes(stdout, "interlock uninstall --host codex");
  assertEquals(namesIn(scratch, "~/.interlock/bin").length, 1);
});

scratchTest("install: follows a moved folder, and a file that is named", {}, async (scratch) => {
  scratch.env.CLAUDE_CONFIG_DIR = `${scratch.home}/work`;
  await install(scratch);
  assert(jsonOf(scratch, "~/work/settings.json").hooks);
  await install(scratch, "--settings", ".claude/settings.json");
  assertStringIncludes(textOf(scratch, ".claude/settings.json"), "--via project");
});

scratchTest("install: wires only what the guards that are on listen to", {}, async (scratch) => {
  scratch.write({ "~/.interlock/config.yaml": only("git-safety") });
  await install(scratch);
  const { hooks } = jsonOf(scratch, USER);
  assertEquals([Object.keys(hooks), hooks.PreToolUse[0].matcher], [
    ["SessionStart", "UserPromptSubmit", "PreToolUse", "Stop"],
    "Bash|ExitWorktree|Monitor|PowerShell",
  ]);

  scratch.write({ "~/.interlock/config.yaml": only("transcript-compactor") });
  assertStringIncludes((await install(scratch)).stdout, "whole conversations");
  assertEquals(Object.keys(jsonOf(scratch, USER).hooks), [
    "SessionStart",
    "UserPromptSubmit",
    "Stop",
    "PreCompact",
  ]);

  scratch.write({ "~/.interlock/config.yaml": "extends: []\n" });
  assertStringIncludes((await tryInstall(scratch)).stderr, "no guard on");
});

scratchTest("install: one project's configuration takes no wiring from another's", {}, async (scratch) => {
  scratch.write({ ".interlock.yaml": only("failure-log"), "~/other/file": "" });
  await install(scratch);
  const before = textOf(scratch, USER);
  assert(before.includes("PostToolUseFailure") && before.includes("PreToolUse"));
  await install({ ...scratch, root: pathOf(scratch, "~/other") });
  assertEquals(textOf(scratch, USER), before);
});

scratchTest(
  "unwired: a guard switched on after install is mentioned, with the command that wires it",
  {},
  async (scratch) => {
    let session = 0;
    const start = async () =>
      (await hook(
        eventOf(scratch, "SessionStart", { source: "startup", session_id: `s${session++}` }),
        scratch,
      ))
        .stdout;
    assertEquals(await start(), "");
    await install(scratch, "--scope", "local");
    assertEquals(await start(), "");
    scratch.write({ ".interlock.yaml": "guards: { failure-log: on }\n" });
    assertMatch(await start(), /miss PostToolUseFailure.*interlock install --scope local/);
    await install(scratch, "--scope", "local");
    assertEquals(await start(), "");
  },
);

Deno.test("plugin: takes every event through the plugin's own binary", async () => {
  const { hooks } = JSON.parse(await pluginHooks());
  assertEquals(Object.keys(hooks).length, 10);
  for (const [event, [{ hooks: [{ command, args }] }]] of Object.entries(hooks)) {
    assertEquals([command, ...args], [
      "${CLAUDE_PLUGIN_ROOT}/interlock",
      "hook",
      event,
      "--via",
      "plugin",
    ]);
  }
});

scratchTest(
  "uninstall: keeps the binary for a project that may have moved, until told that it is gone",
  {},
  async (scratch) => {
    const file = pathOf(scratch, "~/old/.claude/settings.local.json");
    await install(scratch, "--settings", file);
    await install(scratch);
    Deno.renameSync(pathOf(scratch, "~/old"), pathOf(scratch, "~/new"));
    assertStringIncludes((await command(["uninstall", "-y"], scratch)).stdout, "may have moved");
    assert(namesIn(scratch, "~/.interlock").includes("bin"));
    await command(["uninstall", "-y", "--settings", file], scratch);
    assertFalse(namesIn(scratch, "~/.interlock").includes("bin"));
  },
);

scratchTest("an install that misses some tools is told once to run install again", {}, async (scratch) => {
  await install(scratch);
  scratch.write({ [USER]: textOf(scratch, USER).replace("|Read|", "|") });
  const start = async (session_id) =>
    (await hook(eventOf(scratch, "SessionStart", { session_id }), scratch)).stdout;
  assertStringIncludes(await start("a"), "The installed hooks miss Read, so run `interlock install` again.");
  assertEquals(await start("b"), "");
});
