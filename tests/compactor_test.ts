import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { linesOf, publish } from "../dispatch/services/archive/streams.ts";
import { eventOf, hook, scratchTest, spawn } from "./support/run.ts";

const fixture = (options = {}, integrator = "1") => ({
  repository: false,
  env: { INTERLOCK_INTEGRATOR: integrator },
  uncommitted: {
    "~/.interlock/config.yaml": JSON.stringify({
      guards: { "transcript-compactor": { mode: "warn", ...options } },
    }),
  },
});
const PRUNING = fixture({ prune: true });

const row = (fields) => `${JSON.stringify({ type: "user", parentUuid: "earlier", ...fields })}\n`;
const rows = (count, text = "é") =>
  Array.from({ length: count }, (_, n) => row({ uuid: `${n}`, text })).join("");
const FIRST = row({ type: "mode" });
const summary = (uuid, parentUuid = "earlier") => row({ parentUuid, uuid, isCompactSummary: true });
/** Lines longer than a chunk, a mention of the field, and a last line that is still being written. */
const TAIL = `${rows(2, "é".repeat(700_000))}${row({ result: { isCompactSummary: true } })}{"type":"assi`;
const LONG = FIRST + rows(150) + summary("old") + rows(100, "é".repeat(9000)) + summary("last") + TAIL;
const PRUNED = FIRST + summary("last", null) + TAIL;

const eventFor = (scratch, name, source) =>
  eventOf(scratch, name, { source, transcript_path: `${scratch.home}/session.jsonl` });
const send = (scratch, name, source = "resume") => hook(eventFor(scratch, name, source), scratch);
const transcript = (scratch) => Deno.readTextFileSync(`${scratch.home}/session.jsonl`);

function archivePaths(scratch) {
  const folder = `${scratch.home}/.interlock/archive/test`;
  if (![...Deno.readDirSync(`${scratch.home}/.interlock`)].some(({ name }) => name === "archive")) return [];
  return [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`).sort();
}
const archives = (scratch) => archivePaths(scratch).map((path) => Deno.readTextFileSync(path));

scratchTest(
  "the binary archives all of a transcript, privately, before it prunes it",
  PRUNING,
  async (scratch) => {
    scratch.write({ "~/session.jsonl": LONG });
    const reply = await spawn(["hook", "SessionStart"], scratch, {
      stdin: eventFor(scratch, "SessionStart", "resume"),
    });
    assertEquals([reply.exitCode, reply.stderr], [0, ""]);
    assert(transcript(scratch) === PRUNED);
    assert(archives(scratch).join() === LONG);
    if (Deno.build.os !== "windows") assertEquals(Deno.statSync(archivePaths(scratch)[0]).mode & 0o077, 0);

    await send(scratch, "SessionStart");
    assertEquals(archivePaths(scratch).length, 1, "with nothing more to drop, no archive is made");
  },
);

scratchTest("rotation never deletes pruned history", fixture({ prune: true, keep: 1 }), async (scratch) => {
  const first = FIRST + rows(200, "first") + summary("a");
  scratch.write({ "~/session.jsonl": first });
  await send(scratch, "SessionStart");
  const second = transcript(scratch) + rows(200, "second") + summary("b");
  scratch.write({ "~/session.jsonl": second });
  for (const name of ["PreCompact", "SessionStart", "PreCompact", "PreCompact"]) await send(scratch, name);
  assertEquals(archives(scratch).sort(), [first, second, FIRST + summary("b", null)].sort());
});

scratchTest("the draft of a killed pruning is removed, and no other file", PRUNING, async (scratch) => {
  const names = ["session.jsonl.7.partial", "download.partial"];
  scratch.write({ "~/session.jsonl": LONG, ...Object.fromEntries(names.map((name) => [`~/${name}`, "x"])) });
  for (const name of names) Deno.utimeSync(`${scratch.home}/${name}`, new Date(0), new Date(0));
  await send(scratch, "SessionStart");
  const left = [...Deno.readDirSync(scratch.home)].map(({ name }) => name).filter((name) =>
    names.includes(name)
  );
  assertEquals(left, ["download.partial"]);
});

scratchTest("messages that compaction kept beside its summary are not pruned", PRUNING, async (scratch) => {
  const boundary = row({
    subtype: "compact_boundary",
    compactMetadata: { preservedSegment: { headUuid: "kept" } },
  });
  const rest = row({ uuid: "next", parentUuid: "kept" }) + boundary + summary("last");
  scratch.write({ "~/session.jsonl": FIRST + rows(200, "kept") + row({ uuid: "kept" }) + rest });
  await send(scratch, "SessionStart");
  assertEquals(transcript(scratch), FIRST + row({ uuid: "kept", parentUuid: null }) + rest);
});

for (
  const [name, setting, text, source] of [
    ["pruning is off", fixture(), LONG, "compact"],
    ["the session is not the integrator", fixture({ prune: true }, "true"), LONG, "compact"],
    ["the session is new", PRUNING, LONG, "startup"],
    ["there is no summary", PRUNING, rows(300), "resume"],
    ["the transcript is short", PRUNING, rows(198) + summary("last"), "resume"],
  ]
) {
  scratchTest(`nothing changes when ${name}`, setting, async (scratch) => {
    scratch.write({ "~/session.jsonl": text });
    await send(scratch, "SessionStart", source);
    assert(transcript(scratch) === text);
    assertEquals(archivePaths(scratch), []);
  });
}

scratchTest("with no archive there is no pruning, and no block", PRUNING, async (scratch) => {
  scratch.write({ "~/session.jsonl": LONG, "~/.interlock/archive": "a file in the folder's place" });
  for (const name of ["PreCompact", "SessionStart"]) {
    const { exitCode, stdout } = await send(scratch, name);
    assertEquals(exitCode, 0);
    assertStringIncludes(JSON.parse(stdout).systemMessage, "transcript-compactor");
  }
  assert(transcript(scratch) === LONG);
});

scratchTest("the newest archives are kept, however close together", fixture({ keep: 3 }), async (scratch) => {
  for (const text of ["a", "b", "c", "d", "e"]) {
    scratch.write({ "~/session.jsonl": text });
    await send(scratch, "PreCompact");
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  assertEquals(archives(scratch), ["c", "d", "e"]);
});

scratchTest(
  "archives dated in the future do not push out the new one",
  fixture({ keep: 0 }),
  async (scratch) => {
    scratch.write({
      "~/session.jsonl": "now",
      "~/.interlock/archive/test/29990101T000000.000Z-0.jsonl": "future",
    });
    await send(scratch, "PreCompact");
    assertEquals(archives(scratch), ["now"]);
  },
);

scratchTest("a project's file cannot switch archiving on", {
  env: { INTERLOCK_INTEGRATOR: "1" },
  files: { ".interlock.yaml": "guards: { transcript-compactor: warn }" },
}, async (scratch) => {
  scratch.write({ "~/session.jsonl": "private" });
  await send(scratch, "PreCompact");
  assertEquals(archivePaths(scratch), []);
});

scratchTest(
  "a rewrite that fails or is called off leaves the file, and no draft",
  { repository: false },
  (scratch) => {
    scratch.write({ "rows/a.jsonl": "one\ntwo\n" });
    const path = `${scratch.root}/rows/a.jsonl`;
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
    assertEquals([...Deno.readDirSync(`${scratch.root}/rows`)].length, 1);
  },
);
