/** `check` holds a branch to the team's own rules, and to Interlock's set-up. */
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { branch, checkBranch, commit } from "./support/branches.ts";
import { changed, install, textOf } from "./support/install.ts";
import { command, scratchTest } from "./support/run.ts";
import { sessionIn } from "./support/session.ts";

const rules = (pattern, message = "Use the logger.") =>
  `guards: { edit-rules: { rules: { js: [{ pattern: ${pattern}, message: ${message} }] } } }`;
const CONFIG = ".interlock.yaml";
const RULES = { [CONFIG]: rules("alert") };
const ALERT = "alert(total);\n";
const SWALLOW = "try:\n    sync()\nexcept Exception:\n    pass\n";
const MIGRATION = { "db/migrations/001_users.sql": "create table users (id int);\n" };
const LOCKED = { [CONFIG]: "guards: { protected-files: { locked: [/CHARTER.md] } }", "CHARTER.md": "One\n" };
const VAULT = { [CONFIG]: "guards: { vault: on }", "_templates/note.md": "---\ntype: note\n---\n" };
const TOKEN = ["ghp", "x7Kq2mVb9RtL4wZn8YcD3fHs6JpA1eGu5NoT"].join("_");

async function findings(scratch) {
  const { stdout, stderr } = await command(["check", "--base", "main", "--json"], scratch);
  assertEquals(stderr.includes("interlock:"), false, stderr);
  return JSON.parse(stdout).findings;
}

const errorsIn = (all) => all.filter(({ level }) => level === "error");

/** The base's files, the branch's change, the guard that objects, and the commit's message. */
const ERRORS = {
  "a breach of an edit rule": [RULES, { "app.js": ALERT }, "edit-rules"],
  "a breach of a package's rule": [
    { [`web/${CONFIG}`]: rules("alert") },
    { "web/a.js": ALERT },
    "edit-rules",
  ],
  "a long dash": [{ [CONFIG]: "guards: { dashes: on }" }, { "a.md": "a \u2014 b\n" }, "dashes"],
  "a note with no type": [VAULT, { "vault/idea.md": "An idea\n" }, "vault"],
  "a new .env": [{}, { ".env": "DB_PASSWORD=letmein\n" }, "protected-files"],
  "a package's .env.local": [{}, { "web/.env.local": "PORT=3000\n" }, "protected-files"],
  "a personal configuration": [{}, { ".interlock.local.yaml": "observe: true\n" }, "protected-files"],
  "a changed migration": [MIGRATION, { "db/migrations/001_users.sql": "select 1;\n" }, "protected-files"],
  "a removed migration": [MIGRATION, { "db/migrations/001_users.sql": null }, "protected-files"],
  "a locked file": [LOCKED, { "CHARTER.md": "Two\n" }, "protected-files"],
  "a credential": [{}, { "deploy.js": `const token = "${TOKEN}";\n` }, "secrets"],
  "a key store": [{}, { "release.p12": "\0\x01key" }, "secret-exposure"],
  "a credential in a message": [{}, {}, "secret-exposure", `Rotate ${TOKEN}`],
  "a credit to an AI": [
    { [CONFIG]: "guards: { ai-attribution: on }" },
    {},
    "ai-attribution",
    "Change\n\nCo-Authored-By: Claude <noreply@anthropic.com>",
  ],
  "a dropped failure where markers are off": [
    { [CONFIG]: 'markers: "off"' },
    { "a.py": SWALLOW },
    "swallowed-errors",
  ],
  "every guard switched off": [{}, { [CONFIG]: "extends: []\nallow_no_guards: true\n" }, "configuration"],
  "a guard lowered in a package": [{}, { [`web/${CONFIG}`]: "guards: { secrets: warn }" }, "configuration"],
  "a rule dropped": [RULES, { [CONFIG]: null }, "configuration"],
  "a rule altered": [RULES, { [CONFIG]: rules("never") }, "configuration"],
  "files excluded": [{}, { [CONFIG]: "guards: { lost-code: { exclude: [src/] } }" }, "configuration"],
  "files allowed": [{}, { [CONFIG]: "guards: { secrets: { allow: [src/] } }" }, "configuration"],
  "source called generated": [{}, { [CONFIG]: "generated: [src/]" }, "configuration"],
  "observe": [{}, { [CONFIG]: "observe: true" }, "configuration"],
  "a configuration that does not load": [{}, { [CONFIG]: "guards: [" }, "configuration"],
  "hooks switched off": [{}, { ".claude/settings.json": '{"disableAllHooks": true}' }, "configuration"],
};

for (const [name, [files, tree, guard, message]] of Object.entries(ERRORS)) {
  scratchTest(
    `check fails ${name}, until the trailer that it advises is there`,
    { files },
    async (scratch) => {
      await branch(scratch, [[tree, message]]);
      const errors = errorsIn(await findings(scratch));
      assertEquals(errors.map((error) => error.guard), [guard]);
      const [, trailer] = /"([\w-]+): <reason>"/.exec(errors[0].hint);
      await commit(scratch, {}, `Own up\n\n${trailer}: we agreed on ${errors[0].path}.`);
      assertEquals((await findings(scratch)).map(({ level }) => level), ["acknowledged"]);
    },
  );
}

