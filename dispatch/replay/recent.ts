/** The transcript as it stood at the call that is being replayed. Only its recent part is held. */
import type { Entry, Scan, Transcript } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { type AgentEntry, weightOf } from "./entries.ts";

/** A host's file takes twice this or more, which is as far as a guard looks back at a call. */
const HELD_BYTES = 4 * MB;

export class RecentEntries {
  #held: (AgentEntry & { weight: number })[] = [];
  #bytes = 0;
  #isCut = false;
  /** When each subagent was last active. */
  #subagents = new Map<string, number>();

  constructor(readonly path: string) {}

  add({ entry, subagent }: AgentEntry): void {
    // The disk has taken in the original, and no guard asks for it.
    if (entry.kind === "call") delete entry.result?.original;
    if (subagent) this.#subagents.set(subagent, entry.at ?? Infinity);
    const weight = weightOf(entry);
    this.#held.push({ entry, subagent, weight });
    this.#bytes += weight;
    while (this.#bytes > HELD_BYTES) {
      this.#bytes -= this.#held.shift()!.weight;
      this.#isCut = true;
    }
  }

  /** The main agent's, or a subagent's. */
  transcript(subagent?: string): Transcript {
    return {
      path: subagent ?? this.path,
      size: this.#bytes,
      entries: (scan = {}) => this.#entries(subagent, scan),
      subagents: (since) =>
        [...subagent ? [] : this.#subagents].flatMap(([path, at]) =>
          at >= since ? this.transcript(path) : []
        ),
    };
  }

  *#entries(wanted: string | undefined, { maxBytes = Infinity, only }: Scan): Generator<Entry> {
    for (let index = this.#held.length - 1, bytes = 0; index >= 0; index--) {
      const { entry, subagent, weight } = this.#held[index];
      if (subagent !== wanted) continue;
      if ((bytes += weight) > maxBytes) return yield { kind: "cut" };
      if (entry.kind !== "call" || (only?.includes(entry.call.action.kind) ?? true)) yield entry;
    }
    if (this.#isCut) yield { kind: "cut" };
  }
}
