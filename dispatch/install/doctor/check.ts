/** One line of a diagnosis. */
import { printable } from "../../../guards/analysis/text.ts";

export type Check =
  | { status: "ok"; what: string }
  /** A `problem` means that Interlock does not do its job. A `warning` is worth a look. */
  | { status: "warning" | "problem"; what: string; cure: string };

export function ok(what: string): Check {
  return { status: "ok", what };
}

export function warning(what: string, cure: string): Check {
  return { status: "warning", what, cure };
}

export function problem(what: string, cure: string): Check {
  return { status: "problem", what, cure };
}

export function showCheck(check: Check): string {
  const lines = [check.what, ..."cure" in check ? [check.cure] : []].flatMap((text) =>
    printable(text).split("\n")
  );
  return lines.map((line, at) => (at === 0 ? check.status : "").padEnd(9) + line).join("\n");
}
