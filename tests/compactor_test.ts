import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { linesOf, publish } from "../dispatch/services/archive/streams.ts";
import { eventOf, hook, spawn, stageTest } from "./support/run.ts";

const scene = (options = {}, integrator = "1") => ({
  repository: false,
  env: { INTERLOCK_INTEGRATOR: integrator },
  uncommitted: {
    "~/.interlock/config.yaml": JSON.stringify({
      guards: { "transcript-compactor": { mode: "warn", ...options } },
    }),
  },
});
const PRUNING = scene({ prune: true });

const row = (fields) => `${JSON.stringify({ type: "user", parentUuid: "earlier", ...fields })}\n`;
const rows = (count, text = "é") =>
  Array.from({ length: count }, (_, n) => row({ uuid: `${n}`, text })).join("");
const FIRST = row({ type: "mode" });
const summary = (uuid, parentUuid = "earlier") => row({ parentUuid, uuid, isCompactSummary: true });
/** Lines longer than a chunk, a mention of the field, and a last line that is still being written. */
const TAIL = `${rows(2, "é".repeat(700_000))}${row({ result: { isCompactSummary: true } })}{"type":"assi`;
const LONG = FIRST + rows(150) + summary("old") + rows(100, "é".repeat(9000)) + summary("last") + TAIL;
const PRUNED = FIRST + summary("last", null) + TAIL;

const eventFor = (stage, name, source) =>
  eventOf(stage, name, { source, transcript_path: `${stage.home}/session.jsonl` });
const send = (stage, name, source = "resume") => hook(eventFor(stage, name, source), stage);
const transcript = (stage) => Deno.readTextFileSync(`${stage.home}/session.jsonl`);

function archivePaths(stage) {
  const folder = `${stage.home}/.interlock/archive/test`;
  if (![...Deno.readDirSync(`${stage.home}/.interlock`)].some(({ name }) => name === "archive")) return [];
  return [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`).sort();
}
const archives = (stage) => archivePaths(stage).map((path) => Deno.readTextFileSync(path));

stageTest(
  "the binary archives all of a transcript, privately, before it prunes it",
  PRUNING,
  async (stage) => {
    stage.write({ "~/session.jsonl": LONG });
    const reply = await spawn(["hook", "SessionStart"], stage, {
      stdin: eventFor(stage, "SessionStart", "resume"),
    });
    assertEquals([reply.exitCode, reply.stderr], [0, ""]);
    assert(transcript(stage) === PRUNED);
    assert(archives(stage).join() === LONG);
    if (Deno.build.os !== "windows") assertEquals(Deno.statSync(archivePaths(stage)[0]).mode & 0o077, 0);

    await send(stage, "SessionStart");
    assertEquals(archivePaths(stage).length, 1, "with nothing more to drop, no archive is made");
  },
);

stageTest("rotation never deletes pruned history", scene({ prune: true, keep: 1 }), async (stage) => {
  const first = FIRST + rows(200, "first") + summary("a");
  stage.write({ "~/session.jsonl": first });
  await send(stage, "SessionStart");
  const second = transcript(stage) + rows(200, "second") + summary("b");
  stage.write({ "~/session.jsonl": second });
  for (const name of ["PreCompact", "SessionStart", "PreCompact", "PreCompact"]) await send(stage, name);
  assertEquals(archives(stage).sort(), [first, second, FIRST + summary("b", null)].sort());
});

stageTest("the draft of a killed pruning is removed, and no other file", PRUNING, async (stage) => {
  const names = ["session.jsonl.7.partial", "download.partial"];
  stage.write({ "~/session.jsonl": LONG, ...Object.fromEntries(names.map((name) => [`~/${name}`, "x"])) });
  for (const name of names) Deno.utimeSync(`${stage.home}/${name}`, new Date(0), new Date(0));
  await send(stage, "SessionStart");
  const left = [...Deno.readDirSync(stage.home)].map(({ name }) => name).filter((name) =>
    names.includes(name)
  );
  assertEquals(left, ["download.partial"]);
});

stageTest("messages that compaction kept beside its summary are not pruned", PRUNING, async (stage) => {
  const boundary = row({
    subtype: "compact_boundary",
    compactMetadata: { preservedSegment: { headUuid: "kept" } },
  });
  const rest = row({ uuid: "next", parentUuid: "kept" }) + boundary + summary("last");
  stage.write({ "~/session.jsonl": FIRST + rows(200, "kept") + row({ uuid: "kept" }) + rest });
  await send(stage, "SessionStart");
  assertEquals(transcript(stage), FIRST + row({ uuid: "kept", parentUuid: null }) + rest);
});

for (
  const [name, setting, text, source] of [
    ["pruning is off", scene(), LONG, "compact"],
    ["the session is not the integrator", scene({ prune: true }, "true"), LONG, "compact"],
    ["the session is new", PRUNING, LONG, "startup"],
    ["there is no summary", PRUNING, rows(300), "resume"],
    ["the transcript is short", PRUNING, rows(198) + summary("last"), "resume"],
  ]
) {
  stageTest(`nothing changes when ${name}`, setting, async (stage) => {
    stage.write({ "~/session.jsonl": text });
    await send(stage, "SessionStart", source);
    assert(transcript(stage) === text);
    assertEquals(archivePaths(stage), []);
  });
}

stageTest("with no archive there is no pruning, and no block", PRUNING, async (stage) => {
  stage.write({ "~/session.jsonl": LONG, "~/.interlock/archive": "a file in the folder's place" });
  for (const name of ["PreCompact", "SessionStart"]) {
    const { exitCode, stdout } = await send(stage, name);
    assertEquals(exitCode, 0);
    assertStringIncludes(JSON.parse(stdout).systemMessage, "transcript-compactor");
  }
  assert(transcript(stage) === LONG);
});

stageTest("the newest archives are kept, however close together", scene({ keep: 3 }), async (stage) => {
  for (const text of ["a", "b", "c", "d", "e"]) {
    stage.write({ "~/session.jsonl": text });
    await send(stage, "PreCompact");
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  assertEquals(archives(stage), ["c", "d", "e"]);
});

stageTest("archives dated in the future do not push out the new one", scene({ keep: 0 }), async (stage) => {
  stage.write({
    "~/session.jsonl": "now",
    "~/.interlock/archive/test/29990101T000000.000Z-0.jsonl": "future",
  });
  await send(stage, "PreCompact");
  assertEquals(archives(stage), ["now"]);
});

stageTest("a project's file cannot switch archiving on", {
  env: { INTERLOCK_INTEGRATOR: "1" },
  files: { ".interlock.yaml": "guards: { transcript-compactor: warn }" },
}, async (stage) => {
  stage.write({ "~/session.jsonl": "private" });
  await send(stage, "PreCompact");
  assertEquals(archivePaths(stage), []);
});

stageTest(
  "a rewrite that fails or is called off leaves the file, and no draft",
  { repository: false },
  (stage) => {
    stage.write({ "rows/a.jsonl": "one\ntwo\n" });
    const path = `${stage.root}/rows/a.jsonl`;
    function* failing() {
      yield new Uint8Array(3);
      throw new Error("disk full");
    }
    assertThrows(() => publish(path, 0o600, [failing()]), Error, "disk full");
    assertEquals(publish(path, 0o600, [[new Uint8Array(3)]], () => false), false);
    assertEquals([...linesOf(path)], [{ text: "one", number: 1, end: 4 }, {
      text: "two",
      number: 2,
      end: 8,
    }]);
    assertEquals([...Deno.readDirSync(`${stage.root}/rows`)].length, 1);
  },
);
