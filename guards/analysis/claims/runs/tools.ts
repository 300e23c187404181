/** The programs that test, build, lint and type-check, and the ones that start them. */

import type { Language } from "../../files/languages.ts";

export type CheckKind = "tests" | "build" | "lint" | "types";

export interface Tool {
  /** What a clean run shows. A table gives that by subcommand. */
  shows: CheckKind[] | Record<string, CheckKind[]>;
  /** Flags with which it lists or explains, and runs nothing. */
  idle?: RegExp;
  /** Flags that select some of the tests. */
  filters?: RegExp;
}

const TESTS: CheckKind[] = ["tests"];
const LINT: CheckKind[] = ["lint"];
const TYPES: CheckKind[] = ["types"];
const BUILD: CheckKind[] = ["build", "types"];
/** Tests in a compiled language cannot run without a build. */
const COMPILED_TESTS: CheckKind[] = ["tests", ...BUILD];
export const EVERY_KIND: CheckKind[] = [...COMPILED_TESTS, "lint"];

function each(names: string, tool: Tool): Record<string, Tool> {
  return Object.fromEntries(names.split(" ").map((name) => [name, tool]));
}

export const TOOLS: Record<string, Tool> = {
  ...each("pytest py.test", {
    shows: TESTS,
    idle: /^--(?:collect-?only|co|fixtures|markers|setup-plan)$/,
    filters: /^(?:-k|-m|--lf|--last-failed|--deselect|--ignore)/,
  }),
  ...each("unittest nose2 nosetests", { shows: TESTS, filters: /^-k/ }),
  ...each("jest vitest", {
    shows: TESTS,
    idle: /^(?:--listTests|--showConfig|--init|--clearCache|list|init)$/,
    filters: /^(?:-t|-o|--test(?:Name|Path)Pattern|--onlyChanged|--changed|--findRelatedTests|--project)/,
  }),
  ...each("mocha _mocha", { shows: TESTS, idle: /^--dry-run$/, filters: /^(?:-g|-f|--f?grep)/ }),
  ...each("ava tap jasmine karma bats busted prove behave cucumber invoke-pester", { shows: TESTS }),
  rspec: {
    shows: TESTS,
    idle: /^--(?:dry-run|init)$/,
    filters: /^(?:-e|-t|--example|--tag|--only-failures)/,
  },
  ...each("phpunit pest paratest", {
    shows: TESTS,
    idle: /^--list-/,
    filters: /^--(?:filter|group|testsuite)/,
  }),
  ctest: { shows: TESTS, idle: /^(?:-N|--show-only)/, filters: /^(?:-[RELI]$|--tests-regex|--rerun-failed)/ },
  playwright: { shows: { test: TESTS }, idle: /^--list$/, filters: /^(?:-g|--grep|--project)/ },
  cypress: { shows: { run: TESTS }, filters: /^--spec/ },
  ...each("manage.py django-admin artisan rails react-scripts", { shows: { test: TESTS, build: BUILD } }),
  deno: {
    shows: { test: ["tests", "types"], check: BUILD, compile: BUILD, lint: LINT },
    idle: /^--no-run$/,
    filters: /^--filter/,
  },
  bun: { shows: { test: TESTS, build: BUILD }, filters: /^(?:-t|--test-name-pattern)/ },
  go: {
    shows: { test: COMPILED_TESTS, build: BUILD, install: BUILD, run: BUILD, vet: ["lint", ...BUILD] },
    idle: /^-(?:list|c$|run=\^\$$)/,
    filters: /^-(?:run|skip)/,
  },
  ...each("gotestsum ginkgo", { shows: COMPILED_TESTS }),
  cargo: {
    shows: {
      test: COMPILED_TESTS,
      t: COMPILED_TESTS,
      nextest: COMPILED_TESTS,
      build: BUILD,
      check: BUILD,
      run: BUILD,
      clippy: ["lint", ...BUILD],
      "llvm-cov": COMPILED_TESTS,
      fmt: LINT,
    },
    idle: /^(?:--no-run|--list|list)$/,
    filters: /^(?:-p$|--(?:lib|bin|doc|test|package)(?:=|$))/,
  },
  ...each("mvn mvnw", {
    shows: {
      verify: EVERY_KIND,
      install: EVERY_KIND,
      package: COMPILED_TESTS,
      test: COMPILED_TESTS,
      compile: BUILD,
      "test-compile": BUILD,
      "checkstyle:check": LINT,
      "spotless:check": LINT,
    },
    idle: /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/,
    filters: /^(?:-Dtest=|-pl$)/,
  }),
  ...each("gradle gradlew", {
    shows: {
      build: EVERY_KIND,
      check: EVERY_KIND,
      test: COMPILED_TESTS,
      assemble: BUILD,
      compileJava: BUILD,
      compileKotlin: BUILD,
    },
    idle: /^(?:-x=test|--exclude-task=test|--dry-run|-m)$/,
    filters: /^--tests/,
  }),
  ...each("dotnet swift zig mix dart flutter sbt stack cabal lein bazel bazelisk ng meson xcodebuild", {
    shows: {
      test: COMPILED_TESTS,
      build: BUILD,
      compile: BUILD,
      publish: BUILD,
      lint: LINT,
      format: LINT,
      credo: LINT,
      dialyzer: TYPES,
      analyze: ["lint", "types"],
    },
    idle: /^--list-tests$/,
    filters: /^--filter/,
  }),
  ...each("tsc tsgo vue-tsc javac kotlinc rustc gcc g++ cc clang clang++ msbuild", {
    shows: BUILD,
    idle: /^--init$/,
  }),
  ...each("webpack rollup esbuild tsup compileall py_compile sphinx-build", { shows: ["build"] }),
  ...each("vite next nuxt astro parcel mkdocs", { shows: { build: BUILD, lint: LINT, check: TYPES } }),
  cmake: { shows: { "--build": BUILD } },
  ...each("mypy pyright basedpyright pyre ty flow svelte-check srb", { shows: TYPES }),
  ...each("phpstan psalm", { shows: ["lint", "types"] }),
  ...each(
    "eslint biome oxlint stylelint prettier standard ruff flake8 pylint black isort rubocop standardrb golangci-lint " +
      "staticcheck gofmt shellcheck phpcs pint ktlint detekt swiftlint clang-tidy markdownlint yamllint actionlint hadolint",
    { shows: LINT },
  ),
  ...each("pre-commit prek", { shows: { run: ["lint", "types"] } }),
};

