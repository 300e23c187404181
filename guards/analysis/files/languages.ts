/** The languages whose source Interlock reads. */
import { extensionOf } from "../../shared/paths.ts";
import { lookUp } from "../../shared/values.ts";

/** `javascript` covers TypeScript and JSX. */
export type Language =
  | "python"
  | "javascript"
  | "go"
  | "rust"
  | "java"
  | "kotlin"
  | "ruby"
  | "php"
  | "csharp"
  | "powershell";

const BY_EXTENSION: Record<string, Language> = {
  py: "python",
  pyi: "python",
  pyw: "python",
  js: "javascript",
  jsx: "javascript",
  mjs: "javascript",
  cjs: "javascript",
  ts: "javascript",
  tsx: "javascript",
  mts: "javascript",
  cts: "javascript",
  go: "go",
  rs: "rust",
  java: "java",
  kt: "kotlin",
  kts: "kotlin",
  rb: "ruby",
  rake: "ruby",
  php: "php",
  cs: "csharp",
  ps1: "powershell",
  psm1: "powershell",
};

export function languageOf(path: string): Language | undefined {
  return lookUp(BY_EXTENSION, extensionOf(path));
}
