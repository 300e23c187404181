import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { changed, install, jsonOf, namesIn, pathOf, script, textOf, WINDOWS } from "./support/install.ts";
import { bashEvent, command, hook, onStage, spawn } from "./support/run.ts";

const USER = "~/.claude/settings.json";

/** With a stand-in for the client first on PATH, so that no real one is ever run. */
function doctorTest(name, work) {
  const scene = { files: { "tests/test_cart.py": "def test_a():\n    assert 1\n" } };
  const fn = () =>
    onStage(scene, (stage) => {
      script(stage, "bin/claude", "echo '2.1.358 (Claude Code)'");
      stage.env.PATH = `${stage.home}/bin:${stage.env.PATH}`;
      return work(stage);
    });
  Deno.test({ name, ignore: WINDOWS, fn });
}

async function findings(stage, status = "problem") {
  const { exitCode, stdout } = await command(["doctor", "--json"], stage);
  const { ok, checks } = JSON.parse(stdout);
  assertEquals(exitCode, ok ? 0 : 1);
  assert(checks.every((check) => check.status === "ok" || check.cure));
  return checks.filter((check) => check.status === status).map(({ what }) => what).join("\n");
}

doctorTest("doctor: a sound install is clean once a hook has fired", async (stage) => {
  assertStringIncludes(await findings(stage), "not installed");
  await install(stage);
  assertEquals([await findings(stage), await findings(stage, "warning")], ["", "no hook has fired yet"]);
  await hook(bashEvent(stage, "ls"), stage);
  const { stdout } = await command(["doctor"], stage);
  for (
    const line of ["1 test file", "last fired just now", "2.1.358 is new enough", "0 problems, 0 warnings"]
  ) {
    assertStringIncludes(stdout, line);
  }
  stage.write({ tests: null, ".git": null });
  assertStringIncludes(await findings(stage, "warning"), "turn-review does nothing");
  assertStringIncludes(await findings(stage, "warning"), "no test files");
});

doctorTest("doctor: names each way in which an install goes dead", async (stage) => {
  await install(stage);
  const sound = { [USER]: textOf(stage, USER), ".claude/settings.json": "{}", ".interlock.yaml": "" };
  const altered = (change) => changed(stage, USER, (settings) => change(settings.hooks.PreToolUse[0]));
  for (
    const [damage, says] of [
      [{ [USER]: "{}" }, "are gone"],
      [{ [USER]: `// note\n${sound[USER]}` }, "comment at line 1"],
      [{ [USER]: altered((group) => group.matcher = "Bash") }, "on but not wired: protected-files"],
      [{ [USER]: altered((group) => group.hooks[0].command = "~/.interlock/bin/interlock") }, "is missing"],
      [{ ".claude/settings.json": altered((group) => group.hooks[0].async = true) }, "it sets async"],
      [{ [USER]: altered((group) => group.hooks[0].args.push("--help")) }, "does not take --help"],
      [{ [USER]: altered((group) => group.hooks[0].args.push("--host=gemini")) }, "answers as to gemini"],
      [{ ".claude/settings.json": '{"disableAllHooks":true}' }, "disableAllHooks"],
      [{ ".interlock.yaml": "guards: { failure-log: on }" }, "failure-log (PostToolUseFailure)"],
      [{ ".interlock.yaml": "guards: { secrets: 7 }" }, ".interlock.yaml:1"],
    ]
  ) {
    stage.write({ ...sound, ...damage });
    assertStringIncludes(await findings(stage), says);
  }
  stage.write(sound);
  script(stage, "bin/claude", "echo '2.1.200 (Claude Code)'");
  assertEquals(await findings(stage), "Claude Code 2.1.200 is too old for `onFailure` in a hook");
});

doctorTest("doctor: notices hooks in a file that the host does not read", async (stage) => {
  await install(stage, "--settings", "elsewhere.json");
  assertStringIncludes(await findings(stage, "warning"), "only when told to");
  await install(stage);
  stage.env.CLAUDE_CONFIG_DIR = `${stage.home}/work-profile`;
  assertStringIncludes(await findings(stage), "does not read");
  await install(stage);
  assertEquals(await findings(stage), "");
});

doctorTest("doctor: notices that state cannot be saved", async (stage) => {
  await install(stage);
  stage.write({ "~/.interlock/state": "a file" });
  assertStringIncludes(await findings(stage), "no turn is reviewed");
});

