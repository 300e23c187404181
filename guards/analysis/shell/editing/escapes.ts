/** The backslash escapes that sed and Perl share. */

const LETTERS: Record<string, string> = { n: "\n", t: "\t" };

/** What a backslash before this character stands for. */
export function unescaped(character: string): string {
  return LETTERS[character] ?? character;
}
