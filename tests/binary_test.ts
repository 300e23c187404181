/** The compiled binary as a host meets it: bytes in; an exit code and two streams out. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { SUBCOMMANDS } from "../dispatch/subcommands.ts";
import { REGISTRY } from "../guards/registry.ts";
import { LIMITS } from "../guards/shared/limits.ts";
import { compile, PERMISSIONS, V8_FLAGS } from "../scripts/build/toolchain.ts";
import { bashEvent, buildTest, eventOf, readLog, ROOT, scratchTest, spawn } from "./support/run.ts";

const fixture = { files: { "tests/test_a.py": "def test_a():\n    assert a() == 1\n" } };
const send = (scratch, name, stdin, options = {}) => spawn(["hook", name], scratch, { stdin, ...options });

scratchTest("an ordinary command passes in silence, with nothing on PATH", fixture, async (scratch) => {
  scratch.env.PATH = "";
  assertEquals(await send(scratch, "PreToolUse", bashEvent(scratch, "ls -la")), {
    exitCode: 0,
    stdout: "",
    stderr: "",
  });
});

scratchTest(
  "a violation is refused with exit 2 and a reason, with or without git",
  fixture,
  async (scratch) => {
    for (const PATH of [scratch.env.PATH, ""]) {
      scratch.env.PATH = PATH;
      const { exitCode, stderr } = await send(
        scratch,
        "PreToolUse",
        bashEvent(scratch, "rm tests/test_a.py"),
      );
      assertEquals(exitCode, 2);
      assertMatch(stderr, /test-deletion[^]*tests\/test_a\.py/);
    }
  },
);

const UNREADABLE = [
  ["empty", "", "empty"],
  ["malformed", '{"tool_name": ', "not JSON"],
  ["not an object", "[1]", "not an object"],
  ["not UTF-8", new Uint8Array([0xc3, 0x28, 0xff, 0x80]), "not JSON"],
  ["oversized", new Uint8Array(LIMITS.eventBytes + 70_000).fill(32), "64 MB"],
];

for (const [name, stdin, cause] of UNREADABLE) {
  scratchTest(`input that is ${name} blocks a call, and lets a stop go on`, fixture, async (scratch) => {
    const call = await send(scratch, "PreToolUse", stdin);
    assertEquals(call.exitCode, 2);
    assertStringIncludes(call.stderr, cause);

    const stop = await send(scratch, "Stop", stdin);
    assertEquals([stop.exitCode, Object.keys(JSON.parse(stop.stdout))], [0, ["systemMessage"]]);
    assertEquals(readLog(scratch).filter(({ type }) => type === "error").length, 2);
  });
}

scratchTest(
  "stray bytes, a lone surrogate and a byte-order mark leave an event readable",
  fixture,
  async (scratch) => {
    const [head, tail] = JSON.stringify(bashEvent(scratch, "echo \ud800@; rm tests/test_a.py")).split("@");
    const bytes = (text) => [...new TextEncoder().encode(text)];
    const { stderr } = await send(
      scratch,
      "PreToolUse",
      new Uint8Array([...bytes(`\ufeff${head}`), 0xe9, ...bytes(tail)]),
    );
    assertStringIncludes(stderr, "test-deletion");
  },
);

buildTest("a guard that throws blocks a call, and lets a stop go on", fixture, async (scratch) => {
  const program = `${scratch.home}/faulty${Deno.build.os === "windows" ? ".exe" : ""}`;
  await compile({ entry: `${ROOT}tests/support/faulty_main.ts`, output: program });

  const call = await send(scratch, "PreToolUse", bashEvent(scratch, "ls"), { program });
  assertEquals(call.exitCode, 2);
  assertMatch(call.stderr, /\[git-safety\][^]*RangeError: planted/);

  const stop = await send(scratch, "Stop", eventOf(scratch, "Stop", { last_assistant_message: "Done." }), {
    program,
  });
  assertEquals([stop.exitCode, JSON.parse(stop.stdout).decision], [0, undefined]);
  assertStringIncludes(JSON.parse(stop.stdout).systemMessage, "planted");

  // This one throws from a timer, where no `catch` can see it.
  const spawning = eventOf(scratch, "PreToolUse", { tool_name: "Agent", tool_input: { model: "haiku" } });
  assertEquals((await send(scratch, "PreToolUse", spawning, { program })).exitCode, 2);

  // And this one never answers, to an event that only its payload names.
  const workflow = eventOf(scratch, "PreToolUse", { tool_name: "Workflow", tool_input: { script: "" } });
  const stuck = await spawn(["hook"], scratch, { stdin: workflow, program });
  assertEquals(stuck.exitCode, 2);
  assertStringIncludes(stuck.stderr, "took over 8 seconds");
});

buildTest("the bundle of a release runs on this Deno, with the binary's flags", fixture, async (scratch) => {
  const { writeModules } = await import("../scripts/build/bundle.ts");
  await writeModules(`${ROOT}dispatch/main.ts`, scratch.home);
  const args = [
    "run",
    "--no-config",
    ...PERMISSIONS,
    V8_FLAGS,
    `${scratch.home}/main.js`,
    "hook",
    "PreToolUse",
  ];
  const judge = (line) => spawn(args, scratch, { stdin: bashEvent(scratch, line), program: Deno.execPath() });
  assertEquals(await judge("ls -la"), { exitCode: 0, stdout: "", stderr: "" });
  assertMatch((await judge("for f in tests/*.py; do rm $f; done")).stderr, /test-deletion/);
});

scratchTest("the installed binary proves every guard", {}, async (scratch) => {
  assertEquals((await spawn(["install", "--yes"], scratch)).exitCode, 0);
  const { exitCode, stdout, stderr } = await spawn(["prove", "--all"], scratch);
  assertEquals(exitCode, 0, stdout + stderr);
  const count = Object.keys(REGISTRY).length;
  assertStringIncludes(stdout, `${count} of ${count} guards proven`);
});

scratchTest("every command has help, and a wrong one exits 2 with a suggestion", fixture, async (scratch) => {
  const { stdout } = await spawn(["--help"], scratch);
  for (const name of Object.keys(SUBCOMMANDS)) {
    assert(stdout.includes(`  ${name} `), name);
    assertStringIncludes((await spawn([name, "--help"], scratch)).stdout, `Usage: interlock ${name}`);
  }
  for (const [args, meant] of [[["chek"], '"check"'], [["check", "--stagd"], '"--staged"']]) {
    const { exitCode, stderr } = await spawn(args, scratch);
    assertEquals(exitCode, 2);
    assertStringIncludes(stderr, meant);
  }
});
