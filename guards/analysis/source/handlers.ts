/** The places where a text deals with an error, well or badly. */
import { catchClauses } from "./handlers/catch.ts";
import { goHandlers } from "./handlers/go.ts";
import type { Handler } from "./handlers/handler.ts";
import { caughtResults } from "./handlers/kotlin.ts";
import { errorActions } from "./handlers/powershell.ts";
import { rejectionCallbacks } from "./handlers/promises.ts";
import { pythonHandlers } from "./handlers/python.ts";
import { rubyHandlers } from "./handlers/ruby.ts";
import { rustHandlers } from "./handlers/rust.ts";
import type { Language } from "../files/languages.ts";
import type { Source } from "./lexer/tokenize.ts";

export type { Handler };

const FINDERS: Record<Language, ((source: Source, checkDeadline: () => void) => Handler[])[]> = {
  python: [pythonHandlers],
  javascript: [catchClauses, rejectionCallbacks],
  go: [goHandlers],
  rust: [rustHandlers],
  java: [catchClauses],
  kotlin: [catchClauses, caughtResults],
  ruby: [rubyHandlers],
  php: [catchClauses],
  csharp: [catchClauses],
  powershell: [catchClauses, errorActions],
};

export function handlersOf(source: Source, checkDeadline: () => void): Handler[] {
  return FINDERS[source.language].flatMap((find) => find(source, checkDeadline)).sort((a, b) =>
    a.start - b.start
  );
}
