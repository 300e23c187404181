/** What the hosts other than Claude Code share: their events are modelled on its own. */
import { resolvePath } from "../guards/shared/paths.ts";
import { asFields, asText, attempt, type Fields, isFields, lookUp } from "../guards/shared/values.ts";
import type {
  Action,
  Call,
  Entry,
  EventDetail,
  Host,
  Scan,
  ShellAction,
  Transcript,
  Verdict,
  World,
} from "../guards/guard.ts";
import { EventError, FEEDBACK_START, type HostEvent, NOT_TYPED, requiredText } from "./adapter.ts";
import { answersTo } from "./questions.ts";

/** A host's tools, by name. Each throws `EventError` when its input lacks what it needs. */
export type Tools = Record<string, (input: Fields) => Action>;

/** The shell behind a tool that takes the platform's own. */
export const NATIVE_SHELL: ShellAction["dialect"] = Deno.build.os === "windows" ? "powershell" : "bash";

/** A host whose subagents, if it has any, Interlock does not size or steer. */
export function plainHost(name: string, isScratchpad: Host["isScratchpad"] = () => false): Host {
  return { name, offers: [], isScratchpad, findAgent: () => undefined };
}

export function eventOf(payload: Fields, what: EventDetail = { kind: "nothing" }): HostEvent {
  return {
    session: asText(payload.session_id) ?? "",
    cwd: asText(payload.cwd) ?? "",
    transcriptPath: asText(payload.transcript_path) || undefined,
    role: "unknown",
    what,
  };
}

/** As much of a world as is known while an event is being read. */
export function sessionWorld(
  { cwd }: Fields,
  env: World["env"],
): Pick<World, "env" | "home"> & { project: { root: string } } {
  const named = Deno.build.os === "windows" ? env.USERPROFILE || env.HOME : env.HOME || env.USERPROFILE;
  const home = resolvePath("/", named || "/nonexistent");
  return { env, home, project: { root: resolvePath(home, asText(cwd) ?? ".") } };
}

/** For a host to which a leading `~` is a folder's name like any other. */
export function literalPath(path: string): string {
  return path.startsWith("~") ? `./${path}` : path;
}

export function sessionStart(payload: Fields): EventDetail {
  return { kind: "sessionStart", source: asText(payload.source) ?? "startup" };
}

export function prompt(payload: Fields): EventDetail {
  const text = asText(payload.prompt) ?? "";
  return { kind: "prompt", text, human: !payload.agent_id && !isFeedback(text) && !NOT_TYPED.test(text) };
}

/** Whether this is Interlock's own text, handed back. Read as a prompt, it would open a new turn at each stop. */
export function isFeedback(text: string): boolean {
  return text.trimStart().startsWith(FEEDBACK_START);
}

export function callOf(payload: Fields, tools: Tools): Call {
  const tool = requiredText(payload, "tool_name");
  const input = payload.tool_input;
  const read = lookUp(tools, tool);
  if (read && !isFields(input)) throw new EventError("`tool_input` is missing or is not an object");
  return {
    id: asText(payload.tool_use_id),
    tool,
    input,
    action: read?.(asFields(input)) ?? { kind: "other" },
  };
}

/** A transcript also holds calls that the host refused as malformed. */
export function recordedCall(id: string, tool: string, input: Fields, tools: Tools): Call {
  return { id, tool, input, action: attempt(() => lookUp(tools, tool)?.(input)) ?? { kind: "other" } };
}

/** A transcript of one agent, from a reader that gives every entry. */
export function soleTranscript(
  path: string,
  size: number,
  read: (maxBytes?: number) => Iterable<Entry>,
): Transcript {
  function* entries({ maxBytes, only }: Scan = {}): Generator<Entry> {
    for (const entry of read(maxBytes)) {
      if (entry.kind === "call") yield* answersTo(entry).reverse();
      if (entry.kind !== "call" || (only?.includes(entry.call.action.kind) ?? true)) yield entry;
    }
  }
  return { path, size, entries, subagents: () => [] };
}

export type MarkedEntry = Entry & { bySubagent?: boolean };

/** A transcript in which the subagents' entries stand among the main agent's. Theirs are given as one more. */
export function sharedTranscript(
  path: string,
  size: number,
  read: (maxBytes?: number) => Iterable<MarkedEntry>,
): Transcript {
  function* entries(ofSubagents: boolean, maxBytes?: number): Generator<Entry> {
    for (const { bySubagent, ...entry } of read(maxBytes)) {
      if (entry.kind === "cut" || bySubagent === ofSubagents) yield entry;
    }
  }
  return {
    ...soleTranscript(path, size, (maxBytes) => entries(false, maxBytes)),
    subagents(since) {
      for (const { at = Infinity, bySubagent } of read()) {
        if (at < since) break;
        if (bySubagent) {
          return [soleTranscript(`${path}#subagents`, size, (maxBytes) => entries(true, maxBytes))];
        }
      }
      return [];
    },
  };
}

/** For a host that shows the user nothing from a hook: the advice, and a request to pass the note on. */
export function forAgent({ advice, note }: Verdict): string {
  return paragraphs(advice, note && `Tell the user this:\n${note}`);
}

export function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}
