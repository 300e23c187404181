/** Reads Claude Code's transcripts. */
import type { Transcript } from "../../guards/guard.ts";

export function openTranscript(_path: string): Transcript | undefined {
  return undefined; // SEAM
}

export function recognises(_head: string): boolean {
  return false; // SEAM
}
