/** Keeps a guard from sending the agent back too often, or twice for one text. */
import { fingerprint } from "../../shared/text.ts";
import type { Store } from "../../guard.ts";

export interface Allowance {
  /** Whether a block of this text would still be allowed. */
  open: boolean;
  /** Counts a block. False when it could not be saved, and so must not be given. */
  spend(): Promise<boolean>;
}

export function allowanceFor(text: string, key: string, maxBlocks: number, session: Store): Allowance {
  const mark = fingerprint(text.trim());
  const blocked = session.read<string[]>(key, []);
  return {
    open: blocked.length < maxBlocks && !blocked.includes(mark),
    spend: async () => await session.update<string[]>(key, [], (marks) => [...marks, mark]) !== undefined,
  };
}
