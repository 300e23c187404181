import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { adjudicate } from "../dispatch/audit/adjudicate.ts";
import { createWorld } from "../dispatch/world/world.ts";
import { branch } from "./support/branches.ts";
import { command, scratchTest } from "./support/run.ts";

const marked = (reason = "the cache is optional") =>
  `try:\n    warm()\nexcept Exception:  # swallow-ok: ${reason}\n    pass\nafterwards()\n`;
const fixture = { files: { "old.py": marked(), "unrelated.py": "PRIVATE = 1\n" } };
const NAMED = "Change\n\nEscape-Markers: a.py:3";

async function auditBranch(scratch, changes, ...flags) {
  await branch(scratch, changes);
  return await command(["audit", "--base", "main", ...flags], scratch);
}

const STATUSES = [
  ["an empty diff", [], []],
  ["a marker with no trailer", [[{ "a.py": marked() }]], ["unacknowledged"]],
  ["a marker with its trailer", [[{ "a.py": marked() }, NAMED]], ["acknowledged"]],
  ["a bare marker, even with a trailer", [[{ "a.py": marked("todo") }, NAMED]], ["bare"]],
  ["a trailer for another line", [[{ "a.py": marked() }, NAMED.replace("3", "4")]], ["unacknowledged"]],
  ["a line that later shifts", [[{ "a.py": marked() }, NAMED], [{ "a.py": `a\nb\n${marked()}` }]], [
    "acknowledged",
  ]],
  [
    "trailers that add up",
    [[{ "a.py": marked(), "tests/test_b.go": "// tampering-ok: the API changed\n" }, NAMED], [
      {},
      "More\n\nEscape-Markers: tests/test_b.go:1",
    ]],
    ["acknowledged", "acknowledged"],
  ],
  ["an old marker that shifts", [[{ "old.py": `a\n${marked()}` }]], []],
  ["an old marker in a renamed file", [[{ "old.py": null, "new.py": marked() }]], []],
  ["a marker in a string", [[{
    "a.py": 'x = "# swallow-ok: not a comment"\n',
    "a.sh": 'echo "a # delete-tests-ok: nor this"\n',
  }]], []],
  ["a marker in a shell script", [[{ "a.sh": "rm a_test.go # delete-tests-ok: it is generated\n" }]], [
    "unacknowledged",
  ]],
  ["prose and examples", [[{ "a.md": marked(), "a.yml": marked(), "examples/a.py": marked() }]], []],
];

for (const [name, changes, statuses] of STATUSES) {
  scratchTest(`audit: ${name}`, fixture, async (scratch) => {
    const { exitCode, stdout } = await auditBranch(scratch, changes, "--json");
    assertEquals(JSON.parse(stdout).markers.map(({ status }) => status), statuses);
    assertEquals(exitCode, statuses.every((status) => status === "acknowledged") ? 0 : 1);
  });
}

scratchTest("audit gives the trailer to add, and reports an entry with no line", fixture, async (scratch) => {
  const { stdout } = await auditBranch(scratch, [[{ "a.py": marked() }, "Change\n\nEscape-Markers: a.py"]]);
  assertMatch(
    stdout,
    /unacknowledged +a\.py:3 +swallow-ok: the cache is optional\nIgnored "a\.py"[^]*\nEscape-Markers: a\.py:3\n$/,
  );
});

scratchTest(
  "audit needs a base, which the environment may give, and a repository",
  fixture,
  async (scratch) => {
    assertEquals((await command(["audit"], scratch)).exitCode, 2);
    scratch.env.INTERLOCK_BASE = "main";
    assertEquals(
      (await command(["audit", "--root", scratch.root], scratch, { cwd: scratch.home })).exitCode,
      0,
    );
    assertStringIncludes(
      (await command(["audit"], scratch, { cwd: scratch.home })).stderr,
      "not in a git repository",
    );
  },
);

const AGREEMENTS = [
  ["allow", NAMED, [0, 0]],
  ["ask", "Change", [1, 1]],
  ["ask", NAMED, [0, 0]],
  ["off", NAMED, [1, 1]],
];

for (const [markers, message, exitCodes] of AGREEMENTS) {
  const name = `audit and check agree under markers: ${markers}, with${
    message === NAMED ? "" : "out"
  } a trailer`;
  scratchTest(name, { files: { ".interlock.yaml": `markers: "${markers}"` } }, async (scratch) => {
    const audit = await auditBranch(scratch, [[{ "a.py": marked() }, message]]);
    assertEquals([audit.exitCode, (await command(["check", "--base", "main"], scratch)).exitCode], exitCodes);
  });
}

const WORKFLOW = "on: push\njobs:\n  test:\n    steps:\n      - run: pytest\n";

scratchTest("audit lists a marker in YAML that check accepts", {
  files: { ".github/workflows/ci.yml": WORKFLOW },
}, async (scratch) => {
  const loosened =
    `${WORKFLOW}        continue-on-error: true # tampering-ok: the runner is being replaced\n`;
  const { stdout } = await auditBranch(scratch, [[{ ".github/workflows/ci.yml": loosened }]]);
  assertMatch(stdout, /^unacknowledged +\.github\/workflows\/ci\.yml:6/);
  assertMatch((await command(["check", "--base", "main"], scratch)).stdout, /: acknowledged /);
});

/** Puts a stand-in `claude` first on PATH, which keeps what it was asked. */
function standIn(scratch, script) {
  scratch.write({ "~/bin/claude": `#!/bin/sh\ncat > "$HOME/asked"\n${script}\n` });
  Deno.chmodSync(`${scratch.home}/bin/claude`, 0o755);
  Object.assign(scratch.env, { PATH: `${scratch.home}/bin:${scratch.env.PATH}`, ANTHROPIC_API_KEY: "dummy" });
}

const RULINGS = [["echo Fits.; echo PASS", 0], ["echo PASS; echo FAIL", 1], ["echo PASSABLE", 1], [
  "echo PASS; exit 1",
  1,
]];

if (Deno.build.os !== "windows") {
  for (const [script, expected] of RULINGS) {
    scratchTest(`audit --adjudicate: a judge that does \`${script}\``, fixture, async (scratch) => {
      standIn(scratch, script);
      assertEquals(
        (await auditBranch(scratch, [[{ "a.py": marked() }, NAMED]], "--adjudicate")).exitCode,
        expected,
      );
      const asked = Deno.readTextFileSync(`${scratch.home}/asked`);
      assertMatch(asked, /the cache is optional[^]*\+afterwards\(\)/);
      assertFalse(asked.includes("PRIVATE"));
    });
  }

  scratchTest("audit adjudicates only when asked to, and with a key", fixture, async (scratch) => {
    standIn(scratch, "echo FAIL");
    assertEquals((await auditBranch(scratch, [[{ "a.py": marked() }, NAMED]])).exitCode, 0);
    delete scratch.env.ANTHROPIC_API_KEY;
    const { exitCode, stdout } = await command(["audit", "--base", "main", "--adjudicate"], scratch);
    assertEquals(exitCode, 0);
    assertStringIncludes(stdout, "skipped");
  });

  scratchTest("a judge that does not answer in time fails the marker", fixture, async (scratch) => {
    standIn(scratch, "exec sleep 60");
    const world = createWorld({ cwd: scratch.root, env: scratch.env });
    const ruling = await adjudicate(
      { name: "swallow-ok", reason: "a b", excerpt: "" },
      `${scratch.home}/bin/claude`,
      world,
      100,
    );
    assertEquals(ruling.passed, false);
  });
}
