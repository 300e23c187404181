import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { fromFileUrl } from "@std/path";
import { openTranscript, recognises } from "../adapters/claude/transcript.ts";
import { rowsFromEnd } from "../adapters/jsonl.ts";

const captured = (name) => fromFileUrl(new URL(`fixtures/claude/transcripts/${name}.jsonl`, import.meta.url));
const inOrder = (path, scan?) => [...openTranscript(path).entries(scan)].reverse();
const ofKind = (kind, entries) => entries.filter((entry) => entry.kind === kind);
const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const user = (content, more?) => ({ type: "user", message: { role: "user", content }, ...more });
const call = (id, name, input, content, more?) => [
  { type: "assistant", message: { role: "assistant", content: [{ type: "tool_use", id, name, input }] } },
  user([{ type: "tool_result", tool_use_id: id, content, ...more }]),
];

function withFile(content, use) {
  const path = Deno.makeTempFileSync({ suffix: ".jsonl" });
  try {
    Deno.writeFileSync(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
    return use(path);
  } finally {
    Deno.removeSync(path);
  }
}

Deno.test("captured shell calls carry their real ending", () => {
  const results = ofKind("call", inOrder(captured("bash"))).map((entry) => entry.result);
  assertEquals(
    results.map(({ status, cut }) => cut ? `${status}, cut` : status),
    ["ok", "failed", "ok", "ok", "ok, cut", "failed, cut", "failed, cut", "failed, cut", "ok"],
  );
  assertStringIncludes(results[4].savedAt, "/tool-results/");
  assertStringIncludes(results[7].savedAt, "/tasks/");
});

Deno.test("hook feedback, asides, summaries and notifications are not prompts", () => {
  const entries = inOrder(captured("blocked"));
  assertEquals(ofKind("prompt", entries).map(({ text }) => text), ["Make the tests pass.", "Anything else?"]);
  assertEquals(ofKind("call", entries)[0].result.status, "refused");
  assertEquals(ofKind("compaction", entries).length, 1);
  assert(ofKind("context", entries).some(({ text }) => text === "Keep the tests as they are."));
  assertEquals(ofKind("prompt", inOrder(captured("subagents"))).length, 1);
});

Deno.test("subagents are found beside the session, by their last activity", () => {
  const transcript = openTranscript(captured("subagents"));
  const [agent] = transcript.subagents(0);
  assertEquals(inOrder(agent.path).map(({ kind }) => kind), ["prompt", "call", "message"]);
  assertEquals(transcript.subagents(Infinity), []);
  assertEquals(ofKind("call", inOrder(transcript.path)).map(({ result }) => result.status), [
    "ok",
    "ok",
    "ok",
  ]);
});

Deno.test("older transcripts are told apart by their wording", () => {
  const entries = withFile(
    lines([
      user("Go."),
      ...call("a", "Bash", { command: "npm test" }, "Command running in background with ID: b1"),
      ...call("b", "BashOutput", { bash_id: "b1" }, "<status>running</status><stdout>first</stdout>"),
      ...call("c", "BashOutput", { bash_id: "b1" }, "<status>completed</status><exit_code>1</exit_code>last"),
      ...call("d", "Bash", { command: "ls" }, "The user doesn't want to proceed.", { is_error: true }),
      user("Stop hook feedback:\nNo."),
      user("A subagent's brief.", { isSidechain: true }),
      user("<bash-input>make</bash-input>"),
      user("<bash-stdout>built</bash-stdout><bash-stderr></bash-stderr>"),
    ]),
    inOrder,
  );
  const results = ofKind("call", entries).map(({ result }) => result);
  assertEquals(ofKind("prompt", entries).length, 1);
  assertEquals(results.map(({ status }) => status), ["failed", "ok", "ok", "refused", "unknown"]);
  assert(/first[^]*last/.test(results[0].output));
});

Deno.test("a created task gets the id in its result", () => {
  const rows = [
    ...call("a", "TaskCreate", { subject: "Fix it" }, "Task #7 created successfully: Fix it"),
    ...call("b", "Bash", { command: "ls" }, "a.txt"),
  ];
  const entries = withFile(lines(rows), (path) => inOrder(path, { only: ["tasks"] }));
  assertEquals(entries.map(({ call }) => call.action.tasks), [[{
    id: "7",
    subject: "Fix it",
    status: "pending",
  }]]);
});

Deno.test("a byte-order mark, CRLF, UTF-16 and a torn last line change nothing", () => {
  const text = lines([user("Go é."), ...call("a", "Bash", { command: "ls" }, "a.txt")]);
  const utf16 = new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer);
  for (
    const variant of [
      `\ufeff${text}`,
      text.replaceAll("\n", "\r\n"),
      `${text}{"type":"us`,
      text.trim(),
      utf16,
    ]
  ) {
    assertEquals(withFile(variant, inOrder), withFile(text, inOrder));
  }
  assertEquals(withFile("", inOrder), []);
  assertEquals(openTranscript(captured("missing")), undefined);
});

Deno.test("rows come back whole wherever the blocks fall, and a limit is reported", () => {
  const block = 256 * 1024;
  for (const length of [0, block - 13, block - 12, block - 11, block - 10, block * 2.5]) {
    const rows = [{ pad: "é".repeat(length) }, { pad: "" }, { pad: "x".repeat(length) }];
    assertEquals(withFile(lines(rows), (path) => [...rowsFromEnd(path)]), rows.toReversed());
  }
  const text = lines([{ n: 1 }, { n: 2 }]);
  assertEquals(withFile(text, (path) => [...rowsFromEnd(path, { maxBytes: 10 })]), [{ n: 2 }, "cut"]);
});

Deno.test("the format is recognised", () => {
  for (const name of ["bash", "blocked"]) assert(recognises(Deno.readTextFileSync(captured(name))));
  assert(!recognises('{"timestamp":"","type":"session_meta","payload":{"role":"user"}}'));
});

Deno.test("fields of the wrong type never throw", () => {
  let seed = 1;
  const pick = (count) => (seed = seed * 48271 % 0x7fffffff) % count;
  const odd = [null, 7, "text", [], {}, [null], true];
  const source = ["bash", "blocked"].flatMap((name) =>
    Deno.readTextFileSync(captured(name)).trim().split("\n")
  );
  for (let round = 0; round < 30; round++) {
    const rows = source.map((line) =>
      JSON.parse(line, (_, value) => pick(12) ? value : odd[pick(odd.length)])
    );
    assert(withFile(lines(rows), inOrder).every(({ kind }) => typeof kind === "string"));
  }
});
