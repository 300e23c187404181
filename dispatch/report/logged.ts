/** What the log holds about each session, whichever release wrote it. */
import { REGISTRY } from "../../guards/registry.ts";
import type { World } from "../../guards/guard.ts";
import { asList, asText } from "../../guards/shared/values.ts";
import { type ReadLine, readLog } from "../log-reader.ts";
import type { Item, ItemKind } from "./model.ts";

export interface LoggedSession {
  id: string;
  host?: string;
  /** These two are missing from the logs of version 0.1. */
  root?: string;
  transcript?: string;
  lines: ReadLine[];
}

export function loggedSessions(world: World): LoggedSession[] {
  const lines = readLog(world).lines.filter(({ session }) => asText(session));
  return [...Map.groupBy(lines, ({ session }) => `${session}`)].map(([id, lines]) => {
    const payloadOf = (wanted: string) => lines.findLast(({ type }) => type === wanted)?.payload ?? {};
    const { root, transcript } = payloadOf("session");
    return {
      id,
      host: asText(payloadOf("hook").host),
      root: asText(root),
      transcript: asText(transcript),
      lines,
    };
  });
}

/** One item for each finding or rescue copy in a line. */
export function itemsIn(line: ReadLine): Item[] {
  const { time, payload } = line;
  const kind = kindOf(line);
  if (!kind) return [];
  const guard = asText(line.guard) ?? null;
  const item = (text: string): Item => ({ kind, time, guard, text, code: asText(payload.code) ?? null });
  if (line.type === "rescue") {
    return [item(`${asList(payload.paths).map(asText).join(", ")}: interlock restore ${asText(payload.id)}`)];
  }
  const texts = asText(payload.message)?.split(/\n(?! )/) ?? [];
  if (texts.length === 0) {
    return [item(kind === "refused" ? "The agent was sent back." : "At the end of a turn.")];
  }
  const more = Number(payload.findings) - texts.length;
  return [...texts, ...more > 0 ? [`and ${more} more`] : []].map(item);
}

function kindOf(
  { type, guard, verdict, payload: { disposition, observed, message } }: ReadLine,
): ItemKind | undefined {
  if (type === "rescue" || type === "error") return type;
  if (type === "escape") return "marker";
  if (type === "consent") return "approved";
  if (type === "skip") return "skipped";
  if (type !== "verdict") return undefined;
  if (observed !== undefined) return observed === "advise" ? undefined : "observed";
  if (verdict === "block") return "refused";
  if (verdict === "ask") return "asked";
  const isAdvice = disposition === "advise" ||
    disposition === undefined && REGISTRY[`${guard}`]?.mode === "warn";
  // Without its words, a note on a final message says nothing that the claims do not.
  if (isAdvice || message === undefined) return undefined;
  return verdict === "warn" ? "note" : "logged";
}

/** The times of the turns that ended with a claim still unsupported. A send-back does not end a turn. */
export function unresolvedStops(lines: ReadLine[]): string[] {
  const isSentBack = (time: string) =>
    lines.some((line) => line.time === time && line.type === "hook" && line.verdict === "block");
  return lines.filter(({ type, payload }) =>
    type === "claims" && payload.kind === "main" && Number(payload.gaps) > 0
  )
    .map(({ time }) => time).filter((time) => !isSentBack(time));
}
