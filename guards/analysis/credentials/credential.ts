/** A credential that was found in a text. */
export interface Credential {
  /** What it is, with its article: "a GitHub token". */
  kind: string;
  value: string;
  offset: number;
  /** How many leading characters only name the format, and so may be shown. */
  prefix: number;
  /**
   * What else it could be, which only the kind of file can settle: the name of a variable, or a password
   * such as people make up for a test or a guide.
   */
  mayBe?: "variable" | "made-up";
  /** Long and random enough to be real. */
  realistic: boolean;
}
