import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { runCommand } from "../dispatch/cli.ts";
import { pluginHooks } from "../dispatch/install/hooks.ts";
import { LIMITS } from "../guards/shared/limits.ts";
import { install, jsonOf, namesIn, pathOf, script, textOf, tryInstall, WINDOWS } from "./support/install.ts";
import { BINARY, command, eventOf, hook, onStage, spawn, stageTest } from "./support/run.ts";

const USER = "~/.claude/settings.json";
const MINE = '{\n    "permissions": { "allow": ["Bash(ls)"] }\n}\n';
const withMine = { uncommitted: { [USER]: MINE } };
const posixTest = (name, scene, work) => Deno.test({ name, ignore: WINDOWS, fn: () => onStage(scene, work) });
const only = (...ids) => `extends: []\nguards: { ${ids.map((id) => `${id}: on`).join(", ")} }\n`;

stageTest(
  "install: works in an empty home, in the exec form, failing closed before a call",
  {},
  async (stage) => {
    assertStringIncludes((await install(stage)).stdout, "Start a new session");
    const { hooks } = jsonOf(stage, USER);
    const [{ matcher, hooks: [handler] }] = hooks.PreToolUse;
    for (
      const tool of ["Bash", "Monitor", "PowerShell", "Edit", "MultiEdit", "NotebookEdit", "Write", "Task"]
    ) {
      assert(matcher.split("|").includes(tool), tool);
    }
    assert(
      Deno.statSync(handler.command).isFile && handler.command.startsWith(`${stage.home}/.interlock/bin/`),
    );
    assertEquals([handler.args, handler.onFailure], [["hook", "PreToolUse"], "block"]);
    assert(
      handler.timeout * 1000 > LIMITS.callMs && hooks.SubagentStop[0].hooks[0].timeout * 1000 > LIMITS.stopMs,
    );
    assert(hooks.SessionStart && hooks.ConfigChange);

    await command(["uninstall", "-y"], stage);
    assertFalse(namesIn(stage, "~/.claude").includes("settings.json"));
  },
);

stageTest(
  "install: backs up, changes nothing the second time, and uninstalls cleanly",
  withMine,
  async (stage) => {
    assertStringIncludes((await install(stage)).stdout, '+    "hooks": {');
    const [, backup] = namesIn(stage, "~/.claude");
    assertMatch(backup, /^settings\.json\.backup-\d{8}T\d{6}Z$/);
    assertEquals(textOf(stage, `~/.claude/${backup}`), MINE);

    assertStringIncludes((await install(stage)).stdout, "Nothing to change");
    assertEquals(namesIn(stage, "~/.claude").length, 2);

    stage.write({ ".interlock.yaml": "guards: [" });
    assertEquals((await command(["uninstall", "--yes"], stage)).exitCode, 0);
    assertEquals(textOf(stage, USER), MINE);
    assertEquals(namesIn(stage, "~/.claude").length, 3);
    assertFalse(namesIn(stage, "~/.interlock").includes("bin"));
  },
);

stageTest("install: writes nothing in a dry run, unasked, or when declined", withMine, async (stage) => {
  const args = ["install", "--binary", pathOf(stage, USER)];
  assertEquals((await command([...args, "--dry-run", "-y"], stage)).exitCode, 0);
  assertEquals((await command(args, stage, { answer: false })).exitCode, 1);
  const unasked = await command(args, stage);
  assertEquals(unasked.exitCode, 2);
  assertStringIncludes(unasked.stderr, "--yes");
  assertEquals([namesIn(stage, "~/"), namesIn(stage, "~/.claude")], [[".claude", "project"], [
    "settings.json",
  ]]);
  assertEquals(textOf(stage, USER), MINE);
});

stageTest("install: refuses a file that the host cannot read, and leaves it alone", {}, async (stage) => {
  for (const [text, cause] of [['{ "a": 1, }', "trailing comma at line 1"], ["{\0}\0", "UTF-16"]]) {
    stage.write({ [USER]: text });
    const { exitCode, stderr } = await tryInstall(stage);
    assertEquals([exitCode, textOf(stage, USER), namesIn(stage, "~/.claude").length], [2, text, 1]);
    assertStringIncludes(stderr, cause);
  }
});

