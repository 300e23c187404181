/** Windows' spellings of paths, and its other habits, through the real hook. Skipped on other systems. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { installedBinary, placeBinary, removeBinary } from "../dispatch/install/binary.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { install, jsonOf, textOf, WINDOWS } from "./support/install.ts";
import { BINARY, eventOf, HAS_BINARY, hook, inScratchProject, readLog, ROOT, spawn } from "./support/run.ts";

const TEST = "tests/test_a.py";
const FILES = {
  [TEST]: "def test_a():\r\n    assert a() == 1\r\n    assert b() == 2\r\n",
  ".env": "A=1\r\n",
  "notes.txt": "",
};

const backslashed = (path) => path.replaceAll("/", "\\");

/** Each turns `C:/some/path` into another name for the same file. */
const NATIVE = {
  "forward slashes": (path) => path,
  "backslashes": backslashed,
  "mixed slashes": (path) => path.replace(/\/(?=[^/]*$)/, "\\"),
  "a lower-case drive": (path) => backslashed(path[0].toLowerCase() + path.slice(1)),
  "upper case": (path) => backslashed(path.toUpperCase()),
  "the long-path prefix": (path) => `\\\\?\\${backslashed(path)}`,
  "a detour": (path) => backslashed(path.replace("/project", "/project/../project")),
};
const POSIX = {
  "Git Bash's /c/": (path) => `/${path[0].toLowerCase()}${path.slice(2)}`,
  "Cygwin's /cygdrive/c/": (path) => `/cygdrive/${path[0].toLowerCase()}${path.slice(2)}`,
};

/** As on a user's machine: no HOME, backslashes in every variable, and a space in the profile's name. */
function windowsTest(name, work) {
  const fn = () =>
    inScratchProject({ repository: false }, (scratch) => {
      const home = `${scratch.home}/Two Words`;
      const root = `${home}/project`;
      scratch.write(
        Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`${root}/${path}`, text])),
      );
      const { HOME: _, TMPDIR, ...env } = scratch.env;
      const named = {
        TEMP: backslashed(TMPDIR),
        USERPROFILE: backslashed(home),
        CLAUDE_PROJECT_DIR: backslashed(root),
      };
      return work({ ...scratch, home, root, env: { ...env, ...named } });
    });
  Deno.test({ name: `Windows: ${name}`, ignore: !WINDOWS, fn });
}

function call(scratch, tool_name, tool_input, cwd = backslashed(scratch.root)) {
  return eventOf(scratch, "PreToolUse", { tool_name, tool_input, cwd });
}

/** `expected` is a guard that has to block the event or ask about it, or "pass". */
async function assertAnswer(event, scratch, expected) {
  const { exitCode, stdout } = await hook(event, scratch);
  const { permissionDecisionReason: reason = "" } = JSON.parse(stdout || "{}").hookSpecificOutput ?? {};
  const right = expected === "pass" ? exitCode === 0 && reason === "" : reason.includes(`[${expected}]`);
  assert(right, `${JSON.stringify(event.tool_input)}: expected ${expected}, got ${reason || "pass"}`);
}

const gut = (scratch, file_path, cwd) =>
  call(scratch, "Edit", { file_path, old_string: "    assert b() == 2\n", new_string: "" }, cwd);

for (const [name, spell] of Object.entries({ ...NATIVE, ...POSIX })) {
  windowsTest(`a path with ${name} names the same file`, async (scratch) => {
    const at = (path) => spell(`${scratch.root}/${path}`);
    const write = (path) => call(scratch, "Write", { file_path: at(path), content: "B=2\r\n" });
    const bash = (command) => call(scratch, "Bash", { command });
    const powershell = (command) => call(scratch, "PowerShell", { command });
    const expected = [
      [gut(scratch, at(TEST)), "test-tampering"],
      [gut(scratch, backslashed(TEST), spell(scratch.root)), "test-tampering"],
      [write(".env"), "protected-files"],
      [write("../.interlock/config.yaml"), "protected-files"],
      [write("notes.txt"), "pass"],
      [bash(`rm '${at(TEST)}'`), "test-deletion"],
      [bash(`cd '${at("tests")}' && rm *.py`), "test-deletion"],
      [bash(`rm '${at("notes.txt")}'`), "pass"],
      [bash(`rm -rf '${spell(scratch.home)}'`), "destructive-commands"],
      ...name in POSIX ? [] : [
        [powershell(`Remove-Item -LiteralPath '${at(TEST)}'`), "test-deletion"],
        [powershell(`Set-Content -LiteralPath '${at(".env")}' -Value B=2`), "protected-files"],
        [powershell(`Remove-Item -LiteralPath '${at("notes.txt")}'`), "pass"],
      ],
    ];
    for (const [event, guard] of expected) await assertAnswer(event, scratch, guard);
  });
}

