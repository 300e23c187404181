import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { changed, install, jsonOf, namesIn, pathOf, script, textOf, WINDOWS } from "./support/install.ts";
import { bashEvent, command, hook, inScratchProject, spawn } from "./support/run.ts";

const USER = "~/.claude/settings.json";

/** With a stand-in for the client first on PATH, so that no real one is ever run. */
function doctorTest(name, work) {
  const fixture = { files: { "tests/test_cart.py": "def test_a():\n    assert 1\n" } };
  const fn = () =>
    inScratchProject(fixture, (scratch) => {
      script(scratch, "bin/claude", "echo '2.1.358 (Claude Code)'");
      scratch.env.PATH = `${scratch.home}/bin:${scratch.env.PATH}`;
      return work(scratch);
    });
  Deno.test({ name, ignore: WINDOWS, fn });
}

async function findings(scratch, status = "problem") {
  const { exitCode, stdout } = await command(["doctor", "--json"], scratch);
  const { ok, checks } = JSON.parse(stdout);
  assertEquals(exitCode, ok ? 0 : 1);
  assert(checks.every((check) => check.status === "ok" || check.cure));
  return checks.filter((check) => check.status === status).map(({ what }) => what).join("\n");
}

doctorTest("doctor: a sound install is clean once a hook has fired", async (scratch) => {
  assertStringIncludes(await findings(scratch), "not installed");
  await install(scratch);
  assertEquals([await findings(scratch), await findings(scratch, "warning")], ["", "no hook has fired yet"]);
  await hook(bashEvent(scratch, "ls"), scratch);
  const { stdout } = await command(["doctor"], scratch);
  for (
    const line of ["1 test file", "last fired just now", "2.1.358 is new enough", "0 problems, 0 warnings"]
  ) {
    assertStringIncludes(stdout, line);
  }
  scratch.write({ tests: null, ".git": null });
  assertStringIncludes(await findings(scratch, "warning"), "turn-review does nothing");
  assertStringIncludes(await findings(scratch, "warning"), "no test files");
});

doctorTest("doctor: names each way in which an install goes dead", async (scratch) => {
  await install(scratch);
  const sound = { [USER]: textOf(scratch, USER), ".claude/settings.json": "{}", ".interlock.yaml": "" };
  const altered = (change) => changed(scratch, USER, (settings) => change(settings.hooks.PreToolUse[0]));
  for (
    const [damage, says] of [
      [{ [USER]: "{}" }, "are gone"],
      [{ [USER]: `// note\n${sound[USER]}` }, "comment at line 1"],
      [{ [USER]: altered((group) => group.matcher = "Bash") }, "protected-files (PreToolUse for Edit"],
      [{ [USER]: altered((group) => group.hooks[0].command = "~/.interlock/bin/interlock") }, "is missing"],
      [{ ".claude/settings.json": altered((group) => group.hooks[0].async = true) }, "it sets async"],
      [{ [USER]: altered((group) => group.hooks[0].args.push("--help")) }, "does not take --help"],
      [{ [USER]: altered((group) => group.hooks[0].args.push("--host=gemini")) }, "answers as to gemini"],
      [{ ".claude/settings.json": '{"disableAllHooks":true}' }, "disableAllHooks"],
      [{ ".interlock.yaml": "guards: { failure-log: on }" }, "failure-log (PostToolUseFailure)"],
      [{ ".interlock.yaml": "guards: { secrets: 7 }" }, ".interlock.yaml:1"],
    ]
  ) {
    scratch.write({ ...sound, ...damage });
    assertStringIncludes(await findings(scratch), says);
  }
  scratch.write(sound);
  script(scratch, "bin/claude", "echo '2.1.200 (Claude Code)'");
  assertEquals(await findings(scratch), "Claude Code 2.1.200 is too old for `onFailure` in a hook");
});

doctorTest("doctor: notices hooks in a file that the host does not read", async (scratch) => {
  await install(scratch, "--settings", "elsewhere.json");
  assertStringIncludes(await findings(scratch, "warning"), "only when told to");
  await install(scratch);
  scratch.env.CLAUDE_CONFIG_DIR = `${scratch.home}/work-profile`;
  assertStringIncludes(await findings(scratch), "does not read");
  await install(scratch);
  assertEquals(await findings(scratch), "");
});

doctorTest("doctor: notices that state cannot be saved", async (scratch) => {
  await install(scratch);
  scratch.write({ "~/.interlock/state": "a file" });
  assertStringIncludes(await findings(scratch), "no turn is reviewed");
});

