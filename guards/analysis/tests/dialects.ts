/** How each language's test frameworks declare a test, assert, and skip. */
import type { Language } from "../source/languages.ts";
import type { Dialect } from "./dialect.ts";
import { CSHARP, JAVA, KOTLIN } from "./dialects/managed.ts";
import { GO, RUST } from "./dialects/native.ts";
import { JAVASCRIPT } from "./dialects/javascript.ts";
import { PHP, POWERSHELL, PYTHON, RUBY } from "./dialects/scripting.ts";

export const DIALECTS: Record<Language, Dialect> = {
  python: PYTHON,
  javascript: JAVASCRIPT,
  go: GO,
  rust: RUST,
  java: JAVA,
  kotlin: KOTLIN,
  ruby: RUBY,
  php: PHP,
  csharp: CSHARP,
  powershell: POWERSHELL,
};
