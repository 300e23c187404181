/** Escape markers: `name: <reason>`. The guards and the marker audit share this one recogniser. */
import type { Marker } from "../guard.ts";

const PLACEHOLDER =
  /^(?:<.*>|\[.*\]|\{.*\}|(?:(?:todo|tbd|fixme|xxx|n\/a|none|no|a|the|your|some|reason|goes|here|later)\b\W*)+)$/i;

/** The markers in a text. The caller decides what text counts: usually that of a real comment. */
export function findMarkers(text: string, names: readonly string[]): Marker[] {
  if (!names.some((name) => text.includes(name))) return [];
  const pattern = new RegExp(
    `(?<![\\w-])(${names.join("|")})(?::([^\\n]*)|(?=[ \\t*/#>]{0,8}(?:\\n|$)))`,
    "g",
  );
  return [...text.matchAll(pattern)].map(({ 1: name, 2: rest = "", index }) => {
    const reason = rest.slice(0, 500).trim().replace(/(?:\*\/\}?|#>|-->)$/, "").trim();
    const words = reason.split(/\s+/).filter((word) => /[^\0-/:-@[-`{-\x7f]/.test(word));
    return { name, reason, reasoned: words.length >= 2 && !PLACEHOLDER.test(reason), offset: index };
  });
}

/** The marker that decides among several comments: a reasoned one if there is one, else a bare one. */
export function bestMarker(comments: readonly string[], names: readonly string[]): Marker | undefined {
  const markers = comments.flatMap((comment) => findMarkers(comment, names));
  return markers.find((marker) => marker.reasoned) ?? markers[0];
}

/** The hint for a marker that is there but gives no reason. */
export function needsReason(marker: Marker): string {
  return `The ${marker.name} marker needs a real reason after its colon: at least two words, on the same line.`;
}
