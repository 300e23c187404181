import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { callRows, promptRows } from "../adapters/claude/synthetic-transcript.ts";
import { eventOf, hook, readLog, stageTest } from "./support/run.ts";

const SCENE = { env: { ANTHROPIC_API_KEY: "dummy" } };
const answer = (text) => Response.json({ content: [{ type: "text", text }] });
const objection = () => answer(`\`\`\`json\n{"decision":"block","claim":"${"x".repeat(300)}"}\n\`\`\``);

/** Sends each message as a stop, with the judge pointed at a mock. Gives the replies and what the mock received. */
async function judged(stage, respond, messages, { options = {}, file = "~/.interlock/config.yaml" } = {}) {
  const requests = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    requests.push({ key: request.headers.get("x-api-key"), ...await request.json() });
    return respond();
  });
  const judge = { mode: "block", endpoint: `http://127.0.0.1:${server.addr.port}/`, ...options };
  stage.write({ [file]: JSON.stringify({ guards: { "speculation-judge": judge } }) });
  const replies = [];
  for (const [n, message] of messages.entries()) {
    const fields = {
      prompt_id: `${n}`,
      last_assistant_message: message,
      transcript_path: `${stage.home}/t.jsonl`,
    };
    replies.push((await hook(eventOf(stage, "Stop", fields), stage)).stdout);
  }
  await server.shutdown();
  return { requests, replies, blocked: replies.map((reply) => reply.includes('"decision":"block"')) };
}

stageTest(
  "the judge gets this turn's calls and the message's start, with secrets masked",
  SCENE,
  async (stage) => {
    const token = ["ghp", "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xYz1C3"].join("_");
    const rows = [
      ...callRows("a", "Bash", { command: "last-turn" }, "", false),
      ...promptRows("b", "A private prompt."),
      ...callRows("c", "Bash", { command: "cat log" }, `hit rate 3% ${token}`, false),
    ];
    stage.write({ "~/t.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
    const { requests: [sent], replies } = await judged(stage, objection, [
      `${token} ${"word ".repeat(2000)}END`,
    ]);
    const { content } = sent.messages[0];
    assertEquals([sent.key, sent.model, sent.max_tokens], ["dummy", "claude-haiku-4-5", 128]);
    assertStringIncludes(content, "cat log => ok: hit rate 3%");
    assertEquals([token, "END", "last-turn", "private"].filter((text) => content.includes(text)), []);
    assertStringIncludes(replies[0], `${"x".repeat(119)}…`);
  },
);

stageTest("the judge blocks three times a session, and once for a text", SCENE, async (stage) => {
  const { blocked, requests } = await judged(stage, objection, ["A.", "A.", "B.", "C.", "D."]);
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
  stageTest(`${name} from the judge passes, and is logged`, SCENE, async (stage) => {
    const { replies, requests } = await judged(stage, respond, ["A."], { options: { timeout_ms: 200 } });
    assertEquals(replies, [""]);
    assert(requests.length <= 1);
    assert(readLog(stage).some(({ type }) => type === "judge-failure"));
  });
}

stageTest("without a key nothing is sent", {}, async (stage) => {
  assertEquals((await judged(stage, objection, ["A."])).requests, []);
});

stageTest("a project cannot switch the judge on", SCENE, async (stage) => {
  const endpoint = { "speculation-judge": { mode: "off", endpoint: "data:," } };
  stage.write({ "~/.interlock/config.yaml": JSON.stringify({ guards: endpoint }) });
  const { requests } = await judged(stage, objection, ["A."], { file: ".interlock.yaml" });
  assertEquals(requests, []);
  assert(!readLog(stage).some(({ guard }) => guard === "speculation-judge"));
});
