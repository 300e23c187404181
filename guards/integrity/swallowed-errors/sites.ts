/** Sorts a text's error handling into what drops errors and what does not. */
import { type Handler, handlersOf } from "../../analysis/source/handlers.ts";
import { oneLineText } from "../../analysis/source/handlers/handler.ts";
import { scopesAt } from "../../analysis/source/scopes.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { isIdiom, triesToRead } from "./idioms.ts";

/**
 * What a handler does with an error. `swallows` drops it, `doubtful` may drop it, and `reports` passes it
 * on. `quiet` drops it in an accepted way, which is a fault only if the same place used to report it.
 * `replaces` answers every error with a fixed value or none, which is also a fault round a call that used to fail aloud.
 */
export type Standing = "swallows" | "doubtful" | "replaces" | "quiet" | "reports";

export interface Site {
  handler: Handler;
  standing: Standing;
  /** The names of the functions and classes around it. */
  scope: string;
  /** The attempted code, in a form that reformatting does not change. */
  attempt: string;
}

/** Go calls whose failure means that data was not written or read, so that the result is surely an error. */
const GO_MUST_CHECK = /\b(?:WriteFile|Rename|Commit|[sS]ave\w*|Insert\w*|Exec(?:Context)?|Unmarshal)\(/;
const GO_HARMLESS =
  /\b(?:Remove(?:All)?|F?[pP]rint\w*|Write(?:String|Byte|Rune)?|Set\w*Deadline|recover|Decode\w*Rune\w*|Cut\w*|Load\w*)\(/;

export function sitesOf(source: Source, checkDeadline: () => void): Site[] {
  return handlersOf(source, checkDeadline).flatMap((handler) => {
    checkDeadline();
    if (handler.reaction === "other") return [];
    const names = scopesAt(source, handler.start).map(({ name }) => name);
    const standing = standingOf(source, handler, names[0] ?? "");
    if (!standing) return [];
    return {
      handler,
      standing,
      scope: names.join(" "),
      attempt: oneLineText(source.uncommented, handler.attempt).replace(/[ ,;"']/g, ""),
    };
  });
}

function standingOf(source: Source, handler: Handler, functionName: string): Standing | undefined {
  const { form, reaction, caught } = handler;
  if (reaction === "reports") return "reports";
  // A `Close()` may be discarded even where it used to be checked.
  if (isIdiom(source, handler, functionName)) return form === "result" ? undefined : "quiet";
  if (reaction === "substitutes" || triesToRead(source, handler)) {
    return caught.length === 0 ? "replaces" : "quiet";
  }
  switch (form) {
    case "suppress":
      return caught.length === 0 ? "swallows" : "quiet";
    case "check":
      return reaction === "skips" ? "quiet" : "swallows";
    case "result":
    case "extra result": {
      const call = oneLineText(source.code, handler.attempt);
      if (source.language !== "go" || GO_HARMLESS.test(call)) return "quiet";
      return form === "result" && GO_MUST_CHECK.test(call) ? "swallows" : "doubtful";
    }
    default:
      return reaction === "nothing" || caught.length === 0 || source.language === "powershell"
        ? "swallows"
        : "quiet";
  }
}
