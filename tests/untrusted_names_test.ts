import { assert, assertEquals } from "@std/assert";
import { command, scratchTest } from "./support/run.ts";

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
}
