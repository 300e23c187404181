/** A cheap test for text that may hold a credential, so that most edits never load the credential tables. */

const CUES = [
  // A word that introduces a credential, or the password in a URL.
  /(?:pass(?:\w{2,6})?|pwd|secret|token|_key|apikey)(?:\\?["']?\]? ?[:=>,]|[( ]["'])|bearer |:[^\s/:@]{8,80}@/i,
  // Characters mixed as no word mixes them. An edit that replaces a placeholder holds only the value.
  /\d[A-Za-z]{1,12}\d|[A-Za-z]\d{1,12}[A-Za-z]|\w[!#%&*@^]\w|[a-z][A-Z]{2}[a-z]{1,2}[A-Z]/,
  // A run as long as the shortest formats.
  /[A-Za-z\d](?:[A-Za-z\d]{15}|[\w-]{19})/,
];

export function mayHoldCredential(text: string): boolean {
  return CUES.some((cue) => cue.test(text));
}
