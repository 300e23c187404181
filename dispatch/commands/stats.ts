import { plural, quote } from "../../guards/shared/text.ts";
import { DAY } from "../../guards/shared/time.ts";
import { defineCommand } from "../command.ts";
import { logFiles } from "../log.ts";
import { GUARD_COLUMNS, readTotals, type Totals } from "../stats/totals.ts";
import { paint, table } from "../table.ts";
import { createWorld } from "../world/world.ts";

const ROWS_SHOWN = 10;

export default defineCommand({
  summary: "Show totals from the local log.",
  details:
    `Shows how often each guard blocked, asked or warned (advice counts as a warning), which markers and skips were
used, which tool calls failed more than once, and how long the hooks took. Failures are logged only while failure-log
is on. The times leave out the runtime's own start-up.

It reads the rotated files too, and passes over lines that it cannot read.`,
  flags: {
    days: { value: "N", doc: "Count only the last N days." },
    json: { doc: "Print the totals as JSON, with every row." },
  },
  run({ days, json }, _, terminal) {
    if (days !== undefined && !(Number(days) > 0)) {
      throw new Error(`--days takes a positive number, not "${quote(days)}".`);
    }
    const world = createWorld(terminal);
    const totals = readTotals(world, world.now() - Number(days ?? Infinity) * DAY);
    const log = world.project.show(logFiles(world)[0]);
    terminal.print(json ? JSON.stringify(totals, null, 2) : report(totals, log, terminal.colour));
    return 0;
  },
});

function report(totals: Totals, log: string, colour: boolean): string {
  const { from, to, sessions, unreadable, guards, exemptions, failures, hooks } = totals;
  const damage = unreadable > 0 ? [`${plural(unreadable, "line")} of the log could not be read.`] : [];
  if (!from || !to) return [`Nothing to count in ${log}.`, ...damage].join("\n\n");

  const [first, last] = [from, to].map((time) => quote(time.slice(0, 10)));
  const section = (title: string, header: string[], rows: (string | number)[][], max = rows.length) => {
    if (rows.length === 0) return `${paint(title, "bold", colour)}\nNone logged.`;
    const cells = rows.slice(0, max).map((row) => row.map((cell) => quote(String(cell), 60)));
    const more = rows.length > max ? `\nand ${rows.length - max} more; --json lists them all` : "";
    const heads = header.map((name) => paint(name, "dim", colour));
    return `${paint(title, "bold", colour)}\n${table([heads, ...cells])}${more}`;
  };

  return [
    `${plural(sessions, "session")}, ${first === last ? `on ${first}` : `from ${first} to ${last}`}.`,
    section(
      "Guards",
      ["guard", ...GUARD_COLUMNS],
      guards.map((row) => [row.guard, ...GUARD_COLUMNS.map((column) => row[column] || "-")]),
    ),
    section(
      "Markers and skips",
      ["times", "kind", "guard", "for"],
      exemptions.map(({ count, type, guard, message }) => [count, type, guard, message]),
      ROWS_SHOWN,
    ),
    section(
      "Recurring failures",
      ["times", "tool", "call", "latest error"],
      failures.map(({ count, tool, detail, error }) => [count, tool, detail, error]),
      ROWS_SHOWN,
    ),
    section(
      "Hook times, in ms",
      ["event", "runs", "median", "95%", "max"],
      hooks.map(({ event, runs, median, p95, max }) => [event, runs, median, p95, max]),
    ),
    ...damage,
  ].join("\n\n");
}
