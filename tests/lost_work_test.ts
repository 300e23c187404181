import { assertEquals, assertStringIncludes } from "@std/assert";
import { command, scratchTest } from "./support/run.ts";
import { Session } from "./support/recorded-session.ts";

const COMMITTED = "# Garden\n\nWater on Mondays.\n";
const MINE = `${COMMITTED}Prune the roses before March.\nOrder bulbs from the market.\n`;
const DRAFT = "\ufeffDear neighbour,\r\nthe hedge is yours to cut.\r\n";
const PHOTO = "\0\x01picture";

function lossTest(name, work) {
  const fixture = {
    files: { "garden.md": COMMITTED },
    uncommitted: { "garden.md": MINE, "letter.txt": DRAFT, "rose.png": PHOTO, "run.log": "Started well.\n" },
  };
  scratchTest(`lost work: ${name}`, fixture, async (scratch) => {
    const session = new Session(scratch);
    await session.prompt();
    await work(session, scratch);
  });
}

async function restore(note, scratch) {
  const [, id] = /interlock restore (\w+)/.exec(note);
  assertEquals((await command(["restore", id], scratch)).exitCode, 0);
  const exactly = new TextDecoder("utf-8", { ignoreBOM: true });
  return (name) => exactly.decode(Deno.readFileSync(`${scratch.root}/${name}`));
}

lossTest("what a script deletes or reverts comes back byte for byte", async (session, scratch) => {
  await session.script({ "garden.md": COMMITTED, "letter.txt": null, "rose.png": null });
  const read = await restore((await session.stop()).note, scratch);
  assertEquals(["garden.md", "letter.txt", "rose.png"].map(read), [MINE, DRAFT, PHOTO]);
});

lossTest("an edit beforehand does not hide the loss", async (session, scratch) => {
  await session.edit("garden.md", "Mondays", "Fridays");
  await session.script({ "garden.md": COMMITTED });
  assertEquals((await restore((await session.stop()).note, scratch))("garden.md"), MINE);
});

lossTest("a loss in an interrupted turn is rescued by the next", async (session, scratch) => {
  await session.script({ "letter.txt": "Generated.\n" });
  await session.prompt("Stop that.");
  assertEquals((await restore((await session.stop()).note, scratch))("letter.txt"), DRAFT);
});

lossTest("the note outlasts a stop that is sent back", async (session) => {
  await session.script({ "letter.txt": null, "a.py": "try:\n    save()\nexcept Exception:\n    pass\n" });
  assertStringIncludes((await session.stop()).block, "a.py");
  assertStringIncludes((await session.stop({ stop_hook_active: true })).note, "interlock restore");
});

const HARMLESS = {
  "an edit": async (session) => {
    await session.edit("garden.md", MINE.slice(COMMITTED.length), "");
    await session.script({});
  },
  "a formatter": (session) => session.script({ "garden.md": MINE.replaceAll(" the ", "\n  the ") }),
  "a renaming": (session) => session.script({ "garden.md": MINE.replace("roses", "vines") }),
  "text that moves": (session) => session.script({ "garden.md": COMMITTED, "plans.md": MINE }),
  "a file that moves": (session, { root }) =>
    session.script(() => Deno.renameSync(`${root}/rose.png`, `${root}/flower.png`)),
  "a stash": (session, scratch) => session.script(() => scratch.git("stash", "--include-untracked")),
  "a log": (session) => session.script({ "run.log": null }),
  "the user's own deletion": (_, scratch) => scratch.write({ "letter.txt": null }),
};

for (const [name, work] of Object.entries(HARMLESS)) {
  lossTest(`${name} needs no copy`, async (session, scratch) => {
    await work(session, scratch);
    assertEquals(await session.stop(), { block: "", note: "" });
  });
}
