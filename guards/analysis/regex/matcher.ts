/**
 * Runs users' patterns so that none can hang a hook. Nothing can interrupt a regular expression on the main
 * thread, so they run in a Worker, against a timer.
 */
import { startTimer } from "../../shared/timers.ts";

export const PATTERN_TIME_LIMIT_MS = 1000;
const WORKER_START_MS = 30_000;

export interface Match {
  offset: number;
  text: string;
}

/** Every match, or undefined when the pattern ran out of time. */
export type Find = (pattern: RegExp, text: string) => Promise<Match[] | undefined>;

/** Lends `work` a way to run patterns. They share one Worker, which starts on first use and ends with the work. */
export async function withMatcher<Result>(work: (find: Find) => Promise<Result>): Promise<Result> {
  let worker: Worker | undefined;
  try {
    return await work(async (pattern, text) => {
      worker ??= new Worker(workerUrl(), { type: "module" });
      const matches = await ask(worker, pattern, text);
      if (matches) return matches;
      worker.terminate();
      return worker = undefined;
    });
  } finally {
    worker?.terminate();
  }
}

/**
 * The compiled binary has no file to start a Worker from, so its code is a string. On Deno 2 `terminate`
 * leaves a runaway pattern spinning, so the Worker also has a time-out of its own, a little after the timer's.
 */
function workerUrl(): string {
  const script = `
    import { runInThisContext } from "node:vm";
    onmessage = ({ data: [source, flags, text] }) => {
      globalThis.match = () =>
        Array.from(text.matchAll(new RegExp(source, flags + "g")), (match) => ({ offset: match.index, text: match[0] }));
      postMessage("started");
      postMessage(runInThisContext("match()", { timeout: ${2 * PATTERN_TIME_LIMIT_MS} }));
    };`;
  return `data:text/javascript,${encodeURIComponent(script)}`;
}

/** The clock starts when the Worker does, so that a busy machine is not blamed on the pattern. */
function ask(worker: Worker, pattern: RegExp, text: string): Promise<Match[] | undefined> {
  return new Promise((resolve, reject) => {
    const fail = (cause: string) => reject(new Error(`a pattern could not be run: ${cause}`));
    let callOff = startTimer(WORKER_START_MS, () => fail("its Worker did not start"));
    worker.onmessage = ({ data }: MessageEvent<Match[] | "started">) => {
      callOff();
      if (data === "started") callOff = startTimer(PATTERN_TIME_LIMIT_MS, () => resolve(undefined));
      else resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      callOff();
      fail(event.message);
    };
    worker.postMessage([pattern.source, pattern.flags, text]);
  });
}
