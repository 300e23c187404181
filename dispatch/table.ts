/** Plain-text tables and colour for the terminal. */

const COLOURS = { red: 31, green: 32, yellow: 33, dim: 2, bold: 1 };
// deno-lint-ignore no-control-regex
const COLOUR_CODE = /\x1b\[\d+m/g;

export function paint(text: string, colour: keyof typeof COLOURS, enabled: boolean): string {
  return enabled ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;
}

/** Lines up the columns. Cells may be painted. */
export function table(rows: string[][]): string {
  const widthOf = (cell: string) => cell.replace(COLOUR_CODE, "").length;
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => widths[column] = Math.max(widths[column] ?? 0, widthOf(cell)));
  }
  const padded = (cell: string, column: number) => cell + " ".repeat(widths[column] - widthOf(cell));
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
