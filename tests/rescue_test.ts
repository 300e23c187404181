/** Rescue copies, and `interlock restore`. */
import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { itemsAt, saveCopy } from "../dispatch/rescue/save.ts";
import { listCopies } from "../dispatch/rescue/store.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { command, readLog, scratchTest } from "./support/run.ts";
import { sessionIn } from "./support/session.ts";

const DAY = 24 * 60 * 60 * 1000;
const IS_UNIX = Deno.build.os !== "windows";
const DRAFT = { uncommitted: { "notes/draft.md": "The only copy.\n", "notes/old/list.txt": "eggs\n" } };

const worldOf = ({ root, env }, later = 0) => ({
  ...createWorld({ cwd: root, env }),
  now: () => Date.now() + later,
});
const read = ({ root }, name) => Deno.readTextFileSync(`${root}/${name}`);
const stored = (scratch) =>
  [...Deno.readDirSync(`${scratch.home}/.interlock/rescue`)].map(({ name }) => name);

function save(scratch, names, { bytes = 1e6, later = 0 } = {}) {
  const world = worldOf(scratch, later);
  const items = itemsAt(names.map((name) => `${scratch.root}/${name}`), world);
  return saveCopy({ items, session: "s", limits: { bytes, days: 14 } }, world);
}

scratchTest("what the user had discarded comes back with the summary's command", DRAFT, async (scratch) => {
  const send = sessionIn(scratch);
  await send({ prompt: "Delete the notes/ folder." });
  assertEquals((await send({ bash: "rm -rf notes" })).outcome, "pass");
  const { note } = await send({ stop: "Finished.", disk: { notes: null } });
  const [, ...args] = /`(interlock restore \w+)`/.exec(note)[1].split(" ");
  assertEquals((await command(args, scratch)).exitCode, 0);
  assertEquals([read(scratch, "notes/draft.md"), read(scratch, "notes/old/list.txt")], [
    "The only copy.\n",
    "eggs\n",
  ]);
  assert(!JSON.stringify([note, readLog(scratch)]).includes("The only copy"));
});

scratchTest("a question names the copy, and an ordinary edit makes none", DRAFT, async (scratch) => {
  const send = sessionIn(scratch);
  await send({ prompt: "Tidy up." });
  await send({ edit: { path: "notes/draft.md", old: "only", new: "first" } });
  assertEquals(listCopies(worldOf(scratch)), []);
  const { outcome, reason } = await send({ bash: "rm -rf notes" });
  assertEquals(outcome, "ask");
  assertStringIncludes(reason, `interlock restore ${listCopies(worldOf(scratch))[0].id}`);
});

for (
  const [what, disk] of Object.entries({
    "is too large": { "~/.interlock/config.yaml": "rescue_megabytes: 0" },
    "cannot be written": { "~/.interlock/rescue": "a file in the way" },
  })
) {
  scratchTest(`an act is asked about when its copy ${what}`, DRAFT, async (scratch) => {
    const send = sessionIn(scratch);
    await send({ prompt: "Delete the notes/ folder.", disk });
    const { outcome, reason, code } = await send({ bash: "rm -rf notes" });
    assertEquals(outcome, "ask");
    assertStringIncludes(reason, "No rescue copy can be kept");
    await send({ prompt: `allow ${code}` });
    assertEquals((await send({ bash: "rm -rf notes" })).outcome, "pass");
  });
}

