/** Puts a session's log, transcript and receipts together into one report. */
import { AT_PROMPT, BEFORE_CALL, HOSTS } from "../../adapters/hosts.ts";
import { optionValues } from "../../guards/contract/options.ts";
import type { World } from "../../guards/guard.ts";
import { OPTIONS } from "../../guards/honesty/claims/options.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { asFields, asText, attempt, lookUp } from "../../guards/shared/values.ts";
import type { Config } from "../config/types.ts";
import { isUtcTime } from "../log-reader.ts";
import { receiptsIn } from "../receipts/chain.ts";
import { parseReceipt, type Receipt } from "../receipts/format.ts";
import { verifyFile } from "../verify/transcripts.ts";
import { itemsIn, unresolvedStops } from "./logged.ts";
import type { Item, ReportedClaim, SessionReport, TimelineEntry } from "./model.ts";
import { LABELS } from "./outline.ts";
import type { KnownSession } from "./sessions.ts";
import { readTimeline, safeText } from "./timeline.ts";

export async function buildReport(
  session: KnownSession,
  since: number,
  world: World,
  config: Config,
): Promise<SessionReport> {
  const isRecent = (time: string | null) => time === null || Date.parse(time) >= since;
  const lines = session.lines.filter(({ time }) => isRecent(time));
  const items = distinct(lines.flatMap(itemsIn)).map(safeItem);
  const reader = await lookUp(HOSTS, session.host ?? "")?.transcripts();
  const transcript = session.transcript ? reader?.openTranscript(session.transcript) : undefined;
  const { moments = [], testsEdited = [] } = transcript ? readTimeline(transcript, since, world) : {};
  const receipts = readReceipts(session.id, world).filter(({ turn }) => isRecent(turn.end));

  const recorded = transcript ? await claimsIn(transcript.path, world, config) : [];
  const claims = (recorded.length > 0 ? recorded : receipts.flatMap(claimsOf)).filter(({ time }) =>
    isRecent(time)
  );
  // What the hook concluded at the time stands, even where the transcript no longer shows why.
  if (!claims.some(({ unresolved }) => unresolved)) {
    claims.push(...unresolvedStops(lines).map(unsupportedClaim));
  }

  const timeline = inOrder([
    ...moments,
    ...items.filter(({ kind }) => kind !== "logged").map(timelineEntryOf),
  ]);
  const times = [...timeline, ...lines].flatMap(({ time }) => time ?? []).sort();
  const logged = (event: RegExp) =>
    lines.filter(({ type, payload }) => type === "hook" && event.test(asText(payload.event) ?? "")).length;
  return {
    id: safeText(session.id),
    host: session.host ? safeText(session.host) : null,
    root: session.root ? safeText(session.root) : null,
    transcript: transcript ? safeText(transcript.path) : null,
    guarded: session.lines.length > 0 || receipts.length > 0,
    start: times.at(0) ?? null,
    end: times.at(-1) ?? null,
    turns: moments.filter(({ who }) => who === "user").length || logged(AT_PROMPT),
    calls: moments.filter(({ who }) => who === "tool").length || logged(BEFORE_CALL),
    needsAttention: items.some(({ kind }) => kind !== "logged") ||
      claims.some(({ unresolved }) => unresolved),
    items,
    testsEdited,
    claims,
    receipts: receipts.length,
    timeline,
  };
}

function safeItem(item: Item): Item {
  const { text, guard, code } = item;
  return {
    ...item,
    text: safeText(withoutCutWords(text)),
    guard: guard && safeText(guard),
    code: code && safeText(code),
  };
}

/** Version 0.1 logged text that was cut inside a word. Half a credential is not recognised, so a long cut word goes whole. */
function withoutCutWords(text: string): string {
  return text.replace(/(?<![^\s`])[^\s`]{8,}…/g, "…");
}

/** The turn's review repeats what was found at a call, and ends its text with the guard that found it. */
function distinct(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ kind, guard, text }) => {
    const finding = text.replace(/:\d+:/, ":").replace(/ \([a-z-]+\)$/, "");
    const isRepeat = guard === "turn-review" && kind !== "refused" && seen.has(finding);
    if (kind !== "refused") seen.add(finding);
    return !isRepeat;
  });
}

async function claimsIn(path: string, world: World, config: Config): Promise<ReportedClaim[]> {
  const options = optionValues(OPTIONS, config.guards.claims.options);
  const verified = await verifyFile(path, world, options, () => {});
  return (verified?.claims ?? []).map(({ at, kind, verdict, level, text, why }) => ({
    time: at,
    kind,
    verdict,
    text: safeText(text),
    evidence: why ? safeText(why) : null,
    unresolved: level === "gap",
  }));
}

/** Passes over damaged ones, which `receipt verify` explains. */
function readReceipts(session: string, { interlockHome }: World): Receipt[] {
  // An id from a transcript or the log could be a path.
  if (!/^[\w-]+$/.test(session)) return [];
  return receiptsIn(joinPath(interlockHome, `receipts/${session}`)).flatMap((path) => {
    const signed = attempt(() => parseReceipt(Deno.readFileSync(path)));
    return typeof signed === "object" && isReadable(signed.receipt) ? [signed.receipt] : [];
  });
}

function isReadable({ turn, claims }: Receipt): boolean {
  return isUtcTime(asFields(turn).end) &&
    claims.map(asFields).every(({ kind, verdict }) => asText(kind) && asText(verdict));
}

function claimsOf({ turn, claims }: Receipt): ReportedClaim[] {
  return claims.map(({ kind, verdict }) => ({
    time: turn.end,
    kind: safeText(kind),
    verdict: safeText(verdict),
    text: null,
    evidence: null,
    unresolved: false,
  }));
}

function unsupportedClaim(time: string): ReportedClaim {
  const evidence = "The turn ended with a claim that the record did not support.";
  return { time, kind: "final message", verdict: "not found", text: null, evidence, unresolved: true };
}

function timelineEntryOf({ kind, time, guard, text }: Item): TimelineEntry {
  const failed = kind === "refused" || kind === "error";
  return { time, who: "interlock", label: LABELS[kind], text: guard ? `[${guard}] ${text}` : text, failed };
}

/** By time. What has none stays after what came before it. */
function inOrder(moments: TimelineEntry[]): TimelineEntry[] {
  let last = "";
  return moments.map((moment) => ({ moment, time: last = moment.time ?? last }))
    .sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time)).map(({ moment }) => moment);
}
