/** Building and packing: what a user downloads has to work away from the checkout. */
import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { fromTarGz, fromZip } from "../dispatch/install/archives.ts";
import { prove } from "../dispatch/prove/proofs.ts";
import { fetchRelease } from "../dispatch/install/release.ts";
import { REGISTRY } from "../guards/registry.ts";
import { tarGz, zip } from "../scripts/build/archives.ts";
import { build, chooseBinaries, fileName, TARGETS } from "../scripts/build/binaries.ts";
import { pack, writeChecksums } from "../scripts/build/package.ts";
import { namesIn, WINDOWS } from "./support/install.ts";
import {
  bashEvent,
  BINARY,
  buildTest,
  command,
  eventOf,
  hook,
  readLog,
  ROOT,
  scratchTest,
  spawn,
} from "./support/run.ts";

const target = Deno.build.target;
const fixture = { files: { "tests/test_a.py": "def test_a():\n    assert a() == 1\n", ".env": "A=1\n" } };
const BARE = { repository: false };

Deno.test("the flags choose guards and targets, and refuse what they do not know", () => {
  const names = (...args) => chooseBinaries(args, [TARGETS[0]]).binaries.map(fileName);
  assertEquals(names(), ["interlock"]);
  assertEquals(names("--guard", "secrets,dashes", "--target", "x86_64-pc-windows-msvc"), [
    "interlock-secrets.exe",
    "interlock-dashes.exe",
  ]);
  assertEquals(names("--guard=all", "--target=all").length, 5 * Object.keys(REGISTRY).length);
  assertThrows(() => names("--guard", "secret"), Error, '"secrets"');
  assertThrows(() => names("--target"), Error, "aarch64-apple-darwin");
  assertThrows(() => names("secrets"), Error, "--guard ID");
});

Deno.test("the installer reads back each member of both kinds of archive", async () => {
  const members = [1, 512, 70_000].map((size) => ({
    name: `folder/file-${size}`,
    bytes: Uint8Array.from({ length: size }, (_, at) => at * at),
  }));
  for (const [write, read] of [[tarGz, fromTarGz], [zip, fromZip]]) {
    const archive = new Uint8Array(write(members));
    for (const { name, bytes } of members) assertEquals(await read(archive, name.slice(7)), bytes);
  }
});

scratchTest(
  "every target's archive has the name and the checksum that the installer seeks",
  BARE,
  async (scratch) => {
    for (const target of TARGETS) {
      scratch.write({ "~/program": `for ${target}` });
      await pack({ target }, `${scratch.home}/program`, scratch.root);
    }
    writeChecksums(scratch.root);
    for (const target of TARGETS) {
      assertEquals(new TextDecoder().decode(await fetchRelease(".", scratch.root, target)), `for ${target}`);
    }
    const archive = Deno.readFileSync(`${scratch.root}/interlock-x86_64-pc-windows-msvc.zip`);
    assertStringIncludes(
      new TextDecoder().decode(await fromZip(archive, "hooks.json")),
      'ROOT}/interlock.exe"',
    );
  },
);

if (!WINDOWS) {
  buildTest(
    "an archive, unpacked elsewhere, installs and proves with only sh and git",
    fixture,
    async (scratch) => {
      const [unpacked, tools] = ["un packed", "tools"].map((name) => `${scratch.home}/${name}`);
      Deno.mkdirSync(unpacked);
      const archive = await pack({ target }, BINARY, scratch.home);
      await spawn(["xzf", archive], scratch, { program: "tar", cwd: unpacked });
      assertEquals(namesIn(scratch, "~/un packed"), [
        ".claude-plugin",
        "LICENSE",
        "README.md",
        "hooks",
        "interlock",
      ]);

      const link = 'mkdir "$0" && ln -s "$(command -v sh)" "$(command -v git)" "$0"';
      await spawn(["-c", link, tools], scratch, { program: "sh" });
      scratch.env.PATH = tools;
      const installed = await spawn(["install", "--yes"], scratch, { program: `${unpacked}/interlock` });
      assertEquals(installed.exitCode, 0, installed.stdout + installed.stderr);

      Deno.removeSync(unpacked, { recursive: true });
      const program = `${scratch.home}/.interlock/bin/interlock`;
      const proof = await spawn(["prove", "test-tampering", "git-safety"], scratch, { program });
      assertEquals(proof.exitCode, 0, proof.stdout + proof.stderr);
      assertMatch(proof.stdout, /as installed[^]*2 of 2 guards proven/);
    },
  );
}

buildTest(
  "a guard's own binary answers as the dispatcher does with only that guard",
  fixture,
  async (scratch) => {
    const binary = { target, guard: "git-stash" };
    const program = `${scratch.home}/${fileName(binary)}`;
    await build(binary, program);
    const run = (args, stdin = "") => spawn(args, scratch, { program, stdin });

    scratch.write({ "tests/test_a.py": "# changed\n" });
    for (const [line, exitCode] of [["git stash", 2], ["git stash list", 0], ["rm .env", 0]]) {
      const event = bashEvent(scratch, line);
      const own = await run(["hook", "PreToolUse"], event);
      assertEquals(own, await hook(event, scratch, ["PreToolUse", "--only", "git-stash"]));
      assertEquals(own.exitCode, exitCode);
    }

    assertMatch((await run(["prove"])).stdout, /this program itself[^]*git-stash[^]*1 of 1 guard proven/);
    assertMatch((await run(["--help"])).stdout, /"PreToolUse"[^]*"command": ".*interlock-git-stash/);
    for (
      const args of [["install", "--yes"], ["prove", "secrets"], ["prove", "--all"], ["check", "--staged"]]
    ) {
      const { exitCode, stderr } = await run(args);
      assertEquals([exitCode, stderr.includes("git-stash alone")], [2, true]);
    }
    const mistaken = await command(["install", "--yes", "--binary", program], scratch);
    assertEquals([mistaken.exitCode, mistaken.stderr.includes("one guard alone")], [2, true]);
    assert(!namesIn(scratch, "~/").includes(".claude"));
  },
);

Deno.test("turn-review has guards to review with, though it is the only one that runs", async () => {
  const send = (event, scratch) => hook(event, scratch, [event.hook_event_name, "--only", "turn-review"]);
  const [{ failures }] = await prove(new Map([["turn-review", send]]));
  assertEquals(failures, []);
});

scratchTest("a hook with one guard does not make the whole of Interlock its twin", BARE, async (scratch) => {
  const event = eventOf(scratch, "Stop", { last_assistant_message: "Done." });
  await hook(event, scratch, ["Stop", "--only", "dashes"]);
  await hook(event, scratch, ["Stop", "--via", "project"]);
  assertEquals(readLog(scratch).filter(({ type }) => type === "hook").length, 2);
});

Deno.test({
  name: "a publishable release refuses the @std stand-ins",
  ignore: !import.meta.resolve("@std/yaml").startsWith("file:"),
  async fn() {
    const args = ["run", "-A", "scripts/release.ts", "--publishable"];
    const { code, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
    assertEquals(code, 2);
    assertStringIncludes(new TextDecoder().decode(stderr), "cannot hold the @std stand-ins");
  },
});
