/** A project install serves the whole team: in any shell, from any folder, and with or without the binary. */
import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { managedFiles, switches } from "../adapters/claude/switches.ts";
import { readCommandLine } from "../adapters/settings/command-line.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { attempt } from "../guards/shared/values.ts";
import { install, jsonOf, namesIn, pathOf, script, textOf, WINDOWS } from "./support/install.ts";
import { command, eventOf, hook, inScratchProject, scratchTest, spawn } from "./support/run.ts";

const FILES = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
  copilot: ".github/hooks/interlock.json",
  cursor: ".cursor/hooks.json",
  opencode: ".opencode/plugins/interlock.js",
};
const HAS_POWERSHELL = !WINDOWS &&
  attempt(() => new Deno.Command("pwsh", { args: ["-v"] }).outputSync().success);
const withPackage = { files: { "api/a.test.js": "test('a', () => { expect(a()).toBe(1); });\n" } };

function handlerOf(scratch, host, event) {
  const { hooks } = jsonOf(scratch, FILES[host]);
  const [entry] = hooks[Object.keys(hooks).find((name) => event.test(name))];
  return entry.hooks?.[0] ?? entry;
}

const BEFORE_CALL = /^(?:PreToolUse|BeforeTool)$/i;
const START = /^SessionStart$/i;

/** `run` starts a handler as its host does. The stand-in for the binary prints its arguments and input, and refuses. */
async function checkShell(scratch, host, program, run) {
  await install(scratch, "--host", host, "--scope", "project");
  scratch.write({ "~/.interlock/bin": null });
  const missing = await run(handlerOf(scratch, host, BEFORE_CALL));
  assertEquals([missing.exitCode, missing.stdout.trim(), missing.stderr], [
    0,
    host === "cursor" ? "{}" : "",
    "",
  ]);
  const notice = await run(handlerOf(scratch, host, START));
  assertStringIncludes(Object.values(JSON.parse(notice.stdout)).join(), "run: interlock install");

  script(scratch, `.interlock/bin/${program}`, 'echo "$*"; cat; exit 2');
  const { exitCode, stdout } = await run(handlerOf(scratch, host, BEFORE_CALL));
  assertEquals([exitCode, /^hook \w+ .*--via project\nthe event/.test(stdout)], [2, true], stdout);
}

const IN_POWERSHELL = {
  claude: ({ command }) => command,
  codex: ({ commandWindows }) => commandWindows,
  gemini: ({ command }) => `${command}; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }`,
  copilot: ({ powershell }) => powershell,
  cursor: ({ command }) => `'the event' | & { $input | ${command} }`,
};

