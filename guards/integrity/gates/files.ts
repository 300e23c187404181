/** The files that decide which tests and checks run, how strict they are, and whether their failure counts. */
import type { Format } from "../../analysis/settings/setting.ts";

export interface ConfigFile {
  format: Format;
  /** Goes before each key, so that `jest.config.js` and the `jest` entry of `package.json` read alike. */
  tool: string;
}

const FILES: [path: RegExp, format: Format, tool: string][] = [
  [/\/(?:package|composer)\.json$/, "code", ""],
  [/\/deno\.jsonc?$/, "code", "deno"],
  [/\/jest(?:[.-][\w-]+)*\.(?:config\.[cm]?[jt]s|json)$/, "code", "jest"],
  [/\/vite(?:st)?(?:\.[\w-]+)?\.(?:config|workspace)\.[cm]?[jt]s$/, "code", "vitest"],
  [/\/playwright\.config\.[cm]?[jt]s$/, "code", "playwright"],
  [/\/\.mocharc\.(?:c?js|jsonc?)$/, "code", "mocha"],
  [/\/\.mocharc\.ya?ml$/, "yaml", "mocha"],
  [/\/\.(?:nyc|c8)rc(?:\.json)?$/, "code", "nyc"],
  [/\/conftest\.py$/, "code", "conftest"],
  [/\/(?:pyproject|\.?pytest)\.toml$/, "toml", ""],
  [/\/(?:\.?pytest\.ini|tox\.ini|setup\.cfg)$/, "ini", ""],
  [/\/\.coveragerc$/, "ini", "coverage"],
  [/\/\.?codecov\.ya?ml$/, "yaml", "codecov"],
  [/\/(?:\.simplecov|spec_helper\.rb)$/, "code", "simplecov"],
  [/\/\.rspec$/, "arguments", "rspec"],
  [/\/phpunit(?:\.dist)?\.xml(?:\.dist)?$/, "xml", ""],
  [/\/pom\.xml$/, "xml", "maven"],
  [/\/\.mvn\/maven\.config$/, "arguments", "mvn"],
  [/\/build\.gradle(?:\.kts)?$/, "code", "gradle"],
  [/\/(?:(?:GNUm|M|m)akefile|[Jj]ustfile|[\w.-]+\.mk)$/, "make", ""],
  [/\/[jt]sconfig(?:\.[\w-]+)*\.json$/, "code", "tsconfig"],
  [/\/(?:eslint\.config\.[cm]?[jt]s|\.(?:es|ox)lintrc(?:\.c?js|\.json)?)$/, "code", "eslint"],
  [/\/\.eslintrc\.ya?ml$/, "yaml", "eslint"],
  [/\/\.(?:es|style)lintignore$/, "arguments", "lintignore"],
  [/\/(?:stylelint\.config\.[cm]?js|\.stylelintrc(?:\.json)?)$/, "code", "stylelint"],
  [/\/biome\.jsonc?$/, "code", "biome"],
  [/\/(?:next|nuxt|webpack)\.config\.[cm]?[jt]s$/, "code", "bundler"],
  [/\/\.?ruff\.toml$/, "toml", "ruff"],
  [/\/(?:\.?mypy\.ini|\.flake8)$/, "ini", ""],
  [/\/\.?pylintrc$/, "ini", "pylint"],
  [/\/pyrightconfig\.json$/, "code", "pyright"],
  [/\/\.golangci\.ya?ml$/, "yaml", "golangci"],
  [/\/\.golangci\.toml$/, "toml", "golangci"],
  [/\/Cargo\.toml$/, "toml", "cargo"],
  [/\/\.rubocop(?:_todo)?\.yml$/, "yaml", "rubocop"],
  [/\/phpstan(?:\.dist)?\.neon(?:\.dist)?$/, "yaml", "phpstan"],
  [/\/psalm\.xml(?:\.dist)?$/, "xml", ""],
  [/\/detekt(?:-config)?\.ya?ml$/, "yaml", "detekt"],
  [/\/(?:[^/]+\.csproj|Directory\.Build\.props)$/, "xml", "msbuild"],
  [/\/\.(?:editor|global)config$/, "ini", "editorconfig"],
  [/\/PSScriptAnalyzerSettings\.psd1$/, "code", "psscriptanalyzer"],
  [/\/\.pre-commit-config\.yaml$/, "yaml", "pre-commit"],
  [/\/\.?mise\.toml$/, "toml", "mise"],
  [/\/Taskfile\.ya?ml$/, "yaml", ""],
  [/\/Jenkinsfile$/, "code", "ci"],
  [/\/\.(?:github\/workflows|circleci|buildkite)\/[^/]+\.ya?ml$/, "yaml", "ci"],
  [/\/(?:\.gitlab-ci|\.travis|azure-pipelines|bitbucket-pipelines)\.ya?ml$/, "yaml", "ci"],
];

/** Most edits are to source, which this spares the patterns above. */
const PLAIN_SOURCE =
  /(?<!config|workspace|mocharc|lintrc|conftest|spec_helper)\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs)$/;

export function configFileAt(path: string): ConfigFile | undefined {
  if (PLAIN_SOURCE.test(path)) return undefined;
  const row = FILES.find(([pattern]) => pattern.test(`/${path}`));
  return row && { format: row[1], tool: row[2] };
}
