/** A field is one argument before its wildcards are matched: `"a b"*.ts` is the quoted `a b`, then `*.ts`. */

/** A part of a field. Wildcards only count outside quotes. */
export interface Piece {
  text: string;
  quoted: boolean;
}

export function textOf(field: Piece[]): string {
  return field.map(({ text }) => text).join("");
}