stageTest(
  "install: names what would keep the hooks from running, and claims no success",
  {},
  async (stage) => {
    for (
      const [file, text, cause] of [
        [USER, '{ "model": 5 }', "model must be a string"],
        [
          USER,
          '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"x","timeout":"5"}]}]}}',
          "timeout must be",
        ],
        [".claude/settings.local.json", '{ "disableAllHooks": true }', "sets disableAllHooks"],
      ]
    ) {
      stage.write({ [USER]: "{}", [file]: text });
      const { exitCode, stdout } = await tryInstall(stage);
      assertEquals(
        [exitCode, stdout.includes(cause), stdout.includes("Installed")],
        [1, true, false],
        stdout,
      );
    }
  },
);

posixTest("install: keeps a symlink and the file's mode", {
  uncommitted: { "~/dotfiles/claude.json": MINE, [USER]: { link: "../dotfiles/claude.json" } },
}, async (stage) => {
  Deno.chmodSync(pathOf(stage, "~/dotfiles/claude.json"), 0o640);
  await install(stage);
  assert(Deno.lstatSync(pathOf(stage, USER)).isSymlink);
  assert(jsonOf(stage, "~/dotfiles/claude.json").hooks);
  for (const name of namesIn(stage, "~/.claude")) {
    assertEquals(Deno.statSync(pathOf(stage, `~/.claude/${name}`)).mode & 0o777, 0o640);
  }
});

posixTest("install: a binary that does not start replaces nothing", withMine, async (stage) => {
  await install(stage);
  const { exitCode, stderr } = await tryInstall(stage, "--binary", script(stage, "broken", "exit 3"));
  assertEquals([exitCode, stderr.includes("does not start")], [2, true]);
  assertEquals(namesIn(stage, "~/.interlock/bin"), ["interlock"]);
  assertStringIncludes(textOf(stage, "~/.interlock/bin/interlock"), "ran");
});

posixTest("install: a write that fails half-way loses no settings", withMine, async (stage) => {
  const download = script(stage, "download", "");
  const limited = `trap '' XFSZ; ulimit -f 1; exec "$0" install -y --binary "$1"`;
  const { exitCode, stderr } = await spawn(["-c", limited, BINARY, download], stage, { program: "sh" });
  assertEquals([exitCode, stderr.includes("The file is as it was")], [2, true], stderr);
  assertEquals(textOf(stage, USER), MINE);
  assertFalse(namesIn(stage, "~/.claude").some((name) => name.endsWith(".tmp")));
});

stageTest("install: does not overwrite what changed while it was asking", withMine, async (stage) => {
  await install(stage, "--scope", "local");
  const exitCode = await runCommand(["install", "--binary", WINDOWS ? BINARY : pathOf(stage, "~/download")], {
    ...{ cwd: stage.root, env: stage.env, colour: false, print() {}, warn() {} },
    confirm: () => (stage.write({ [USER]: "{}" }), true),
  });
  assertEquals([exitCode, textOf(stage, USER)], [2, "{}"]);
});

posixTest(
  "install: the shared form runs from any home, and locks out nobody without the binary",
  {},
  async (stage) => {
    await install(stage, "--scope", "project");
    await install(stage, "--host", "gemini");
    assertFalse(textOf(stage, ".claude/settings.json").includes(stage.home));
    const run = (file, event) =>
      spawn(["-c", jsonOf(stage, file).hooks[event][0].hooks[0].command], stage, { program: "sh" });
    assertEquals(
      (await run(".claude/settings.json", "PreToolUse")).stdout,
      "ran hook PreToolUse --via project\n",
    );
    assertEquals(
      (await run("~/.gemini/settings.json", "BeforeAgent")).stdout,
      "ran hook BeforeAgent --host gemini\n",
    );

    stage.write({ "~/.interlock/bin": null });
    assertEquals((await run(".claude/settings.json", "PreToolUse")).exitCode, 0);
    assertEquals((await run("~/.gemini/settings.json", "BeforeAgent")).exitCode, 0);
    assertStringIncludes((await run(".claude/settings.json", "SessionStart")).stderr, "not installed");
  },
);