scratchTest("a copy is whole, and only its owner can read it", DRAFT, async (scratch) => {
  const at = (name) => `${scratch.root}/notes/${name}`;
  const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
  Deno.writeFileSync(at("run.bin"), bytes, { mode: 0o750 });
  Deno.mkdirSync(at("empty"), { mode: 0o710 });
  if (IS_UNIX) Deno.symlinkSync("nowhere", at("link"));
  const { id } = await save(scratch, ["notes"]);
  scratch.write({ notes: null });
  await command(["restore", id], scratch);
  assertEquals([Deno.readFileSync(at("run.bin")), Deno.statSync(at("empty")).isDirectory], [bytes, true]);
  if (!IS_UNIX) return;

  const modeOf = (path) => Deno.statSync(path).mode & 0o777;
  assertEquals([modeOf(at("run.bin")), modeOf(at("empty")), Deno.readLinkSync(at("link"))], [
    0o750,
    0o710,
    "nowhere",
  ]);
  const folder = `${scratch.home}/.interlock/rescue/${id}`;
  const inside = [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`);
  assertEquals([`${folder}/..`, folder, ...inside].filter((path) => modeOf(path) & 0o077), []);
});

scratchTest("a newer file is kept before it is replaced", DRAFT, async (scratch) => {
  const { id } = await save(scratch, ["notes"]);
  scratch.write({ "notes/draft.md": "Newer.\n", "notes/old": null });
  scratch.write({ "notes/old": "Now a file.\n" });
  assertStringIncludes(
    (await command(["restore", id, "--dry-run"], scratch)).stdout,
    "Would replace notes/draft.md",
  );
  assertEquals(read(scratch, "notes/draft.md"), "Newer.\n");

  const { kept } = JSON.parse((await command(["restore", id, "--json"], scratch)).stdout);
  assertEquals([read(scratch, "notes/draft.md"), read(scratch, "notes/old/list.txt")], [
    "The only copy.\n",
    "eggs\n",
  ]);
  await command(["restore", kept], scratch);
  assertEquals([read(scratch, "notes/draft.md"), read(scratch, "notes/old")], ["Newer.\n", "Now a file.\n"]);
});

scratchTest(
  "restore takes single paths and another folder, and names what is wrong",
  DRAFT,
  async (scratch) => {
    const { id } = await save(scratch, ["notes"]);
    await command(["restore", id, "notes/old", "--to", "aside"], scratch);
    assertEquals([...Deno.readDirSync(`${scratch.root}/aside/notes`)].map(({ name }) => name), ["old"]);
    assertEquals(read(scratch, "aside/notes/old/list.txt"), "eggs\n");
    assertStringIncludes(
      (await command(["restore", id, "other.md"], scratch)).stderr,
      "does not hold other.md",
    );
    assertStringIncludes((await command(["restore", "../bin"], scratch)).stderr, "no rescue copy");
  },
);

scratchTest("a damaged copy restores nothing", DRAFT, async (scratch) => {
  const { id, entries } = await save(scratch, ["notes"]);
  scratch.write({
    [`~/.interlock/rescue/${id}/${entries.at(-1).sha256}`]: "torn",
    "notes/draft.md": "Newer.\n",
  });
  scratch.write({ "notes/old": null });
  assertStringIncludes((await command(["restore", id], scratch)).stderr, "damaged");
  assertEquals(read(scratch, "notes/draft.md"), "Newer.\n");
});

scratchTest("the cap holds, the oldest go first, and shared content counts once", {}, async (scratch) => {
  scratch.write({ a: "a".repeat(40), b: "b".repeat(40), c: "c".repeat(40), again: "c".repeat(40) });
  const ids = [];
  for (const [later, name] of ["a", "b", "c", "again"].entries()) {
    ids.unshift((await save(scratch, [name], { bytes: 100, later: later * 1000 })).id);
  }
  assertEquals(listCopies(worldOf(scratch)).map(({ id }) => id), ids.slice(0, 3));
  await command(["restore", ids[1], "--purge"], scratch);
  scratch.write({ again: null });
  await command(["restore", ids[0]], scratch);
  assertEquals(read(scratch, "again"), "c".repeat(40));

  const { id } = await save(scratch, ["a"], { later: 15 * DAY });
  assertEquals(stored(scratch), [id]);
});

scratchTest("a failed or killed copy leaves nothing that counts", DRAFT, async (scratch) => {
  const world = worldOf(scratch);
  const full = {
    kind: "file",
    path: "/x",
    mode: 0o600,
    size: 1,
    read: () => Deno.readFileSync("/nonexistent"),
  };
  const items = [...itemsAt([`${scratch.root}/notes`], world), full];
  await assertRejects(() => saveCopy({ items, session: "s", limits: { bytes: 1e6, days: 1 } }, world));
  assertEquals(stored(scratch), []);

  scratch.write({ [`~/.interlock/rescue/${Date.now()}-killed.draft/half`]: "ha" });
  assertStringIncludes((await command(["restore"], scratch)).stdout, "no rescue copies");
  const { id } = await save(scratch, ["notes"], { later: DAY });
  assertEquals(stored(scratch), [id]);
});

scratchTest("sessions that copy at once lose nothing", DRAFT, async (scratch) => {
  const wanted = [["notes"], ["notes"], ["notes/draft.md"], ["notes/old"]];
  const copies = await Promise.all(wanted.map((names) => save(scratch, names)));
  assertEquals(stored(scratch).length, 3);
  for (const { id } of copies) {
    assertEquals((await command(["restore", id, "--to", id], scratch)).exitCode, 0);
  }
  await command(["restore", "--purge"], scratch, { answer: true });
  assertEquals(stored(scratch), []);
});

scratchTest(
  "a command that the user spelled out is asked about when no copy can be kept",
  DRAFT,
  async (scratch) => {
    const send = sessionIn(scratch);
    await send({
      prompt: "Run `rm -rf notes`.",
      disk: { "~/.interlock/config.yaml": "rescue_megabytes: 0" },
    });
    assertEquals((await send({ bash: "rm -rf notes" })).outcome, "ask");
  },
);

scratchTest("odd and very long names come back", DRAFT, async (scratch) => {
  const odd = IS_UNIX ? ["line\nbreak", "back\\slash", "*?", " ", "n".repeat(255)] : [];
  const paths = ["-rf", "é 日本", ...odd].map((name) => `${scratch.root}/notes/${name}`);
  for (const path of paths) Deno.writeTextFileSync(path, path);
  const { id } = await save(scratch, ["notes"]);
  scratch.write({ notes: null });
  assertEquals((await command(["restore", id], scratch)).stderr, "");
  assertEquals(paths.map((path) => Deno.readTextFileSync(path)), paths);
});

scratchTest("a file that stands where a folder was is kept, or else named", DRAFT, async (scratch) => {
  const { id } = await save(scratch, ["notes/draft.md", "notes/old/list.txt"]);
  scratch.write({ notes: null });
  scratch.write({ "notes/old": "Now a file.\n" });
  const aside = await command(["restore", id, "--to", "notes/old/aside"], scratch);
  assertStringIncludes(aside.stderr, "notes/old is not a folder");
  assertStringIncludes((await command(["restore", id], scratch)).stdout, "brings back what was replaced");
  assertEquals(read(scratch, "notes/old/list.txt"), "eggs\n");
});

scratchTest("a name that cannot be opened is not left out in silence", DRAFT, async (scratch) => {
  await assertRejects(async () => await save(scratch, ["notes/caf\uFFFD.md"]), Error, "not valid UTF-8");
});

if (IS_UNIX) {
  scratchTest("the folder above a rescued file comes back as private as it was", DRAFT, async (scratch) => {
    Deno.chmodSync(`${scratch.root}/notes`, 0o700);
    const { id } = await save(scratch, ["notes/draft.md"]);
    scratch.write({ notes: null });
    await command(["restore", id], scratch);
    assertEquals(Deno.statSync(`${scratch.root}/notes`).mode & 0o777, 0o700);
  });

  scratchTest("one path is not restored through a folder that has become a link", DRAFT, async (scratch) => {
    const { id } = await save(scratch, ["notes"]);
    scratch.write({ notes: null, "other/draft.md": "Another draft.\n" });
    Deno.symlinkSync("other", `${scratch.root}/notes`);
    await command(["restore", id, "notes/draft.md"], scratch);
    assertEquals([read(scratch, "notes/draft.md"), read(scratch, "other/draft.md")], [
      "The only copy.\n",
      "Another draft.\n",
    ]);
  });

  scratchTest("a file comes back into a read-only folder, which stays so", DRAFT, async (scratch) => {
    const { id } = await save(scratch, ["notes"]);
    const folder = `${scratch.root}/notes`;
    scratch.write({ "notes/draft.md": null });
    scratch.write({ "notes/draft.md/locked/page": "Now a folder.\n" });
    for (const path of [`${folder}/draft.md/locked`, folder]) Deno.chmodSync(path, 0o555);
    const { stderr } = await command(["restore", id], scratch);
    const mode = Deno.statSync(folder).mode & 0o777;
    Deno.chmodSync(folder, 0o755);
    assertEquals([stderr, mode, read(scratch, "notes/draft.md")], ["", 0o555, "The only copy.\n"]);
  });
}

scratchTest("a new copy does not inherit an earlier one's damage", DRAFT, async (scratch) => {
  const first = await save(scratch, ["notes"]);
  scratch.write({ [`~/.interlock/rescue/${first.id}/${first.entries.at(-1).sha256}`]: "" });
  for (const { id } of [await save(scratch, ["notes/old"]), await save(scratch, ["notes"])]) {
    await command(["restore", id, "--to", id], scratch);
    assertEquals(read(scratch, `${id}/notes/old/list.txt`), "eggs\n");
  }
});

scratchTest("a save fails when the store is emptied under it", DRAFT, async (scratch) => {
  const world = worldOf(scratch);
  const emptyTheStore = () => (scratch.write({ "~/.interlock/rescue": null }), new Uint8Array(1));
  const last = { kind: "file", path: "/x", mode: 0o600, size: 1, read: emptyTheStore };
  const items = [...itemsAt([`${scratch.root}/notes`], world), last];
  await assertRejects(() => saveCopy({ items, session: "s", limits: { bytes: 1e6, days: 1 } }, world));
  assertEquals(listCopies(world), []);
});

scratchTest("a purge takes what a killed save left, and spares one under way", {}, async (scratch) => {
  const [killed, running] = [Date.now() - DAY, Date.now()].map((time) => `${time}-x.draft`);
  for (const name of [killed, running]) scratch.write({ [`~/.interlock/rescue/${name}/half`]: "ha" });
  await command(["restore", "--purge"], scratch);
  assertEquals(stored(scratch), [running]);
});
