import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { loadHost } from "../adapters/settings/places.ts";
import { openProject } from "../dispatch/config/load.ts";
import { commandFor } from "../dispatch/install/target.ts";
import { bashEvent, BINARY, buildTest, command, scratchTest, spawn } from "./support/run.ts";

if (Deno.build.os !== "windows") {
  scratchTest("no command passes on a control code in a folder's name", {}, async (scratch) => {
    const folder = "~/a\x1b[31m\x1b]0;title\x07b";
    scratch.write({ [`${folder}/.interlock.yaml`]: "unknown: 1" });
    for (const args of [["doctor"], ["guards"], ["skip", "dashes"], ["init", "--scope", "local"]]) {
      const { stdout, stderr } = await command(args, scratch, { cwd: folder.replace("~", scratch.home) });
      assert(
        stdout.includes("title") && ![..."\x1b\x07"].some((code) => (stdout + stderr).includes(code)),
        args[0],
      );
    }
  });

  scratchTest("init does not write through a link", {}, async (scratch) => {
    scratch.write({ "~/notes": "mine" });
    Deno.symlinkSync(`${scratch.home}/notes`, `${scratch.root}/.interlock.schema.json`);
    assertEquals((await command(["init"], scratch)).exitCode, 0);
    assertEquals(Deno.readTextFileSync(`${scratch.home}/notes`), "mine");
  });

  scratchTest("a committed entry does not follow a link to a folder of dotfiles", {}, async (scratch) => {
    scratch.write({ "~/dotfiles/interlock/notes": "" });
    Deno.symlinkSync("dotfiles/interlock", `${scratch.home}/.interlock`);
    const { stdout } = await command(
      ["install", "--dry-run", "--scope", "project", "--binary", "/bin/sh"],
      scratch,
    );
    assertStringIncludes(stdout, "~/.interlock/bin/interlock");
    assert(!stdout.includes("dotfiles/interlock/bin"));
  });

  scratchTest("a path in a suggested command reaches it as it is", {}, async (scratch) => {
    const path = `${scratch.root}/it's $HOME & more.json`;
    const { world } = await openProject({ cwd: scratch.root, env: scratch.env });
    const line = commandFor("uninstall", { host: await loadHost("claude"), scope: "user", path }, world);
    const { stdout } = await spawn(["-c", `printf %s ${line.split("--settings ")[1]}`], scratch, {
      program: "sh",
    });
    assertEquals(stdout, path);
  });

  buildTest("installs that run at once are all recorded", {}, async (scratch) => {
    await spawn(["install", "--yes"], scratch);
    const paths = [1, 2, 3, 4, 5, 6].map((n) => `${scratch.home}/${n}.json`);
    await Promise.all(paths.map((path) => spawn(["install", "--yes", "--settings", path], scratch)));
    const { installs } = JSON.parse(Deno.readTextFileSync(`${scratch.home}/.interlock/installs.json`));
    assertEquals(installs.length, 7);
  });

  buildTest("a variable that is not UTF-8 does not stop a hook", {}, async (scratch) => {
    const args = ["-c", `OLD=$(printf '\\351') "$0" hook PreToolUse`, BINARY];
    const { exitCode } = await spawn(args, scratch, { program: "sh", stdin: bashEvent(scratch, "ls") });
    assertEquals(exitCode, 0);
  });
}
