/** The hook's command line and the event on its standard input. */
import { EventError } from "../../adapters/adapter.ts";
import { DEFAULT_HOST, HOSTS } from "../../adapters/hosts.ts";
import { LimitError, LIMITS, megabytes } from "../../guards/shared/limits.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { type Fields, isFields, messageOf } from "../../guards/shared/values.ts";
import { REGISTRY } from "../../guards/registry.ts";

export interface HookArguments {
  eventName?: string;
  host: string;
  only?: string[];
  via: string;
  /** What is wrong with the command line. The event's name still decides how that is answered. */
  problem?: string;
}

/** By hand, as the general parser is more than every tool call should have to load. */
export function readArguments(args: string[]): HookArguments {
  const parsed: HookArguments = { host: DEFAULT_HOST, via: "user" };
  const words = args.flatMap((arg) => /^(--\w+)=(.*)$/.exec(arg)?.slice(1) ?? arg);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "--host") parsed.host = words.shift() ?? "";
    else if (word === "--only") parsed.only = (words.shift() ?? "").split(",").map((id) => id.trim());
    else if (word === "--via") parsed.via = (words.shift() ?? "").replace(/\W/g, "");
    else if (word.startsWith("-") || parsed.eventName) {
      parsed.problem = `\`interlock hook\` does not take ${word}`;
    } else parsed.eventName = word;
  }
  const unknown = parsed.only?.find((id) => !Object.hasOwn(REGISTRY, id));
  if (unknown !== undefined) parsed.problem = `--only names no guard: "${unknown}"`;
  if (Object.hasOwn(HOSTS, parsed.host)) return parsed;
  return {
    ...parsed,
    host: DEFAULT_HOST,
    problem: `--host takes ${Object.keys(HOSTS).join(", ")}, not "${parsed.host}"`,
  };
}

/** Reads up to just past the size limit, and drains the rest so that the host's write does not fail. */
export function readStdin(): Uint8Array {
  let buffer = new Uint8Array(64 * 1024);
  for (let size = 0;;) {
    if (size === buffer.length) {
      const larger = new Uint8Array(Math.min(size * 4, LIMITS.eventBytes + 65_536));
      larger.set(buffer);
      buffer = larger;
    }
    const count = Deno.stdin.readSync(buffer.subarray(size));
    if (count === null) return buffer.subarray(0, size);
    size = Math.min(size + count, LIMITS.eventBytes + 1);
  }
}

export function readPayload(bytes: Uint8Array): { raw: string; payload: Fields } {
  if (bytes.length > LIMITS.eventBytes) {
    throw new LimitError(`The event is over ${megabytes(LIMITS.eventBytes)}. Do this in smaller steps.`);
  }
  const raw = decodeText(bytes);
  if (raw.trim() === "") throw new EventError("standard input is empty, where the host should send JSON");
  let payload: unknown;
  try {
    payload = JSON.parse(raw);
  } catch (error) {
    // The parser's message can quote the input, which may hold a secret.
    throw new EventError(`it is not JSON${/ at position \d+/.exec(messageOf(error))?.[0] ?? ""}`);
  }
  if (!isFields(payload)) throw new EventError("it is JSON, but not an object");
  return { raw, payload };
}