doctorTest("prove: says when a proven guard only warns in real use", async (scratch) => {
  scratch.write({ ".interlock.yaml": "guards: { agent-sizing: warn }" });
  assertStringIncludes((await command(["prove", "agent-sizing"], scratch)).stdout, "agent-sizing only warns");
});

doctorTest("doctor: waits for Codex's trust and for dsh's bridge", async (scratch) => {
  await install(scratch, "--host", "codex");
  await install(scratch, "--host", "dsh");
  assertStringIncludes(await findings(scratch), "until you trust them");
  assertStringIncludes(await findings(scratch), "bridge plugin");
  const events = Object.keys(jsonOf(scratch, "~/.codex/hooks.json").hooks);
  scratch.write({
    "~/.codex/config.toml": events.map((event) => event.replace(/\B[A-Z]/g, "_$&").toLowerCase())
      .map((event) => `[hooks.state."${scratch.home}/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "x"\n`)
      .join(""),
    "~/.dsh/cordis.patch.yml":
      `- insert: [{ id: hooks, name: dsh-hooks-claude-code, config: { configPath: ${scratch.home}/.dsh/hooks.json } }]`,
  });
  assertEquals(await findings(scratch), "");
});

doctorTest(
  "the binary installs itself, proves through that install, and notices a stale copy",
  async (scratch) => {
    const unwired = await spawn(["prove", "git-stash"], scratch);
    assertEquals([unwired.exitCode, unwired.stdout.includes("itself")], [0, true], unwired.stdout);

    assertEquals((await spawn(["install", "-y", "--scope", "project"], scratch)).exitCode, 0);
    assertStringIncludes((await spawn(["doctor"], scratch)).stdout, "is current");
    const before = await scratch.git("status", "--porcelain");
    const { ok, installed, guards } = JSON.parse(
      (await spawn(["prove", "--json", "secrets", "failure-log"], scratch)).stdout,
    );
    assertEquals([ok, installed, guards.map(({ proven }) => proven)], [true, true, [true, true]]);
    assertEquals(await scratch.git("status", "--porcelain"), before);
    assertEquals(namesIn(scratch, "~/.interlock"), ["bin", "installs.json"]);

    script(scratch, ".interlock/bin/interlock", "exit 0");
    assertStringIncludes((await spawn(["doctor"], scratch)).stdout, "is not current");
    assertEquals((await spawn(["prove", "secrets"], scratch)).exitCode, 1);
  },
);

doctorTest(
  "prove: fails for a hook that refuses everything, since no guard was seen to fire",
  async (scratch) => {
    await install(scratch);
    script(scratch, ".interlock/bin/interlock", "echo no >&2; exit 2");
    const [{ violations }] =
      JSON.parse((await command(["prove", "--json", "secrets"], scratch)).stdout).guards;
    assertEquals(violations.right, 0);
  },
);

doctorTest("prove: fails when the wiring would not deliver, or when nothing was checked", async (scratch) => {
  await install(scratch);
  scratch.write({ ".interlock.yaml": "guards: { failure-log: on }" });
  const { exitCode, stdout } = await command(["prove", "failure-log"], scratch);
  assertEquals([exitCode, stdout.includes("on, but missing a hook: failure-log")], [1, true]);

  scratch.write({ ".interlock.yaml": "extends: []\nallow_no_guards: true" });
  const empty = await command(["prove"], scratch);
  assertEquals([empty.exitCode, empty.stdout.includes("Nothing was checked")], [1, true]);
  assertStringIncludes((await command(["prove", "secret"], scratch)).stderr, 'Did you mean "secrets"');
});

doctorTest("doctor and prove run no program that came with a clone", async (scratch) => {
  const planted = script(scratch, "project/tools/interlock", `touch ${pathOf(scratch, "ran")}`);
  const hooks = [planted, "touch ran; interlock"].map((start) => ({
    type: "command",
    command: `${start} hook PreToolUse`,
  }));
  scratch.write({ ".claude/settings.json": JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }) });
  await command(["doctor"], scratch);
  assertStringIncludes((await command(["prove", "secrets"], scratch)).stdout, "itself");
  assert(!namesIn(scratch, ".").includes("ran"));
});

doctorTest("doctor: warns of a project file that switches protective guards off", async (scratch) => {
  scratch.write({ ".interlock.yaml": "extends: [nudges]\n" });
  assertStringIncludes(await findings(scratch, "warning"), "weakens protected-files (off)");
  scratch.write({ ".interlock.yaml": "extends: [recommended, nudges]\n" });
  assertEquals((await findings(scratch, "warning")).includes("weakens"), false);
});
