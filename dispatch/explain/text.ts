/** An explanation for the terminal. */
import { quote } from "../../guards/shared/text.ts";
import { paint, table } from "../table.ts";
import type { EffectReport, Explanation, GuardReport } from "./report.ts";

const MAX_EFFECTS = 50;

const CONCLUSIONS = {
  pass: "Interlock would let this through.",
  ask: "Interlock would put this to the user.",
  block: "Interlock would block this.",
};

const COLOURS = {
  block: "red",
  ask: "yellow",
  warn: "yellow",
  note: "yellow",
  log: "green",
  excused: "yellow",
  skipped: "yellow",
  pass: "green",
  off: "dim",
} as const;

export function asText({ outcome, effects, guards }: Explanation, colour: boolean): string {
  const rows = effects.slice(0, MAX_EFFECTS).map(effectRow);
  if (effects.length > MAX_EFFECTS) {
    rows.push(["…", `${effects.length - MAX_EFFECTS} more; --json has them all`]);
  }
  const on = guards.filter(({ verdict }) => verdict !== "off");
  const off = guards.filter(({ verdict }) => verdict === "off").map(({ id }) => id);
  const verdicts = table(
    on.map(({ id, verdict, why }) => [id, paint(verdict, COLOURS[verdict], colour), why]),
  );

  const section = (title: string, body: string) =>
    `${paint(title, "bold", colour)}\n${(body || "none").replace(/^/gm, "  ")}`;
  return [
    section("Effects", table(rows)),
    section("Guards", [verdicts, off.length > 0 ? `Off: ${off.join(", ")}` : ""].filter(Boolean).join("\n")),
    ...on.filter(({ messages }) => messages.length > 0).map((guard) => section(guard.id, reasons(guard))),
    paint(CONCLUSIONS[outcome], COLOURS[outcome], colour),
  ].join("\n\n");
}

function reasons({ messages, hints }: GuardReport): string {
  return [...messages, ...hints].join("\n");
}

function effectRow(effect: EffectReport): [verb: string, object: string] {
  switch (effect.kind) {
    case "command": {
      const words = [effect.program, ...effect.args].map((word) => /^$|\s/.test(word) ? `'${word}'` : word);
      const through = effect.wrappers.length > 0 ? ` (through ${quote(effect.wrappers.join(", "))})` : "";
      return [
        "run",
        quote(words.join(" "), 200) + through + (effect.cwd === "." ? "" : ` (in ${quote(effect.cwd)})`),
      ];
    }
    case "change":
      return [
        effect.how,
        quote(effect.path, 200) + (effect.resultKnown ? "" : " (the result cannot be known)"),
      ];
    case "removal":
      return ["remove", quote(effect.path, 200) + (effect.recursive ? " (and all it holds)" : "")];
    case "untracking":
      return ["untrack", quote(effect.path, 200)];
    case "move":
      return ["move", `${quote(effect.from)} to ${quote(effect.to)}`];
    case "weakening":
      return ["weaken hooks", quote(effect.how, 200)];
  }
}