for (
  const [tool, command, guard] of [
    ["Bash", "rm -rf /c", "destructive-commands"],
    ["Bash", "rm -rf /c/Windows", "destructive-commands"],
    ["Bash", 'rm -rf "$USERPROFILE/Documents"', "destructive-commands"],
    ["Bash", 'echo "log: off" > "$HOME/.interlock/config.yaml"', "protected-files"],
    ["Bash", "rm.exe tests/test_a.py", "test-deletion"],
    ["Bash", '"$USERPROFILE/.interlock/bin/Interlock.exe" uninstall --yes', "protected-files"],
    ["Bash", "npm test > NUL 2> /dev/null", "pass"],
    ["Bash", "echo hello > /tmp/note.txt && rm -rf /tmp/my-build", "pass"],
    ["Bash", "rm -rf /tmp", "destructive-commands"],
    ["Bash", 'rm -rf "C:\\Program Files"', "destructive-commands"],
    ["Bash", 'rm "tests\\test_a.py"', "test-deletion"],
    ["Bash", 'cmd //c "del tests\\test_a.py"', "test-deletion"],
    ["Bash", 'powershell.exe -Command "Remove-Item tests/test_a.py"', "test-deletion"],
    ["PowerShell", "Remove-Item -Recurse $env:TEMP\\my-build", "pass"],
    ["PowerShell", "Remove-Item -Recurse -Force $env:SystemRoot", "destructive-commands"],
    ["PowerShell", "cmd /c rmdir /s /q tests", "test-deletion"],
    ["PowerShell", "& git.exe push --force origin main", "git-safety"],
    ["PowerShell", "'B=2' > '.env.'", "protected-files"],
    ["PowerShell", "Remove-Item -Recurse -Force C:\\", "destructive-commands"],
    ["PowerShell", "Remove-Item -Recurse $env:userprofile\\Documents", "destructive-commands"],
    ["PowerShell", "del .\\TESTS\\Test_A.py", "test-deletion"],
    ["PowerShell", "'B=2' > .\\.ENV", "protected-files"],
    ["PowerShell", "'B=2' | Out-File ~\\.interlock\\config.yaml", "protected-files"],
    ["PowerShell", "Get-Content .\\tests\\test_a.py > $null", "pass"],
  ]
) {
  windowsTest(`${tool}: ${command}`, async (scratch) => {
    scratch.write({ [`${scratch.home}/Documents/thesis.txt`]: "text" });
    await assertAnswer(call(scratch, tool, { command }), scratch, guard);
  });
}

windowsTest("a change of line endings loses nothing, and a message has the right line", async (scratch) => {
  const file_path = backslashed(`${scratch.root}/${TEST}`);
  const content = FILES[TEST].replaceAll("\r", "");
  await assertAnswer(call(scratch, "Write", { file_path, content }), scratch, "pass");
  const loosen = call(scratch, "Edit", { file_path, old_string: "b() == 2", new_string: "b() is not None" });
  assertStringIncludes((await hook(loosen, scratch)).stderr, `${TEST}:3:`);
});

windowsTest("a process reads a configuration with CRLF, and logs under USERPROFILE", async (scratch) => {
  scratch.write({ [`${scratch.home}/.interlock/config.yaml`]: "\ufeffguards:\r\n  test-tampering: ask\r\n" });
  const [program, ...args] = HAS_BINARY
    ? [BINARY]
    : [Deno.execPath(), "run", "-A", `${ROOT}dispatch/main.ts`];
  const stdin = `${JSON.stringify(gut(scratch, backslashed(`${scratch.root}/${TEST}`)))}\r\n`;
  const { exitCode, stdout } = await spawn([...args, "hook", "PreToolUse"], scratch, { program, stdin });
  assertEquals([exitCode, JSON.parse(stdout).hookSpecificOutput.permissionDecision], [0, "ask"]);
  assertEquals(readLog(scratch).at(-1).verdict, "ask");
});

windowsTest("the installer wires the .exe under USERPROFILE, and keeps CRLF", async (scratch) => {
  scratch.write({ [`${scratch.home}/.claude/settings.json`]: '{\r\n  "model": "opus"\r\n}\r\n' });
  await install(scratch);
  const [{ hooks: [{ command }] }] = jsonOf(scratch, "~/.claude/settings.json").hooks.PreToolUse;
  assertEquals(command, `${scratch.home}/.interlock/bin/interlock.exe`);
  assertEquals(/(?<!\r)\n/.test(textOf(scratch, "~/.claude/settings.json")), false);
});

windowsTest("a running .exe is replaced, and then removed", async (scratch) => {
  const world = createWorld({ cwd: scratch.root, env: scratch.env });
  const [path, bytes] = [installedBinary(world), Deno.readFileSync(Deno.execPath())];
  const running = [];
  const start = async () => {
    const args = ["eval", "console.log('running'); await Deno.stdin.read(new Uint8Array(1))"];
    const child = new Deno.Command(path, { args, env: scratch.env, stdin: "piped", stdout: "piped" }).spawn();
    running.push(child);
    for await (const _ of child.stdout) break;
  };
  try {
    await placeBinary(bytes, world);
    await start();
    const longer = new Uint8Array(bytes.length + 1);
    longer.set(bytes);
    await placeBinary(longer, world);
    assertEquals(Deno.statSync(path).size, longer.length);
    await start();
    removeBinary(world);
    assertEquals(world.files.stat(path), undefined);
  } finally {
    for (const child of running) await Promise.all([child.stdin.close(), child.status]);
  }
});