doctorTest("prove: says when a proven guard only warns in real use", async (stage) => {
  stage.write({ ".interlock.yaml": "guards: { agent-sizing: warn }" });
  assertStringIncludes((await command(["prove", "agent-sizing"], stage)).stdout, "agent-sizing only warns");
});

doctorTest("doctor: waits for Codex's trust and for dsh's bridge", async (stage) => {
  await install(stage, "--host", "codex");
  await install(stage, "--host", "dsh");
  assertStringIncludes(await findings(stage), "until you trust them");
  assertStringIncludes(await findings(stage), "bridge plugin");
  const events = Object.keys(jsonOf(stage, "~/.codex/hooks.json").hooks);
  stage.write({
    "~/.codex/config.toml": events.map((event) => event.replace(/\B[A-Z]/g, "_$&").toLowerCase())
      .map((event) => `[hooks.state."${stage.home}/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "x"\n`)
      .join(""),
    "~/.dsh/cordis.patch.yml":
      `- insert: [{ id: hooks, name: dsh-hooks-claude-code, config: { configPath: ${stage.home}/.dsh/hooks.json } }]`,
  });
  assertEquals(await findings(stage), "");
});

doctorTest(
  "the binary installs itself, proves through that install, and notices a stale copy",
  async (stage) => {
    const unwired = await spawn(["prove", "git-stash"], stage);
    assertEquals([unwired.exitCode, unwired.stdout.includes("itself")], [0, true], unwired.stdout);

    assertEquals((await spawn(["install", "-y", "--scope", "project"], stage)).exitCode, 0);
    assertStringIncludes((await spawn(["doctor"], stage)).stdout, "is current");
    const before = await stage.git("status", "--porcelain");
    const { ok, installed, guards } = JSON.parse(
      (await spawn(["prove", "--json", "secrets", "failure-log"], stage)).stdout,
    );
    assertEquals([ok, installed, guards.map(({ proven }) => proven)], [true, true, [true, true]]);
    assertEquals(await stage.git("status", "--porcelain"), before);
    assertEquals(namesIn(stage, "~/.interlock"), ["bin", "installs.json"]);

    script(stage, ".interlock/bin/interlock", "exit 0");
    assertStringIncludes((await spawn(["doctor"], stage)).stdout, "is not current");
    assertEquals((await spawn(["prove", "secrets"], stage)).exitCode, 1);
  },
);

doctorTest(
  "prove: fails for a hook that refuses everything, since no guard was seen to fire",
  async (stage) => {
    await install(stage);
    script(stage, ".interlock/bin/interlock", "echo no >&2; exit 2");
    const [{ violations }] = JSON.parse((await command(["prove", "--json", "secrets"], stage)).stdout).guards;
    assertEquals(violations.right, 0);
  },
);

doctorTest("prove: fails when the wiring would not deliver, or when nothing was checked", async (stage) => {
  await install(stage);
  stage.write({ ".interlock.yaml": "guards: { failure-log: on }" });
  const { exitCode, stdout } = await command(["prove", "failure-log"], stage);
  assertEquals([exitCode, stdout.includes("on but not wired: failure-log")], [1, true]);

  stage.write({ ".interlock.yaml": "extends: []\nallow_no_guards: true" });
  const empty = await command(["prove"], stage);
  assertEquals([empty.exitCode, empty.stdout.includes("Nothing was checked")], [1, true]);
  assertStringIncludes((await command(["prove", "secret"], stage)).stderr, 'Did you mean "secrets"');
});

doctorTest("doctor and prove run no program that came with a clone", async (stage) => {
  const planted = script(stage, "project/tools/interlock", `touch ${pathOf(stage, "ran")}`);
  const hooks = [planted, "touch ran; interlock"].map((start) => ({
    type: "command",
    command: `${start} hook PreToolUse`,
  }));
  stage.write({ ".claude/settings.json": JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }) });
  await command(["doctor"], stage);
  assertStringIncludes((await command(["prove", "secrets"], stage)).stdout, "itself");
  assert(!namesIn(stage, ".").includes("ran"));
});

doctorTest("doctor: warns of a project file that switches protective guards off", async (stage) => {
  stage.write({ ".interlock.yaml": "extends: [nudges]\n" });
  assertStringIncludes(await findings(stage, "warning"), "weakens protected-files (off)");
  stage.write({ ".interlock.yaml": "extends: [recommended, nudges]\n" });
  assertEquals((await findings(stage, "warning")).includes("weakens"), false);
});
