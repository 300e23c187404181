/** How each language's test frameworks declare a test, assert, and skip. */
import type { Language } from "../files/languages.ts";
import type { Source } from "../source/lexer/tokenize.ts";
import type { Framework } from "./framework.ts";
import { RUST } from "./frameworks/cargo.ts";
import { GO } from "./frameworks/go.ts";
import { JAVASCRIPT } from "./frameworks/jest.ts";
import { JAVA, KOTLIN } from "./frameworks/junit.ts";
import { POWERSHELL } from "./frameworks/pester.ts";
import { PHP } from "./frameworks/phpunit.ts";
import { PYTHON } from "./frameworks/pytest.ts";
import { RUBY } from "./frameworks/rspec.ts";
import { CSHARP } from "./frameworks/xunit.ts";

export const FRAMEWORKS: Record<Language, Framework> = {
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

export function frameworkOf({ language }: Source): Framework {
  return FRAMEWORKS[language];
}
