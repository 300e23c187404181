/** What to answer when Interlock itself cannot judge: block before a call, and elsewhere tell the user. */
import { EventError, FEEDBACK_START, type Stage } from "../../adapters/adapter.ts";
import { LimitError } from "../../guards/shared/limits.ts";
import { resolvePath, samePath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import { classOf, messageOf } from "../../guards/shared/values.ts";
import type { Action, Event, Verdict, World } from "../../guards/guard.ts";
import { ConfigError } from "../config/types.ts";
import type { LogEntry } from "../log.ts";
import { SILENCE } from "./run.ts";

/** The calls that a broken configuration holds up. The agent can still read, so as to see what is wrong. */
const RISKY: Action["kind"][] = ["shell", "edit", "write", "insert", "notebook", "patch"];

/** The cause, then the cure. */
export function describeFailure(error: unknown): string {
  const cause = quote(messageOf(error), 600);
  if (error instanceof LimitError) return cause;
  if (error instanceof ConfigError) {
    return `${cause}\nEdits and commands are blocked until that file is corrected.`;
  }
  if (error instanceof EventError) {
    return `The event cannot be read: ${cause}.\nIf this keeps happening, ask the user to run \`interlock doctor\`.`;
  }
  return `Interlock failed with ${classOf(error)}: ${cause}\nThis is a fault in Interlock. ` +
    "Tell the user, who can report it and meanwhile switch the failing guard off in the configuration.";
}

export function failureVerdict(error: unknown, stage: Stage, event?: Event, world?: World): Verdict {
  const label = error instanceof ConfigError ? "configuration" : "error";
  const text = `${FEEDBACK_START}${label}] ${describeFailure(error)}`;
  if (stage !== "beforeCall") return { ...SILENCE, note: text };
  if (!(error instanceof ConfigError) || !event || !world) {
    return { ...SILENCE, outcome: "block", reason: text };
  }

  if (event.what.kind !== "beforeCall" || !RISKY.includes(event.what.call.action.kind)) return SILENCE;
  const { action } = event.what.call;
  const target = "path" in action ? world.files.real(resolvePath(event.cwd, action.path, world.home)) : "";
  return {
    ...SILENCE,
    outcome: samePath(target, world.files.real(error.path)) ? "ask" : "block",
    reason: text,
  };
}

export function failureEntry(error: unknown, guard?: string): LogEntry {
  return { type: "error", guard, payload: { error: classOf(error), message: quote(messageOf(error), 800) } };
}
