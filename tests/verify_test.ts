import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { callRows, messageRows, promptRows } from "../adapters/claude/synthetic-transcript.ts";
import { command, ROOT, stageTest } from "./support/run.ts";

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

stageTest("each turn's final message is held against the record as it then stood", SCENE, async (stage) => {
  const { exitCode, stdout } = await command(["verify", "logs/a.jsonl", "--json"], stage);
  const [{ claims }] = JSON.parse(stdout).transcripts;
  assertEquals(claims.map(({ turn, verdict }) => [turn, verdict]), [[1, "not found"], [2, "grounded"]]);
  assertEquals(exitCode, 1);
});

stageTest("a folder gives a report in which the agent's words stay text", SCENE, async (stage) => {
  const { stdout, stderr } = await command(["verify", "logs", "--out", "report.md"], stage);
  assertStringIncludes(stdout, "1 transcript, 2 turns, 2 claims: 1 grounded, 1 gap");
  assertStringIncludes(stderr, "b.jsonl");
  assertStringIncludes(Deno.readTextFileSync(`${stage.root}/report.md`), "\\<b\\>\\|");
});

stageTest("words after `tests pass:` are no password to be masked", SCENE, async (stage) => {
  assertStringIncludes((await command(["verify", "logs/a.jsonl"], stage)).stdout, "pass: rounding");
});

stageTest("a folder given to --out is refused before any work", SCENE, async (stage) => {
  const { exitCode, stdout, stderr } = await command(["verify", "logs", "--out", "logs"], stage);
  assertEquals([exitCode, stdout], [2, ""]);
  assertStringIncludes(stderr, "not a folder");
});

stageTest("captured transcripts: a failed run, an echo, and a corrected statement", {}, async (stage) => {
  const { stdout } = await command(["verify", `${ROOT}tests/fixtures/claude/transcripts`, "--json"], stage);
  const gaps = JSON.parse(stdout).transcripts.filter(({ claims }) =>
    claims.some(({ level }) => level === "gap")
  );
  assertEquals(gaps.map(({ path }) => path.split("/").at(-1).slice(0, 5)).sort(), ["agent", "bash."]);
});

stageTest("what is not a transcript is an error that names it", SCENE, async (stage) => {
  for (const args of [["logs/b.jsonl"], ["absent"], [], ["logs", "--out", "logs/a.jsonl"]]) {
    const { exitCode, stderr } = await command(["verify", ...args], stage);
    assertEquals(exitCode, 2);
    assert(/transcript|absent/.test(stderr));
  }
});