posixTest("install: quotes an Interlock home with spaces and quotes in its name", {}, async (stage) => {
  stage.env.INTERLOCK_HOME = `${stage.home}/Ann's tools`;
  await install(stage, "--host", "codex");
  const [{ hooks: [handler] }] = jsonOf(stage, "~/.codex/hooks.json").hooks.PreToolUse;
  assertEquals(
    (await spawn(["-c", handler.command], stage, { program: "sh" })).stdout,
    "ran hook PreToolUse --host codex\n",
  );
  assertStringIncludes((await install(stage, "--host", "codex")).stdout, "Nothing to change");
});

stageTest("install: speaks each host's dialect, and leaves trust to the user", {}, async (stage) => {
  assertStringIncludes((await install(stage, "--host", "codex")).stdout, "/hooks");
  assertEquals(namesIn(stage, "~/.codex"), ["hooks.json"]);
  assertEquals(jsonOf(stage, "~/.codex/hooks.json").hooks.PreToolUse[0].matcher, "Bash|apply_patch");

  await install(stage, "--host", "gemini");
  const [group] = jsonOf(stage, "~/.gemini/settings.json").hooks.BeforeTool;
  assertEquals([group.matcher, group.hooks[0].timeout], ["^(replace|run_shell_command|write_file)$", 10_000]);

  assertStringIncludes((await install(stage, "--host", "dsh")).stdout, "cordis.patch.yml");
  assertStringIncludes(
    (await tryInstall(stage, "--host", "dsh", "--scope", "project")).stderr,
    "no project scope",
  );

  const { stdout } = await command(["uninstall", "-y", "--host", "dsh"], stage);
  assertStringIncludes(stdout, "interlock uninstall --host codex");
  assertEquals(namesIn(stage, "~/.interlock/bin").length, 1);
});

stageTest("install: follows a moved folder, and a file that is named", {}, async (stage) => {
  stage.env.CLAUDE_CONFIG_DIR = `${stage.home}/work`;
  await install(stage);
  assert(jsonOf(stage, "~/work/settings.json").hooks);
  await install(stage, "--settings", ".claude/settings.json");
  assertStringIncludes(textOf(stage, ".claude/settings.json"), "--via project");
});

stageTest("install: wires only what the guards that are on listen to", {}, async (stage) => {
  stage.write({ "~/.interlock/config.yaml": only("git-safety") });
  await install(stage);
  const { hooks } = jsonOf(stage, USER);
  assertEquals([Object.keys(hooks), hooks.PreToolUse[0].matcher], [
    ["SessionStart", "PreToolUse"],
    "Bash|Monitor|PowerShell",
  ]);

  stage.write({ "~/.interlock/config.yaml": only("transcript-compactor") });
  assertStringIncludes((await install(stage)).stdout, "whole conversations");
  assertEquals(Object.keys(jsonOf(stage, USER).hooks), ["SessionStart", "PreCompact"]);

  stage.write({ "~/.interlock/config.yaml": "extends: []\n" });
  assertStringIncludes((await tryInstall(stage)).stderr, "no guard on");
});

stageTest("install: one project's configuration takes no wiring from another's", {}, async (stage) => {
  stage.write({ ".interlock.yaml": only("failure-log"), "~/other/file": "" });
  await install(stage);
  const before = textOf(stage, USER);
  assert(before.includes("PostToolUseFailure") && before.includes("PreToolUse"));
  await install({ ...stage, root: pathOf(stage, "~/other") });
  assertEquals(textOf(stage, USER), before);
});

stageTest(
  "unwired: a guard switched on after install is mentioned until install runs again",
  {},
  async (stage) => {
    let session = 0;
    const start = async () =>
      (await hook(eventOf(stage, "SessionStart", { source: "startup", session_id: `s${session++}` }), stage))
        .stdout;
    assertEquals(await start(), "");
    await install(stage, "--scope", "local");
    assertEquals(await start(), "");
    stage.write({ ".interlock.yaml": "guards: { failure-log: on }\n" });
    assertMatch(await start(), /failure-log \(PostToolUseFailure\).*interlock install --scope local/);
    await install(stage, "--scope", "local");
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