function names(text: string): Set<string> {
  return new Set(text.split(" "));
}

/** For each language, its names and the programs that check no other. */
const LANGUAGE_WORDS: Partial<Record<Language, Set<string>>> = {
  python: names("python pytest unittest django manage.py tox nox ruff mypy pyright flake8 pylint"),
  javascript: names(
    "javascript typescript js ts jest vitest mocha node npm pnpm yarn bun deno tsc eslint biome vite next",
  ),
  go: names("go gotestsum golangci-lint staticcheck gofmt"),
  rust: names("rust cargo clippy"),
  java: names("java kotlin junit maven mvn mvnw gradle gradlew"),
  ruby: names("ruby rspec rake rails rubocop"),
  php: names("php phpunit pest composer artisan phpstan psalm"),
  csharp: names("dotnet"),
};

export function languagesNamed(words: string[]): string[] {
  return Object.entries(LANGUAGE_WORDS).flatMap(([language, known]) =>
    words.some((word) => known.has(word)) ? language : []
  );
}

/** Run the project's named tasks, so the task's name is all that tells what it does. */
export const TASK_RUNNERS = names(
  "npm pnpm yarn bun deno make gmake just task rake composer turbo nx lerna mise moon tox nox invoke poe hatch pdm " +
    "pixi ninja gulp grunt mage gradle gradlew lefthook",
);

/** Run a program named somewhere in their arguments. */
export const LAUNCHERS = names(
  "npx pnpx bunx npm pnpm yarn bun uv uvx poetry pipenv pdm hatch rye pixi conda micromamba bundle coverage c8 nyc " +
    "dotenv cross-env xvfb-run docker docker-compose podman kubectl ssh nix nix-shell direnv mise composer sail devbox ddev lando",
);

/** Run the script that is their first operand. */
export const INTERPRETERS = names(
  "python py pypy node tsx ts-node ruby php perl lua rscript java bash sh zsh dash pwsh powershell deno bun",
);

/** Show or move text and files, or look after the machine. Whatever they print, they ran no check. */
export const PLAIN_PROGRAMS = names(
  "echo printf cat bat head tail less more grep egrep rg ag sed awk cut sort uniq wc tr tee jq yq xargs diff cmp ls " +
    "tree find fd stat file du df pwd cd pushd popd mkdir rmdir rm mv cp ln touch chmod chown tar zip unzip patch " +
    "true false : test [ [[ sleep wait exit export set unset source . read which type command whereis env printenv " +
    "date whoami uname ps pgrep kill pkill lsof git gh glab curl wget pip apt apt-get brew gem rustup nvm open code " +
    "basename dirname realpath readlink seq nl column mktemp timeout time sudo nohup nice eval trap break continue return disown local " +
    "tmux screen top free id hostname ip ss netstat ping dig nc rsync scp gzip gunzip base64 md5sum sha256sum shasum " +
    "od xxd strings comm paste rev tac expr bc man clear history alias psql mysql sqlite3 redis-cli systemctl journalctl " +
    "dpkg aws gcloud az ffmpeg convert pandoc cloc tokei interlock " +
    "write-host write-output get-content get-childitem set-location select-string select-object",
);