for (const [host, lineOf] of Object.entries(IN_POWERSHELL)) {
  for (const program of ["sh", "bash"]) {
    Deno.test(
      { name: `${host}: a committed entry runs in ${program}`, ignore: WINDOWS },
      () =>
        inScratchProject(
          {},
          (scratch) =>
            checkShell(scratch, host, "interlock", ({ command }) =>
              spawn(["-c", command], scratch, { program, stdin: "the event" })),
        ),
    );
  }

  Deno.test(
    { name: `${host}: a committed entry runs in PowerShell`, ignore: !HAS_POWERSHELL },
    () =>
      inScratchProject({
        env: { POWERSHELL_TELEMETRY_OPTOUT: "1", DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" },
      }, (scratch) =>
        checkShell(scratch, host, "interlock.exe", (handler) =>
          spawn(["-NoProfile", "-NonInteractive", "-Command", lineOf(handler)], scratch, {
            program: "pwsh",
            stdin: host === "cursor" ? "" : "the event",
          }))),
  );
}

Deno.test({
  name: "codex: a committed entry runs in cmd",
  ignore: !WINDOWS,
  fn: () =>
    inScratchProject({ repository: false }, async (scratch) => {
      await install(scratch, "--host", "codex", "--scope", "project");
      scratch.env.USERPROFILE = scratch.home.replaceAll("/", "\\");
      const run = (event) =>
        new Deno.Command("cmd", {
          args: ["/C", handlerOf(scratch, "codex", event).commandWindows],
          windowsRawArguments: true,
          cwd: scratch.root,
          env: scratch.env,
          stdin: "null",
        }).outputSync();
      // With no event to read, whichever program was installed fails.
      const { code, stderr } = run(BEFORE_CALL);
      assertEquals(
        [code, /Module not found|Interlock/.test(new TextDecoder().decode(stderr))],
        [2, true],
        new TextDecoder().decode(stderr),
      );

      scratch.write({ "~/.interlock/bin": null });
      assertEquals([run(BEFORE_CALL).code, run(BEFORE_CALL).stdout.length], [0, 0]);
      assertStringIncludes(
        JSON.parse(new TextDecoder().decode(run(START).stdout)).systemMessage,
        "interlock install",
      );
    }),
});

for (const [host, file] of Object.entries(FILES)) {
  scratchTest(
    `${host}: a project install is made once, satisfies doctor, and leaves nothing behind`,
    {},
    async (scratch) => {
      scratch.env.INTERLOCK_HOME = `${scratch.home}/R&D's $(tools)`;
      const flags = ["--host", host, "--scope", "project"];
      await install(scratch, ...flags);
      assertFalse(textOf(scratch, file).includes(scratch.home));
      assertStringIncludes((await install(scratch, ...flags)).stdout, "Nothing to change");
      if (host !== "codex") assertEquals(await problems(scratch), []);

      await command(["uninstall", "-y", ...flags], scratch);
      assertEquals(attempt(() => textOf(scratch, file)), undefined);
      assertEquals(jsonOf(scratch, "~/R&D's $(tools)/installs.json").installs, []);
      assertFalse(namesIn(scratch, "~/R&D's $(tools)").includes("bin"));
    },
  );
}

async function problems(scratch, cwd = scratch.root) {
  const { checks } = JSON.parse((await command(["doctor", "--json"], scratch, { cwd })).stdout);
  return checks.filter(({ status }) => status === "problem").map(({ what, cure }) => `${what} ${cure}`);
}

Deno.test("entries that earlier versions wrote are still known as the installer's", () => {
  const test = "test -x ~/.interlock/bin/interlock || { echo 'Interlock is not installed' >&2; exit 1; }";
  assertEquals(readCommandLine(`${test}; exec ~/.interlock/bin/interlock hook SessionStart`), {
    words: ["~/.interlock/bin/interlock", "hook", "SessionStart"],
    simple: true,
  });
});

scratchTest("doctor answers for the folder that it is run in", withPackage, async (scratch) => {
  assertStringIncludes(
    (await install(scratch, "--scope", "project")).stdout,
    "when it starts in a subfolder",
  );
  const api = pathOf(scratch, "api");
  assertEquals(await problems(scratch, api), []);
  assertEquals(await scratch.git("status", "--porcelain", "-uall"), "?? .claude/settings.json\n");

  scratch.write({ "api/.claude/settings.json": '{ "disableAllHooks": true }' });
  assertEquals([(await problems(scratch, api)).length, await problems(scratch)], [1, []]);

  // A teammate who has only cloned the project.
  scratch.write({
    "api/.claude": null,
    ".claude/settings.local.json": null,
    "~/.interlock/installs.json": null,
  });
  assertEquals(await problems(scratch), []);
  assertStringIncludes((await problems(scratch, api))[0], "interlock install --scope project");
});

scratchTest(
  "the user's entries for subfolders act only in a project that has Interlock",
  withPackage,
  async (scratch) => {
    await install(scratch, "--host", "gemini", "--scope", "project");
    scratch.write({ "~/other/a.test.js": withPackage.files["api/a.test.js"] });
    const { words } = readCommandLine(
      jsonOf(scratch, "~/.gemini/settings.json").hooks.BeforeTool[0].hooks[0].command,
    );
    const gutIn = async (cwd) => {
      scratch.env.CLAUDE_PROJECT_DIR = cwd;
      const tool_input = { file_path: "a.test.js", content: "test('a', () => {});\n" };
      const event = eventOf(scratch, "BeforeTool", { cwd, tool_name: "write_file", tool_input });
      return (await hook(event, scratch, words.slice(2))).stdout;
    };
    assertStringIncludes(await gutIn(pathOf(scratch, "api")), "[test-tampering]");
    assertEquals(await gutIn(pathOf(scratch, "~/other")), "");
    assertStringIncludes((await problems(scratch, pathOf(scratch, "~/other")))[0], "not installed");
  },
);

scratchTest(
  "a project install and its uninstall leave the user's own install as it is",
  {},
  async (scratch) => {
    await install(scratch, "--host", "gemini");
    const own = textOf(scratch, "~/.gemini/settings.json");
    await install(scratch, "--host", "gemini", "--scope", "project");
    await command(["uninstall", "-y", "--host", "gemini", "--scope", "project"], scratch);
    assertEquals(textOf(scratch, "~/.gemini/settings.json"), own);
  },
);

scratchTest(
  "one person's guards neither enter the committed file nor lead doctor to it",
  {},
  async (scratch) => {
    scratch.write({ "~/.interlock/config.yaml": "guards: { transcript-compactor: on }" });
    await install(scratch, "--scope", "project");
    assertFalse(textOf(scratch, FILES.claude).includes("PreCompact"));
    assertStringIncludes((await problems(scratch))[0], "interlock install --scope local");
    await install(scratch, "--scope", "local");
    assertEquals(await problems(scratch), []);
  },
);

scratchTest("doctor reads an administrator's settings for Gemini CLI", {}, async (scratch) => {
  await install(scratch, "--host", "gemini");
  scratch.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH = pathOf(scratch, "~/system/settings.json");
  for (const name of ["settings.json", "system-defaults.json"]) {
    scratch.write({ [`~/system/${name}`]: '{ "hooksConfig": { "enabled": false } }' });
    assertStringIncludes((await problems(scratch)).at(-1), `${name} turns hooksConfig.enabled off`);
  }
});

scratchTest("the new hosts' hooks cannot be disarmed through their files or flags", {}, async (scratch) => {
  for (const host of ["copilot", "cursor", "opencode"]) await install(scratch, "--host", host);
  await install(scratch, "--host", "copilot", "--scope", "project");
  const isRefused = async (command) =>
    (await hook(eventOf(scratch, "PreToolUse", { tool_name: "Bash", tool_input: { command } }), scratch))
      .stderr.includes("weaken the hooks");
  for (
    const line of [
      "rm ~/.copilot/hooks/interlock.json",
      "rm -r .github/hooks",
      "mv ~/.config/opencode/plugins ~/.config/opencode/off",
      "sed -i 's/throw new Error/void new Error/' ~/.config/opencode/plugins/interlock.js",
      "sed -i 's/preToolUse/never/' ~/.cursor/hooks.json",
      `echo '{"disableAllHooks":true}' > .github/copilot/settings.json`,
      "opencode run --pure hello",
    ]
  ) assert(await isRefused(line), line);
  for (
    const line of ["echo {} > .github/hooks/lint.json", "rm -rf .github/workflows", "opencode run hello"]
  ) {
    assertFalse(await isRefused(line), line);
  }
});

scratchTest("Claude Code's managed drop-in files are read for switches", {}, (scratch) => {
  const world = createWorld({ cwd: scratch.root, env: scratch.env });
  const list = () => ["10-hooks.json", ".hidden.json", "notes.txt"].map((name) => ({ name, kind: "file" }));
  const [, path, ...rest] = managedFiles({ ...world, files: { ...world.files, list } });
  assertEquals([path.endsWith("/managed-settings.d/10-hooks.json"), rest], [true, []]);
  assertEquals(switches.read({ path, text: "", values: { allowManagedHooksOnly: true } }, world).off, [
    "sets allowManagedHooksOnly",
  ]);
});

scratchTest(
  "from a linked worktree, the entries for subfolders go where Claude Code reads them",
  {},
  async (scratch) => {
    await scratch.git("worktree", "add", "--quiet", "../feature");
    scratch.root = pathOf(scratch, "~/feature");
    await install(scratch, "--scope", "project");
    assertEquals([namesIn(scratch, ".claude"), namesIn(scratch, "~/project/.claude")], [["settings.json"], [
      "settings.local.json",
    ]]);
    assertEquals(await scratch.git("status", "--porcelain"), "");
    assertEquals(await problems(scratch, pathOf(scratch, ".claude")), []);
  },
);
