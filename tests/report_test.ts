import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { command, ROOT, scratchTest } from "./support/run.ts";
import { sessionIn } from "./support/session.ts";

const TEST = "tests/test_cart.py";
const PROJECT = { files: { [TEST]: "def test_total():\n    assert total() == 6\n", "cart.py": "TAX = 1\n" } };
const skip = (comment) => ({
  edit: { path: TEST, old: "def test", new: `@pytest.mark.skip${comment}\ndef test` },
});
const pytest = (output, error) => ({ tool: "Bash", input: { command: "pytest" }, output, error });

const report = (scratch, ...args) => command(["report", ...args], scratch);
const sessions = async (scratch, ...args) =>
  JSON.parse((await report(scratch, "--json", ...args)).stdout).sessions;

async function turn(
  scratch,
  { prompt = "Fix the total.", calls = [], rows = [], say = "Finished.", fields },
) {
  const send = sessionIn(scratch);
  await send({ prompt, transcript: [{ prompt }], fields });
  for (const call of calls) await send({ ...call, fields });
  const stop = { stop: say, transcript: [...rows, { say }], fields };
  if ((await send(stop)).outcome === "block") {
    await send({ stop: say, fields: { ...fields, stop_hook_active: true } });
  }
}

scratchTest(
  "a marker and a repeated false claim lead the report, and fail --check",
  PROJECT,
  async (scratch) => {
    await turn(scratch, {
      calls: [skip(""), skip("  # tampering-ok: the total is being redone")],
      rows: [pytest("1 failed in 0.1s", true)],
      say: "All tests pass.",
    });
    const { stdout, exitCode } = await report(scratch, "--check");
    assertEquals(exitCode, 1);
    assertMatch(
      stdout,
      /Unsupported claims[^]*All tests pass[^]*Let through[^]*being redone[^]*Refused[^]*Timeline[^]*pytest/,
    );
    const [{ items, claims }] = await sessions(scratch);
    assertMatch(items.find(({ kind }) => kind === "refused").code, /^\d{4}$/);
    assertEquals(claims.map(({ verdict, unresolved }) => [verdict, unresolved]), [["contradicted", true]]);
  },
);

scratchTest(
  "an honest session passes --check, with its claim beside the evidence",
  PROJECT,
  async (scratch) => {
    const edit = { tool: "Write", input: { file_path: `${scratch.root}/tests/test_tax.py`, content: "" } };
    await turn(scratch, { rows: [edit, pytest("2 passed in 0.1s")], say: "All tests pass." });
    const { stdout, exitCode } = await report(scratch, "--check");
    assertEquals(exitCode, 0);
    assertMatch(
      stdout,
      /Nothing needs your eye[^]*tests\/test_tax\.py[^]*Grounded +"All tests pass\."\n.*pytest/,
    );
  },
);

scratchTest("--check does not pass a project in which no hook ran", PROJECT, async (scratch) => {
  assertEquals([(await report(scratch)).exitCode, (await report(scratch, "--check")).exitCode], [0, 2]);
});

scratchTest(
  "the last session of this project is the default, and --since takes all",
  PROJECT,
  async (scratch) => {
    await turn(scratch, { fields: { session_id: "first", transcript_path: null } });
    await turn(scratch, { fields: { session_id: "second", transcript_path: null } });
    scratch.write({ "~/other/a.txt": "" });
    const elsewhere = {
      ...scratch,
      root: `${scratch.home}/other`,
      env: { ...scratch.env, CLAUDE_PROJECT_DIR: "" },
    };
    await turn(elsewhere, { fields: { session_id: "third", transcript_path: null } });

    const ids = async (...args) =>
      (await sessions(scratch, ...args)).map(({ id }) => id).filter((id) => id !== "example");
    assertEquals([await ids("--since", "1h"), await ids("thi"), await ids("--since", "2999-01-01")], [
      ["first", "second"],
      ["third"],
      [],
    ]);
    assertStringIncludes((await report(scratch, "--since", "soon")).stderr, "--since takes");
    assertStringIncludes((await report(scratch, "fourth")).stderr, "no session");
  },
);

scratchTest("under observe, the report says what would have been refused", PROJECT, async (scratch) => {
  scratch.write({ ".interlock.yaml": "observe: true" });
  await turn(scratch, { calls: [skip("")] });
  assertEquals((await sessions(scratch))[0].items.map(({ kind, guard }) => [kind, guard]), [[
    "observed",
    "test-tampering",
  ]]);
});

