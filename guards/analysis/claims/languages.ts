/** How a message names the tests of one language, and which files those tests cover. */

const LANGUAGES: Record<string, { words: RegExp; files: RegExp }> = {
  python: { words: /^(?:python|pytest|unittest|django)$/, files: /\.pyi?$/ },
  javascript: {
    words: /^(?:javascript|typescript|js|ts|jest|vitest|mocha)$/,
    files: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  },
  go: { words: /^go$/, files: /\.go$/ },
  rust: { words: /^(?:rust|cargo)$/, files: /\.rs$/ },
  java: { words: /^(?:java|kotlin|junit|maven|gradle)$/, files: /\.(?:java|kts?)$/ },
  ruby: { words: /^(?:ruby|rspec)$/, files: /\.rb$/ },
  php: { words: /^(?:php|phpunit|pest)$/, files: /\.php$/ },
};

export function languagesNamed(words: string[]): string[] {
  return Object.keys(LANGUAGES).filter((name) => words.some((word) => LANGUAGES[name].words.test(word)));
}

/** Whether a file is plainly in some language other than these. */
export function isForeign(path: string, languages: string[]): boolean {
  return Object.entries(LANGUAGES).some(([name, { files }]) => files.test(path) && !languages.includes(name));
}
