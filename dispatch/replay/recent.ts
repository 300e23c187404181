/** The transcript as it stood at the call that is being replayed. Only its recent part is held. */
import type { Entry, Scan, Transcript } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { sizeOf } from "../verify/turns.ts";
import type { AgentEntry } from "./entries.ts";

/** As far as a guard looks back at a call. A claim about anything older goes unchecked. */
const HELD_BYTES = 8 * MB;

export class RecentEntries {
  #held: AgentEntry[] = [];
  #bytes = 0;
  #isCut = false;

  constructor(readonly path: string) {}

  add(added: AgentEntry): void {
    this.#held.push(added);
    this.#bytes += sizeOf(added.entry);
    while (this.#bytes > HELD_BYTES) {
      this.#bytes -= sizeOf(this.#held.shift()!.entry);
      this.#isCut = true;
    }
  }

  /** The main agent's, or a subagent's. */
  transcript(subagent?: string): Transcript {
    return {
      path: subagent ?? this.path,
      size: this.#bytes,
      entries: (scan = {}) => this.#entries(subagent, scan),
      subagents: (since) => {
        const active = subagent
          ? []
          : this.#held.filter((one) => one.subagent && (one.entry.at ?? since) >= since);
        return [...new Set(active.map((one) => one.subagent))].map((path) => this.transcript(path));
      },
    };
  }

  *#entries(wanted: string | undefined, { maxBytes = Infinity, only }: Scan): Generator<Entry> {
    for (let index = this.#held.length - 1, bytes = 0; index >= 0; index--) {
      const { entry, subagent } = this.#held[index];
      if (subagent !== wanted) continue;
      if ((bytes += sizeOf(entry)) > maxBytes) return yield { kind: "cut" };
      if (entry.kind !== "call" || (only?.includes(entry.call.action.kind) ?? true)) yield entry;
    }
    if (this.#isCut) yield { kind: "cut" };
  }
}