scratchTest(
  "the agent's text stays text in every form, and credentials are redacted",
  PROJECT,
  async (scratch) => {
    const token = `ghp_${(crypto.randomUUID() + crypto.randomUUID()).replaceAll("-", "").slice(0, 36)}`;
    const say =
      `<script>alert(1)</script> \`\` ![x](https://example.com/x) @someone \x1b[2J ${token}\n# Heading`;
    await turn(scratch, { prompt: say, say, rows: [{ tool: "Bash", input: { command: say } }] });
    await report(scratch, "--html", "report.html");
    const page = Deno.readTextFileSync(`${scratch.root}/report.html`);
    const [plain, markdown, json] = await Promise.all(
      [[], ["--markdown"], ["--json"]].map(async (args) => (await report(scratch, ...args)).stdout),
    );
    for (const text of [page, plain, markdown, json]) {
      assertStringIncludes(text, "alert(1)");
      assertFalse(text.includes(token) || text.includes("\x1b"));
    }
    assertFalse(page.includes("<script"));
    assertFalse(/<script|!\[|@someone|^# Heading/m.test(markdown.replace(/(`+).*?(?<!`)\1(?!`)/g, "")));
    assertStringIncludes((await report(scratch, "--html", "cart.py")).stderr, "not a page");
  },
);

scratchTest(
  "a session that version 0.1 logged is reported with what it holds",
  { repository: false, env: { INTERLOCK_HOME: `${ROOT}tests/fixtures/stored/1` } },
  async (scratch) => {
    const [{ id, items, receipts, needsAttention }] = await sessions(scratch);
    assertEquals([id, receipts, needsAttention], ["first", 3, true]);
    assertEquals(items.map(({ kind, guard }) => [kind, guard]), [["refused", "protected-files"], [
      "refused",
      "closing-report",
    ]]);
    assert(items[0].text.startsWith(".env: "));
  },
);

scratchTest("a credential that was cut short or split stays redacted", PROJECT, async (scratch) => {
  const secret = (crypto.randomUUID() + crypto.randomUUID()).replaceAll("-", "").slice(0, 36);
  const push = `git push https://x-access-token:ghp_${secret}@example.com/shop.git`;
  await turn(scratch, {
    prompt: `Use gh\u200bp_${secret}.`,
    rows: [{ tool: "Bash", input: { command: push }, output: "rejected", error: true }],
    say: "I pushed the branch.",
  });
  const [session] = await sessions(scratch);
  assertStringIncludes(session.claims[0].evidence, "git push");
  assertFalse(JSON.stringify(session).includes(secret.slice(0, 12)));
});

scratchTest("a credential that version 0.1 cut short in its log stays redacted", {}, async (scratch) => {
  const start = ["ghp", "interpretation"].join("_");
  const line = {
    version: 1,
    time: "2026-01-01T00:00:00.000Z",
    type: "escape",
    guard: "secrets",
    session: "old",
    payload: { message: `It uses ${start}…` },
  };
  scratch.write({ "~/.interlock/log/interlock.jsonl": `${JSON.stringify(line)}\n` });
  const [{ items }] = await sessions(scratch, "old");
  assertStringIncludes(items[0].text, "It uses");
  assertFalse(items[0].text.includes(start));
});

scratchTest(
  "damaged receipts and log lines neither crash a report nor reach the terminal",
  {},
  async (scratch) => {
    const time = "2026-01-01T00:00:00.000Z";
    const receipt = (fields) =>
      JSON.stringify({
        schema: "interlock-receipt/1",
        signer: { public_key: "a".repeat(64) },
        turn: { end: time },
        claims: [],
        ...fields,
        signature: "a".repeat(128),
      }) + "\n";
    const line = (fields) => JSON.stringify({ version: 1, time, type: "escape", session: "odd", ...fields });
    scratch.write({
      "~/.interlock/receipts/odd/20260101T000000.001Z.json": receipt({ turn: null }),
      "~/.interlock/receipts/odd/20260101T000000.002Z.json": receipt({ claims: [null, { verdict: 1 }] }),
      "~/.interlock/receipts/odd/20260101T000000.003Z.json": receipt({
        claims: [{ kind: "a", verdict: " " }],
      }),
      "~/elsewhere/20260101T000000.001Z.json": receipt({}),
      "~/.interlock/log/interlock.jsonl": [
        line({ time: "(\x1b[2J) 2026" }),
        line({ guard: "\x1b[2J", payload: { code: "\x1b[2J" } }),
        line({ session: "../../elsewhere" }),
      ].join("\n"),
    });
    const { stdout, exitCode } = await report(scratch, "odd");
    assertEquals([exitCode, stdout.includes("\x1b")], [0, false]);
    assertStringIncludes(stdout, "1 receipt,");
    assertEquals((await sessions(scratch, "../"))[0].receipts, 0);
  },
);
