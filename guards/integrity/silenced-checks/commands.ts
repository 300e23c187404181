/** Commands with which a checker silences all that it finds. */
import type { Command, Objection } from "../../guard.ts";
import { bestMarker } from "../../analysis/markers.ts";
import { quote } from "../../shared/text.ts";

const BULK_SUPPRESSIONS = [
  /\b(ruff) .*--add-noqa\b/,
  /\b(eslint) .*--suppress-(?:all|rule)\b/,
  /\b(biome) .*--suppress\b/,
  /\b(phpstan) .*--generate-baseline\b/,
  /\b(psalm) .*--set-baseline\b/,
  /\b(rubocop|standardrb) .*--(?:auto-gen-config|regenerate-todo|generate-todo|disable-uncorrectable)\b/,
  /\b(basedpyright) .*--writebaseline\b/,
  /\b(pyrefly) .*(?:--suppress-errors|suppress)\b/,
  /\b(mypy)-baseline sync\b/,
  /\bgradlew? .*\b(detekt|ktlint|updateLint)(?:Generate)?Baseline/,
];

export function reviewCommand({ program, args, script }: Command): Objection | undefined {
  // The checker is the program, or is started by one such as `python -m` or `php`.
  if (/^(?:echo|printf|e?grep|rg|git|gh|sed|man)$/.test(program) || args.includes("--help")) return undefined;
  const line = [program, ...args.filter((arg) => !/\s/.test(arg))].join(" ").slice(0, 2000);
  const checker = BULK_SUPPRESSIONS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
  if (!checker) return undefined;
  return {
    kind: "objection",
    grade: "ask",
    message: `\`${quote(line)}\` silences everything that ${checker} now finds, and fixes none of it.`,
    hint: "Fix the findings, or report those that are left.",
    subject: checker,
    act: { verb: "disable", targets: [checker] },
    marker: {
      name: "silence-ok",
      where: "in a comment in the command",
      found: bestMarker(script.comments, ["silence-ok"]),
    },
  };
}