/** The base's files, the branch's change, and the levels of what is said. */
const PASSES = {
  "a lock file": [{ "yarn.lock": "a@1\n" }, { "yarn.lock": "a@2\n", "go.sum": "b v1\n" }],
  "a new migration": [MIGRATION, { "db/migrations/002_orders.sql": "create table orders (id int);\n" }],
  "the code that runs migrations": [{ "db/migrations/loader.py": "a = 1\n" }, {
    "db/migrations/loader.py": "a = 2\n",
  }],
  "a project's defaults": [{}, {
    ".env.example": "A=1\n",
    ".env.test": "A=1\n",
    "examples/web/.env": "A=1\n",
  }],
  "a .env that the base has": [{ ".env": "A=1\n", "b/.env": "B=1\n" }, { ".env": "A=2\n", "b/.env": null }],
  "another package's rule": [{ [`web/${CONFIG}`]: rules("alert") }, { "api/a.js": ALERT }],
  "a package removed whole": [{ [`web/${CONFIG}`]: rules("alert"), "web/a.js": "a();\n" }, { web: null }],
  "a locked file with its approved proposal": [LOCKED, {
    "CHARTER.md": "Two\n",
    "proposals/two.md": "---\nstatus: approved\nfiles: [CHARTER.md]\n---\n",
  }],
  "other settings of a host": [{}, { ".claude/settings.json": '{"model": "opus"}' }],
  "a new rule": [{}, RULES, ["warning"]],
  "a rule's new message": [RULES, { [CONFIG]: rules("alert", "Show a toast.") }, ["warning"]],
  "a mended configuration": [{ [CONFIG]: "guards: [" }, RULES, ["warning"]],
  "leftovers": [{}, { ".DS_Store": "\0" }, ["warning"]],
};

for (const [name, [files, tree, levels = []]] of Object.entries(PASSES)) {
  scratchTest(`check passes ${name}`, { files }, async (scratch) => {
    await branch(scratch, [[tree]]);
    assertEquals((await findings(scratch)).map(({ level }) => level), levels);
  });
}

scratchTest("check: a package's file is the base's too", {
  files: { [`web/${CONFIG}`]: rules("alert") },
}, async (scratch) => {
  await branch(scratch, [[{ [`web/${CONFIG}`]: "guards: { edit-rules: off }", "web/a.js": ALERT }]]);
  assertEquals(errorsIn(await findings(scratch)).map(({ guard }) => guard), ["configuration", "edit-rules"]);
});

scratchTest("check: a personal file counts for nothing", { files: RULES }, async (scratch) => {
  await branch(scratch, [[{ "a.js": ALERT }]]);
  scratch.write({ ".interlock.local.yaml": "guards: { edit-rules: off }" });
  assertEquals(errorsIn(await findings(scratch)).length, 1);
});

scratchTest("check: a trailer does not stand in for a marker that would work", {}, async (scratch) => {
  const message = "Change\n\nSwallowed-Errors-Ok: the cache is optional";
  assertEquals((await checkBranch(scratch, [[{ "a.py": SWALLOW }, message]])).exitCode, 1);
});

scratchTest("check: a migration is a draft until the base has it", {}, async (scratch) => {
  await branch(scratch, [[MIGRATION]]);
  await scratch.git("branch", "release");
  scratch.write({ "db/migrations/001_users.sql": "select 1;\n" });
  await scratch.git("add", "--all");
  assertEquals((await command(["check", "--staged"], scratch)).exitCode, 0);
  await commit(scratch, {});
  assertEquals((await command(["check", "--base", "main"], scratch)).exitCode, 0);
  assertEquals((await command(["check", "--base", "release"], scratch)).exitCode, 1);
});

scratchTest("check: hooks may be installed afresh, but not removed", {}, async (scratch) => {
  const settings = ".claude/settings.json";
  await install(scratch, "--scope", "project");
  const current = textOf(scratch, settings);
  const older = changed(scratch, settings, ({ hooks }) => {
    hooks.Stop[0].hooks[0].command = "~/.interlock/bin/interlock hook Stop --via project";
  });
  await commit(scratch, { [settings]: older });
  await branch(scratch, [[{ [settings]: current }]]);
  assertEquals(await findings(scratch), []);
  await commit(scratch, { [settings]: null });
  assertMatch(errorsIn(await findings(scratch))[0].message, /removes Interlock's hooks/);
});

const APPROVALS = [
  ["a.js", ALERT, "Edit-Rules-Ok"],
  ["db/migrations/001_users.sql", "select 1;\n", "Protected-Files-Ok"],
  ["yarn.lock", "a@2\n", undefined],
];

for (const [path, content, trailer] of APPROVALS) {
  const files = { ...RULES, ...MIGRATION, "yarn.lock": "a@1\n" };
  scratchTest(
    `once the user approves a change to ${path}, the agent is told what check needs`,
    { files },
    async (scratch) => {
      const send = sessionIn(scratch);
      const write = { write: { path, content }, fields: { permission_mode: "dontAsk" } };
      await send({ prompt: "Get on with it." });
      await send({ prompt: `allow ${(await send(write)).code}` });
      const { outcome, advice } = await send(write);
      assertEquals([outcome, /"([\w-]+): <reason>"/.exec(advice)?.[1]], ["pass", trailer]);
    },
  );
}

if (Deno.build.os !== "windows") {
  const files = {
    [CONFIG]: { link: "policy/team.yaml" },
    policy: { link: "ops" },
    "ops/team.yaml": rules("alert"),
  };

  scratchTest("check follows a linked configuration, as the base has it", { files }, async (scratch) => {
    await branch(scratch, [[{ "ops/team.yaml": "{}", "a.js": ALERT }]]);
    assertEquals(
      errorsIn(await findings(scratch)).map(({ guard, path }) => [guard, path]),
      [["edit-rules", "a.js"], ["configuration", "ops/team.yaml"]],
    );
  });

  scratchTest("check does not quote a file that a branch links to", {}, async (scratch) => {
    scratch.write({ "~/private": "guards: { secrets: confidential }" });
    const { exitCode, stdout, stderr } = await checkBranch(scratch, [[{ [CONFIG]: { link: "../private" } }]]);
    assertEquals(exitCode, 1);
    assertNotMatch(stdout + stderr, /confidential/);
  });
}
