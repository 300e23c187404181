/** Runs the shell analysis on a scratch project, and gives its effects as short lines to compare. */
import { assertEquals } from "@std/assert";
import { createWorld } from "../../dispatch/world/world.ts";
import { analyseShell } from "../../guards/analysis/shell/analyse.ts";
import { inScratchProject } from "./run.ts";

export const PROJECT = {
  files: {
    "a.txt": "one\ntwo\nthree\n",
    "b.txt": "b\n",
    ".hidden": "h\n",
    "src/app.py": "print(1)\n",
    "src/lib/util.py": "def util(): ...\n",
    "src/lib/notes.md": "notes\n",
  },
};

export function analyse(script, scratch, { dialect = "bash", wrappers = [] } = {}) {
  const world = createWorld({
    cwd: scratch.root,
    env: { ...scratch.env, TMPDIR: "/scratch", TOKEN: "hunter2" },
  });
  const settings = { ...world.settings, wrappers };
  return analyseShell({ kind: "shell", dialect, script }, world.cwd, { ...world, settings });
}

/** Paths are shown from the project's root, and `¿` opens an unknown part. */
function describe(effect, scratch) {
  const line = {
    command: () => [...effect.wrappers.map((name) => `${name}:`), effect.program, ...effect.args].join("|"),
    change: () => `${effect.how} ${effect.path} = ${effect.after ?? "?"}`,
    move: () => `move ${effect.from} ${effect.to}`,
    removal: () =>
      `remove${effect.recursive ? " -r" : ""} ${effect.path}` +
      (effect.emptying ? ` emptying ${effect.emptying}` : "") +
      (effect.pathIfUnset ? ` or ${effect.pathIfUnset}` : ""),
  }[effect.kind]();
  return line.replaceAll(`${scratch.root}/`, "").replaceAll(scratch.root, ".").replaceAll(scratch.home, "~")
    .replaceAll("\0", "¿").replace(/(?<=^|[ |])[A-Z]:\//g, "/");
}

/** One test with a step for each row: a script, then the lines expected of the effects of these kinds. */
export function effectsTest(name, kinds, rows, options = {}) {
  Deno.test(name, (test) =>
    inScratchProject(PROJECT, async (scratch) => {
      for (const [script, ...expected] of rows) {
        await test.step(JSON.stringify(script), async () => {
          const effects = (await analyse(script, scratch, options)).filter(({ kind }) =>
            kinds.includes(kind)
          );
          assertEquals(effects.map((effect) => describe(effect, scratch)), expected);
        });
      }
    }));
}

export const FILE_EFFECTS = ["change", "removal", "move"];
