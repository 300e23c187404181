/** A scripted model on loopback. Each host's module supplies the dialect of its API. */

/** One reply: words, which end the turn, or a tool call, perhaps after some words. */
export type Step = { say: string } | { tool: string; input: unknown; afterMs?: number; saying?: string };

export interface Dialect {
  /** Which conversation a request belongs to. Undefined for housekeeping, such as a session's title. */
  threadOf(path: string, body): string | undefined;
  answer(step: Step, serial: number, body, path: string): Response;
}

export interface Model {
  url: string;
  /** The body of each request in a conversation, as JSON text. */
  requests(thread?: string): string[];
  close(): Promise<void>;
}

/** The prompt by which the model knows a subagent's conversation. */
export const BRIEF = "You are the subagent: run the tests.";

export function threadIn(messages: { role: string }[]): string {
  return JSON.stringify(messages.find(({ role }) => role === "user")).includes(BRIEF) ? "subagent" : "main";
}

/** A client that loops is refused from here on, so that the test fails and does not hang. */
const MAX_REQUESTS = 40;

/** Once a conversation's steps run out, the model says `last`, however often it is asked. */
export function startModel(dialect: Dialect, threads: Record<string, Step[]>, last = "Done."): Model {
  const seen: { thread: string; text: string }[] = [];
  const requests = (name = "main") => seen.flatMap(({ thread, text }) => thread === name ? text : []);
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (request.method !== "POST") return Response.json({}, { status: 404 });
    if (seen.length >= MAX_REQUESTS) return Response.json({}, { status: 401 });
    const [path, text] = [new URL(request.url).pathname, await request.text()];
    const body = JSON.parse(text);
    const thread = dialect.threadOf(path, body);
    if (thread === undefined) return dialect.answer({ say: "{}" }, 0, body, path);

    const step = threads[thread]?.[requests(thread).length] ?? { say: last };
    const serial = seen.push({ thread, text });
    if ("afterMs" in step) await new Promise((resolve) => setTimeout(resolve, step.afterMs));
    return dialect.answer(step, serial, body, path);
  });
  return { url: `http://127.0.0.1:${server.addr.port}`, requests, close: () => server.shutdown() };
}

/** Server-sent events. One with a `type` is named after it. */
export function eventStream(events: (Record<string, unknown> | string)[]): Response {
  const text = events.map((event) =>
    typeof event === "string"
      ? `data: ${event}\n\n`
      : `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`
  );
  return new Response(text.join(""), { headers: { "content-type": "text/event-stream" } });
}
