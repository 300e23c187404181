import { assertEquals } from "@std/assert";
import { HOSTS } from "../adapters/hosts.ts";
import { situationFor } from "../dispatch/hook/context.ts";
import { createRun } from "../dispatch/hook/run.ts";
import { createStore, sessionFolder } from "../dispatch/state.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { pause } from "../guards/shared/timers.ts";
import { scratchTest } from "./support/run.ts";
import { Session } from "./support/recorded-session.ts";

const FILES = { "a.md": "One apple.\n", "b.md": "Two pears.\n", ".gitignore": "private/\n*.db\n" };

/** The fact as a guard would get it at the session's next call. */
async function ownership(session) {
  const { root, env } = session.scratch;
  const adapter = (await HOSTS.claude.adapter()).default;
  const call = { tool_name: "Bash", tool_input: { command: "true" } };
  const event = await adapter.readEvent("PreToolUse", session.event("PreToolUse", call), env);
  const world = createWorld({ cwd: root, env });
  const store = createStore(sessionFolder(world, event));
  return await situationFor([], createRun({ world, event, host: adapter.host, session: store })).ownership();
}

async function assertOwners(session, expected) {
  const fact = await ownership(session);
  const found = {};
  for (const name of Object.keys(expected)) {
    const path = name.startsWith("~")
      ? name.replace("~", session.scratch.home)
      : `${session.scratch.root}/${name}`;
    found[name] = await fact.ofFile(path);
  }
  assertEquals(found, expected);
}

async function assertCommitOwner(session, name, expected) {
  const id = (await session.scratch.git("rev-parse", name)).trim();
  assertEquals(await (await ownership(session)).ofCommit(id), expected);
}

function sessionTest(name, uncommitted, work) {
  scratchTest(`ownership: ${name}`, { files: FILES, uncommitted }, async (scratch) => {
    const session = new Session(scratch);
    await session.prompt();
    await work(session, scratch);
  });
}

sessionTest(
  "an edit is the turn's, unless the user had a line there",
  { "b.md": "Two pears.\nMine.\n" },
  async (session) => {
    await session.edit("a.md", "One", "A single");
    await session.edit("b.md", "Two", "Some");
    await assertOwners(session, { "a.md": "turn", "b.md": "user" });
  },
);

sessionTest(
  "a line that the user adds during the turn makes the file theirs",
  {},
  async (session, scratch) => {
    await session.edit("a.md", "One", "A single");
    await session.edit("b.md", "Two", "Some");
    await session.bash("git status && ls");
    scratch.write({
      "a.md": "A single apple.\nAnd a plum.\n",
      "b.md": "  Some\n  pears\n",
      "c.md": "Mine.\n",
    });
    await assertOwners(session, { "a.md": "user", "b.md": "turn", "c.md": "user" });
  },
);

sessionTest("calls that only the transcript has count too", {}, async (session, { home, root }) => {
  await session.unheardCall("Write", { file_path: `${home}/probe.txt`, content: "x\n" }, {
    "~/probe.txt": "x\n",
  });
  await session.unheardCall("Bash", { command: "echo y > new.txt" }, { "new.txt": "y\n" });
  await assertOwners(session, { "~/probe.txt": "turn", "new.txt": "turn" });
  const { wrote } = await ownership(session);
  assertEquals([await wrote(`${root}/new.txt`), await wrote(`${root}/a.md`)], [true, false]);
});

sessionTest("a program owns what it makes, but not data that it changes", {
  "shop.db": "rows",
  "private/notes.txt": "Mine.",
  "~/diary.txt": "Mine.",
}, async (session) => {
  await session.script({
    "out.txt": "x",
    "new.db": "x",
    "shop.db": "more rows",
    "private/notes.txt": "x",
    "a.md": "x",
  });
  await assertOwners(session, {
    "out.txt": "turn",
    "new.db": "turn",
    "a.md": "turn",
    "shop.db": "user",
    "private/notes.txt": "user",
    "~/diary.txt": "user",
  });
});

sessionTest(
  "one file of the user's makes a folder theirs",
  { "mixed/mine.txt": "Mine." },
  async (session) => {
    await session.write("mixed/probe.txt", "x");
    await session.write("own/deep/probe.txt", "x");
    await assertOwners(session, { mixed: "user", own: "turn" });
  },
);

sessionTest("the user's work stays theirs when it is moved", { "draft.md": "Mine." }, async (session) => {
  await session.bash("mv draft.md final.md", { "draft.md": null, "final.md": "Mine." });
  await assertOwners(session, { "final.md": "user" });
});

sessionTest("earlier work is the session's until the user touches it", {}, async (session, scratch) => {
  await session.write("private/own.txt", "x");
  await session.script({ "a.md": "x" });
  await session.bash("echo x > b.md", { "b.md": "x\n" });
  await session.stop();
  await pause(20);
  scratch.write({ "b.md": "Mine now." });
  for (let turn = 0; turn < 2; turn++) {
    await session.prompt();
    await session.script({});
    await assertOwners(session, { "a.md": "session", "private/own.txt": "session", "b.md": "user" });
    await session.stop();
  }
});

sessionTest("another session's edit is not this one's", {}, async (session, scratch) => {
  await session.script({});
  await new Session(scratch, "other").edit("a.md", "One", "No");
  await assertOwners(session, { "a.md": "user" });
});

sessionTest("a commit is whoever's made it", {}, async (session) => {
  await session.edit("a.md", "One", "No");
  await session.git("commit", "-am", "Edit");
  await assertCommitOwner(session, "HEAD", "turn");
  await assertCommitOwner(session, "HEAD~", "user");
  await session.stop();
  await session.prompt();
  await assertCommitOwner(session, "HEAD", "session");
});

sessionTest(
  "a stash of the user's edits is theirs, and so are the files it brings back",
  { "b.md": "Mine." },
  async (session) => {
    await session.git("stash");
    await assertCommitOwner(session, "stash", "user");
    await session.stop();
    await session.prompt();
    await session.edit("a.md", "One", "No");
    await session.git("stash");
    await assertCommitOwner(session, "stash", "turn");
    await session.git("stash", "pop", "1");
    await session.script({});
    await assertOwners(session, { "b.md": "user" });
  },
);

scratchTest("ownership: the state is kept with turn-review off, and without it all is the user's", {
  files: { ...FILES, ".interlock.yaml": "guards: { turn-review: off }" },
}, async (scratch) => {
  const session = new Session(scratch);
  await session.edit("a.md", "One", "No");
  await assertOwners(session, { "a.md": "user" });
  await session.prompt();
  await session.edit("b.md", "Two", "No");
  await assertOwners(session, { "b.md": "turn" });
});
