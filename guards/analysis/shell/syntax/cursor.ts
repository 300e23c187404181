/** A position in a text, which advances past each match of a sticky (`/y`) pattern. */
export class Cursor {
  protected at = 0;

  constructor(readonly source: string) {}

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }
}
