/** The commit trailers that acknowledge a finding in `check`. */
import { findMarkers } from "../../guards/analysis/markers.ts";
import { escapeRegExp } from "../../guards/shared/text.ts";
import type { Finding, Guard } from "../../guards/guard.ts";
import type { Range } from "./range.ts";

/** `Edit-Rules-Ok` for edit-rules, unless the guard declares another. */
export function trailerOf({ id, trailer }: Pick<Guard, "id" | "trailer">): string {
  return trailer ?? `${id}-ok`.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** What records, for `check`, that the user agreed to a call. Undefined where `check` would not object. */
export function howToAcknowledge(guard: Guard, finding: Finding, takesMarkers: boolean): string | undefined {
  if (finding.kind !== "objection" || finding.callOnly || !guard.judgesDiffs) return undefined;
  const showsInDiff = finding.path !== undefined && (guard.on.change ?? guard.on.removal) !== undefined;
  const marker = takesMarkers ? finding.marker : undefined;
  if (!showsInDiff || marker?.found?.reasoned) return undefined;
  return marker && !guard.trailer
    ? `add \`${marker.name}: <reason>\` ${marker.where}`
    : `end the commit's message with the trailer "${trailerOf(guard)}: <reason>"`;
}

/** The values of the lines `Name: value` in a commit message. Squashing moves trailers, so any paragraph counts. */
export function trailersIn(message: string, name: string): string[] {
  const unfolded = message.replaceAll("\r\n", "\n").replace(/,[ \t]*\n[ \t]+/g, ", ");
  return [...unfolded.matchAll(new RegExp(`^${name}:(.*)$`, "gim"))].map(([, value]) => value.trim());
}

/**
 * Whether the range has this trailer for a path from the repository's top. A trailer covers the files that its own
 * commit changes, those that its reason names, and what concerns no file.
 */
export async function hasTrailer(trailer: string, path: string | undefined, range: Range): Promise<boolean> {
  for (const { id, message } of range.commits) {
    const reasons = trailersIn(message, trailer).filter(isReason);
    if (reasons.length === 0) continue;
    if (path === undefined || id === undefined || reasons.some((reason) => names(reason, path))) return true;
    const list = ["diff-tree", "-r", "-z", "--root", "--name-only", "--no-commit-id", id];
    if ((await range.world.git.run(list))?.split("\0").includes(path)) return true;
  }
  return false;
}

function isReason(text: string): boolean {
  return findMarkers(`ok: ${text}`, ["ok"])[0]?.reasoned;
}

function names(reason: string, path: string): boolean {
  return new RegExp(`(?<![\\w./-])${escapeRegExp(path)}(?![\\w/-]|\\.\\w)`).test(reason);
}
