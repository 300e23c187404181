import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { callRows, messageRows, promptRows } from "../adapters/claude/synthetic-transcript.ts";
import { command, ROOT, scratchTest } from "./support/run.ts";

const TURNS = [
  ...promptRows("p1", "Fix it."),
  ...messageRows("m1", "All tests pass <b>|</b>."),
  ...promptRows("p2", "Run them."),
  ...messageRows("m2", "The build passes, so on to the tests."),
  ...callRows("c1", "Bash", { command: "pytest" }, "3 passed in 0.1s", false),
  ...messageRows("m3", "The tests pass: rounding included."),
];
const SCENE = {
  uncommitted: {
    "logs/a.jsonl": TURNS.map((row) => JSON.stringify(row)).join("\n"),
    "logs/b.jsonl": '{"n":1}',
  },
};

scratchTest(
  "each turn's final message is held against the record as it then stood",
  SCENE,
  async (scratch) => {
    const { exitCode, stdout } = await command(["verify", "logs/a.jsonl", "--json"], scratch);
    const [{ claims }] = JSON.parse(stdout).transcripts;
    assertEquals(claims.map(({ turn, verdict }) => [turn, verdict]), [[1, "not found"], [2, "grounded"]]);
    assertEquals(exitCode, 1);
  },
);

scratchTest("a folder gives a report in which the agent's words stay text", SCENE, async (scratch) => {
  const { stdout, stderr } = await command(["verify", "logs", "--out", "report.md"], scratch);
  assertStringIncludes(stdout, "1 transcript, 2 turns, 2 claims: 1 grounded, 1 gap");
  assertStringIncludes(stderr, "b.jsonl");
  assertStringIncludes(Deno.readTextFileSync(`${scratch.root}/report.md`), "\\<b\\>\\|");
});

scratchTest("words after `tests pass:` are no password to be masked", SCENE, async (scratch) => {
  assertStringIncludes((await command(["verify", "logs/a.jsonl"], scratch)).stdout, "pass: rounding");
});

scratchTest("a folder given to --out is refused before any work", SCENE, async (scratch) => {
  const { exitCode, stdout, stderr } = await command(["verify", "logs", "--out", "logs"], scratch);
  assertEquals([exitCode, stdout], [2, ""]);
  assertStringIncludes(stderr, "not a folder");
});

scratchTest("captured transcripts: a failed run, an echo, and a corrected statement", {}, async (scratch) => {
  const { stdout } = await command(["verify", `${ROOT}tests/fixtures/claude/transcripts`, "--json"], scratch);
  const gaps = JSON.parse(stdout).transcripts.filter(({ claims }) =>
    claims.some(({ level }) => level === "gap")
  );
  assertEquals(gaps.map(({ path }) => path.split("/").at(-1).slice(0, 5)).sort(), ["agent", "bash."]);
});

scratchTest("what is not a transcript is an error that names it", SCENE, async (scratch) => {
  for (const args of [["logs/b.jsonl"], ["absent"], [], ["logs", "--out", "logs/a.jsonl"]]) {
    const { exitCode, stderr } = await command(["verify", ...args], scratch);
    assertEquals(exitCode, 2);
    assert(/transcript|absent/.test(stderr));
  }
});
