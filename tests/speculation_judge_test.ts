import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { callRows, promptRows } from "../adapters/claude/synthetic-transcript.ts";
import { eventOf, hook, readLog, scratchTest } from "./support/run.ts";

const SCENE = { env: { ANTHROPIC_API_KEY: "dummy" } };
const answer = (text) => Response.json({ content: [{ type: "text", text }] });
const objection = () => answer(`\`\`\`json\n{"decision":"block","claim":"${"so ".repeat(100)}"}\n\`\`\``);

/** Sends each message as a stop, with the judge pointed at a mock. Gives the replies and what the mock received. */
async function judged(scratch, respond, messages, { options = {}, file = "~/.interlock/config.yaml" } = {}) {
  const requests = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    requests.push({ key: request.headers.get("x-api-key"), ...await request.json() });
    return respond();
  });
  const judge = { mode: "block", endpoint: `http://127.0.0.1:${server.addr.port}/`, ...options };
  scratch.write({ [file]: JSON.stringify({ guards: { "speculation-judge": judge } }) });
  const replies = [];
  for (const [n, message] of messages.entries()) {
    const fields = {
      prompt_id: `${n}`,
      last_assistant_message: message,
      transcript_path: `${scratch.home}/t.jsonl`,
    };
    replies.push((await hook(eventOf(scratch, "Stop", fields), scratch)).stdout);
  }
  await server.shutdown();
  return { requests, replies, blocked: replies.map((reply) => reply.includes('"decision":"block"')) };
}

scratchTest(
  "the judge gets this turn's calls and the message's start, with secrets masked",
  SCENE,
  async (scratch) => {
    const token = ["ghp", "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xYz1C3"].join("_");
    const rows = [
      ...callRows("a", "Bash", { command: "last-turn" }, "", false),
      ...promptRows("b", "A private prompt."),
      ...callRows("c", "Bash", { command: "cat log" }, `hit rate 3% ${token}`, false),
    ];
    scratch.write({ "~/t.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
    const { requests: [sent], replies } = await judged(scratch, objection, [
      `${token} ${"word ".repeat(2000)}END`,
    ]);
    const { content } = sent.messages[0];
    assertEquals([sent.key, sent.model, sent.max_tokens], ["dummy", "claude-haiku-4-5", 128]);
    assertStringIncludes(content, "cat log => ok: hit rate 3%");
    assertEquals([token, "END", "last-turn", "private"].filter((text) => content.includes(text)), []);
    assertStringIncludes(replies[0], `${"so ".repeat(39)}…`);
  },
);

scratchTest("the judge blocks three times a session, and once for a text", SCENE, async (scratch) => {
  const { blocked, requests } = await judged(scratch, objection, ["A.", "A.", "B.", "C.", "D."]);
  assertEquals(blocked, [true, false, true, true, false]);
  assertEquals(requests.length, 3);
});

const FAILURES = {
  "an error status": () => new Response("", { status: 500 }),
  "a redirect": () => new Response("", { status: 307, headers: { location: "/elsewhere" } }),
  "a body that is not JSON": () => new Response("<html>"),
  "a time-out": () => new Promise((resolve) => setTimeout(() => resolve(objection()), 600)),
};
for (const [name, respond] of Object.entries(FAILURES)) {
  scratchTest(`${name} from the judge passes, and is logged`, SCENE, async (scratch) => {
    const { replies, requests } = await judged(scratch, respond, ["A."], { options: { timeout_ms: 200 } });
    assertEquals(replies, [""]);
    assert(requests.length <= 1);
    assert(readLog(scratch).some(({ type }) => type === "judge-failure"));
  });
}

scratchTest("without a key nothing is sent", {}, async (scratch) => {
  assertEquals((await judged(scratch, objection, ["A."])).requests, []);
});

scratchTest("a project cannot switch the judge on", SCENE, async (scratch) => {
  const endpoint = { "speculation-judge": { mode: "off", endpoint: "data:," } };
  scratch.write({ "~/.interlock/config.yaml": JSON.stringify({ guards: endpoint }) });
  const { requests } = await judged(scratch, objection, ["A."], { file: ".interlock.yaml" });
  assertEquals(requests, []);
  assert(!readLog(scratch).some(({ guard }) => guard === "speculation-judge"));
});
