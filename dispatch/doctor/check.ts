/** One line of a diagnosis. */
import { printable } from "../../guards/shared/text.ts";
import { paint } from "../table.ts";

const MARGIN = 9;
const COLOURS = { ok: "green", warning: "yellow", problem: "red" } as const;

export type Diagnostic =
  | { status: "ok"; what: string }
  /** A `problem` means that Interlock does not do its job. A `warning` is worth a look. */
  | { status: "warning" | "problem"; what: string; cure: string };

export function ok(what: string): Diagnostic {
  return { status: "ok", what };
}

export function warning(what: string, cure: string): Diagnostic {
  return { status: "warning", what, cure };
}

export function problem(what: string, cure: string): Diagnostic {
  return { status: "problem", what, cure };
}

export function isProblem({ status }: Diagnostic): boolean {
  return status === "problem";
}

export function showCheck(check: Diagnostic, colour: boolean): string {
  const lines = [check.what, ..."cure" in check ? [check.cure] : []].flatMap((text) =>
    printable(text).split("\n")
  );
  return paint(check.status.padEnd(MARGIN), COLOURS[check.status], colour) +
    lines.join(`\n${" ".repeat(MARGIN)}`);
}
