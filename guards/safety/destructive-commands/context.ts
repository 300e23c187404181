/** What the parts of destructive-commands share. */
import type { Context, Objection } from "../../guard.ts";
import { quote } from "../../shared/text.ts";
import type { CallPattern } from "../shared/call-patterns.ts";

export interface DestructiveCall extends CallPattern {
  /** What would be lost, for the message. */
  loses?: string;
  /**
   * When the call counts, if not always.
   * - `database`, `service`: unless it is plainly aimed at a test set-up on this machine.
   * - `live`: only when an argument or a variable says `prod`, `live` or `staging`.
   * - `device`: only when it is aimed at a disk, and not at an image file.
   * - `phone`: only when it is aimed at a real device, and not at an emulator.
   */
  when?: "database" | "service" | "live" | "device" | "phone";
}

export type DestructiveCommandsContext = Context<{ disposable: string[]; calls: DestructiveCall[] }>;

export function shown(path: string, { project }: Context): string {
  return quote(project.show(path));
}

/** Nothing but the user's own configuration lets this through. */
export function atTheFloor(
  message: string,
  hint = "Name exactly what should go, by its full path.",
): Objection {
  return { kind: "objection", grade: "block", floor: true, message, hint };
}
