/** What a replay found: its findings with repeats folded, and its counts. All text in it is safe to show. */
import type { Action, EventDetail } from "../../guards/guard.ts";
import { readSections } from "../../guards/analysis/edits/patch/sections.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import type { Decision } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";
import { excuseFor } from "../hook/summary.ts";
import { safeText } from "../report/timeline.ts";
import type { MissingFact } from "./world.ts";

/** Gravest first. Advice to the agent and what is only logged would never have reached the user. */
export const VERDICTS = ["block", "ask", "warn", "note"] as const;
/** What Claude Code puts round a slash command. */
const COMMAND_MARKUP = /<command-message>[^<]*<\/command-message>|<\/?command-(?:name|args)>/g;
const MAX_OCCURRENCES = 10;

/** Why a call or a turn was not fully judged. `failure` is a guard's error, or input beyond a limit. */
export type Unjudged = MissingFact | "failure";

export interface Sighting {
  session: string;
  host: string;
  time: string | null;
  path: string | null;
  line: number | null;
  message: string;
  /** Null for the agent's final message. */
  call: string | null;
  prompt: string;
  /** The host or the user refused the call at the time. */
  refused: boolean;
}

export interface ReplayFinding {
  verdict: typeof VERDICTS[number];
  guard: string;
  /** Nothing but the user's own configuration would have let it through. */
  floor: boolean;
  count: number;
  /** The latest few, newest first. */
  occurrences: Sighting[];
}

export interface ReplayedSession {
  id: string;
  host: string;
  transcript: string;
  start: string | null;
  turns: number;
  calls: number;
  /** The calls and final messages that would have been blocked or asked about. */
  interruptions: number;
}

interface Source {
  id: string;
  host: string;
  transcript: { path: string };
}

export class ReplayResults {
  readonly unjudged: Record<Unjudged, number> = {
    files: 0,
    checkout: 0,
    uncommitted: 0,
    refs: 0,
    failure: 0,
  };
  #sessions = new Map<Source, ReplayedSession>();
  #findings = new Map<string, ReplayFinding>();
  /** The findings of the call or turn that is being judged. */
  #current = new Set<ReplayFinding>();

  constructor(readonly onProgress: () => void) {}

  add(
    decision: Decision,
    { session, prompt, wasRefused }: { session: Source; prompt: string; wasRefused: boolean },
    run: Run,
  ): void {
    const { guard, finding, observed, disposition } = decision;
    const verdict = VERDICTS.find((one) => one === (observed ?? disposition));
    if (!verdict) return;
    const path = finding.path === undefined ? null : safeText(run.world.project.show(finding.path));
    // One guard's findings in one file are one story, as are those in the same words.
    const key = [verdict, guard, path ?? finding.message.replace(/\d+/g, "")].join("\n");
    const floor = finding.kind === "objection" && finding.floor === true;
    const folded = this.#findings.get(key) ?? { verdict, guard, floor, count: 0, occurrences: [] };
    this.#findings.set(key, folded);
    this.#current.add(folded);
    folded.count++;
    folded.occurrences = [...folded.occurrences, {
      session: safeText(session.id),
      host: session.host,
      time: timeOf(run),
      path,
      line: finding.line ?? null,
      message: safeText(finding.message + excuseFor(decision)),
      call: describeCall(run.event.what, run),
      prompt: safeText(prompt.replace(COMMAND_MARKUP, "")),
      refused: wasRefused,
    }].sort(newestFirst).slice(0, MAX_OCCURRENCES);
  }

  /** Closes a call or a turn. */
  count(source: Source, what: "calls" | "turns", unjudged: Unjudged | undefined, run: Run): void {
    const session = this.#sessions.get(source) ?? {
      id: safeText(source.id),
      host: source.host,
      transcript: safeText(source.transcript.path),
      start: timeOf(run),
      turns: 0,
      calls: 0,
      interruptions: 0,
    };
    this.#sessions.set(source, session);
    session[what]++;
    if ([...this.#current].some(({ verdict }) => verdict === "block" || verdict === "ask")) {
      session.interruptions++;
    }
    this.#current.clear();
    if (unjudged) this.unjudged[unjudged]++;
    this.onProgress();
  }

  get sessions(): ReplayedSession[] {
    return [...this.#sessions.values()];
  }

  get totals(): Record<"sessions" | "turns" | "calls" | "interruptions" | "interruptedSessions", number> {
    const { sessions } = this;
    const sum = (field: "turns" | "calls" | "interruptions") =>
      sessions.reduce((sum, one) => sum + one[field], 0);
    return {
      sessions: sessions.length,
      turns: sum("turns"),
      calls: sum("calls"),
      interruptions: sum("interruptions"),
      interruptedSessions: sessions.filter(({ interruptions }) => interruptions > 0).length,
    };
  }

  /** Gravest first, then newest. */
  get findings(): ReplayFinding[] {
    return [...this.#findings.values()].sort((a, b) =>
      VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || Number(b.floor) - Number(a.floor) ||
      newestFirst(a.occurrences[0], b.occurrences[0])
    );
  }
}

function newestFirst(a: Sighting, b: Sighting): number {
  return (b.time ?? "").localeCompare(a.time ?? "");
}

function timeOf({ world }: Run): string | null {
  return world.now() > 0 ? new Date(world.now()).toISOString() : null;
}

function describeCall(what: EventDetail, { world: { project, cwd, home } }: Run): string | null {
  if (!("call" in what)) return null;
  const { tool, action } = what.call;
  const paths = pathsIn(action).map((path) => project.show(resolvePath(cwd, path, home)));
  return safeText(action.kind === "shell" ? action.script : `${tool} ${paths.join(", ")}`);
}

function pathsIn(action: Action): string[] {
  if (action.kind === "patch") return readSections(action.text).map(({ path }) => path);
  return "path" in action ? [action.path] : [];
}
