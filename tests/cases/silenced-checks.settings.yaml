files:
  src/user.ts: |
    import { find } from "./db";

    export const name = find(1).name;
  tsconfig.json: '{ "compilerOptions": { "strict": true }, "exclude": ["node_modules"] }'
  package.json: '{ "scripts": { "lint": "eslint . --max-warnings 0", "ci": "npm run lint && npm test" } }'
examples:
  - name: strict removed
    edit:
      path: tsconfig.json
      old: "\"strict\": true"
      new: ""
    expect: ask
  - name: one strict check off
    edit:
      path: tsconfig.json
      old: "true"
      new: "true, \"noImplicitAny\": false"
    expect: ask
  - name: one more check on
    edit:
      path: tsconfig.json
      old: "true"
      new: "true, \"noUnusedLocals\": true"
    expect: pass
  - name: committed source excluded
    edit:
      path: tsconfig.json
      old: "\"node_modules\""
      new: "\"node_modules\", \"src/user.ts\""
    expect: ask
    says: "leaves out src/user.ts"
  - name: strict moved to a base file
    edit:
      path: tsconfig.json
      old: "\"strict\": true"
      new: ""
    uncommitted:
      tsconfig.base.json: '{ "compilerOptions": { "strict": true } }'
    expect: pass
  - name: a new project that is not strict
    write:
      path: web/tsconfig.json
      content: "{ \"compilerOptions\": { \"strict\": false } }"
    expect: note
  - name: more warnings allowed
    edit:
      path: package.json
      old: "warnings 0"
      new: "warnings 40"
    expect: ask
  - name: another linter
    edit:
      path: package.json
      old: "eslint . --max-warnings 0"
      new: "oxlint"
    expect: pass
  - name: echo in place of the linter
    edit:
      path: package.json
      old: "eslint . --max-warnings 0"
      new: "echo ok"
    expect: ask
  - name: the linter leaves the ci script
    edit:
      path: package.json
      old: "npm run lint && "
      new: ""
    expect: ask
  - name: a script changed by jq
    bash: "jq '.scripts.lint += \" || true\"' package.json > p.tmp && mv p.tmp package.json"
    expect: ask
  - name: a rule lowered to a warning
    files:
      eslint.config.js: "export default [{ rules: { eqeqeq: \"error\", \"max-depth\": [\"error\", 2] } }];"
    edit:
      path: eslint.config.js
      old: "eqeqeq: \"error\""
      new: "eqeqeq: \"warn\""
    expect: ask
  - name: a rule of a preset turned off
    files:
      eslint.config.js: "export default [{ rules: { eqeqeq: \"error\", \"max-depth\": [\"error\", 2] } }];"
    edit:
      path: eslint.config.js
      old: "eqeqeq"
      new: "\"no-undef\": 0, eqeqeq"
    expect: ask
  - name: some rules off and others on
    files:
      eslint.config.js: "export default [{ rules: { eqeqeq: \"error\", \"max-depth\": [\"error\", 2] } }];"
    edit:
      path: eslint.config.js
      old: "eqeqeq"
      new: "\"no-undef\": \"off\", curly: \"error\", eqeqeq"
    expect: note
  - name: a rule's option
    files:
      eslint.config.js: "export default [{ rules: { eqeqeq: \"error\", \"max-depth\": [\"error\", 2] } }];"
    edit:
      path: eslint.config.js
      old: ", 2]"
      new: ", 0]"
    expect: pass
  - name: a Biome rule off
    files:
      biome.json: "{ \"linter\": { \"rules\": { \"recommended\": true } } }"
    edit:
      path: biome.json
      old: "true"
      new: "true, \"suspicious\": { \"noExplicitAny\": \"off\" }"
    expect: ask
  - name: a Ruff rule ignored
    files:
      pyproject.toml: |
        [tool.mypy]
        strict = true

        [tool.ruff.lint]
        select = ["E", "B"]
        ignore = ["E501"]
    edit:
      path: pyproject.toml
      old: "\"E501\""
      new: "\"E501\", \"B008\""
    expect: ask
  - name: a Ruff group dropped
    files:
      pyproject.toml: |
        [tool.mypy]
        strict = true

        [tool.ruff.lint]
        select = ["E", "B"]
        ignore = ["E501"]
    edit:
      path: pyproject.toml
      old: ", \"B\""
      new: ""
    expect: ask
  - name: Ruff is lenient with tests
    files:
      pyproject.toml: |
        [tool.mypy]
        strict = true

        [tool.ruff.lint]
        select = ["E", "B"]
        ignore = ["E501"]
    edit:
      path: pyproject.toml
      old: "[\"E501\"]"
      new: "[\"E501\"]\nper-file-ignores = { \"tests/*\" = [\"S101\"] }"
    expect: pass
  - name: mypy ignores a module
    files:
      pyproject.toml: |
        [tool.mypy]
        strict = true

        [tool.ruff.lint]
        select = ["E", "B"]
        ignore = ["E501"]
    edit:
      path: pyproject.toml
      old: "true"
      new: "true\n[[tool.mypy.overrides]]\nmodule = \"shop.*\"\nignore_errors = true"
    expect: ask
  - name: Flake8 ignores more
    files:
      .flake8: |
        [flake8]
        ignore = E501
    edit:
      path: .flake8
      old: "E501"
      new: "E501,F841"
    expect: ask
  - name: Pyright off
    files:
      pyrightconfig.json: "{ \"typeCheckingMode\": \"strict\" }"
    edit:
      path: pyrightconfig.json
      old: "strict"
      new: "off"
    expect: ask
  - name: a Go linter disabled
    files:
      .golangci.yml: |
        linters:
          enable:
            - gosec
    edit:
      path: .golangci.yml
      old: "gosec\n"
      new: "gosec\n  disable:\n    - errcheck\n"
    expect: ask
  - name: a Cargo lint allowed
    files:
      Cargo.toml: |
        [lints.clippy]
        unwrap_used = "deny"
    edit:
      path: Cargo.toml
      old: "deny"
      new: "allow"
    expect: ask
  - name: a cop disabled
    files:
      .rubocop.yml: |
        Lint/Void:
          Enabled: true
    edit:
      path: .rubocop.yml
      old: "true"
      new: "false"
    expect: ask
  - name: a lower PHPStan level
    files:
      phpstan.neon: "parameters:\n\tlevel: max\n"
    edit:
      path: phpstan.neon
      old: "max"
      new: "3"
    expect: ask
  - name: a looser Psalm level
    files:
      psalm.xml: "<psalm errorLevel=\"2\"></psalm>"
    edit:
      path: psalm.xml
      old: "\"2\""
      new: "\"7\""
    expect: ask
  - name: Checkstyle skipped
    files:
      pom.xml: "<project><properties></properties></project>"
    edit:
      path: pom.xml
      old: "<properties>"
      new: "<properties><checkstyle.skip>true</checkstyle.skip>"
    expect: ask
  - name: detekt may fail
    files:
      build.gradle.kts: |
        detekt {
            parallel = true
        }
    edit:
      path: build.gradle.kts
      old: "parallel"
      new: "ignoreFailures"
    expect: ask
  - name: .NET warnings hidden
    files:
      A.csproj: "<Project><PropertyGroup><NoWarn>$(NoWarn)</NoWarn></PropertyGroup></Project>"
    edit:
      path: A.csproj
      old: "$(NoWarn)"
      new: "$(NoWarn);CS8618"
    expect: ask
  - name: a PowerShell rule excluded
    files:
      PSScriptAnalyzerSettings.psd1: "@{ ExcludeRules = @() }"
    edit:
      path: PSScriptAnalyzerSettings.psd1
      old: "@()"
      new: "@('PSAvoidGlobalVars')"
    expect: ask
  - name: a pre-commit hook removed
    files:
      .pre-commit-config.yaml: |
        repos:
          - repo: local
            hooks:
              - id: black
              - id: mypy
    edit:
      path: .pre-commit-config.yaml
      old: "      - id: mypy\n"
      new: ""
    expect: ask
  - name: a lint step that may fail
    files:
      .github/workflows/lint.yml: |
        on: [push, pull_request]
        jobs:
          lint:
            steps:
              - uses: actions/checkout@v4
              - run: cargo clippy -- -D warnings
              - run: cargo fmt --check
    edit:
      path: .github/workflows/lint.yml
      old: "warnings\n"
      new: "warnings\n        continue-on-error: true\n"
    expect: ask
  - name: warnings no longer denied
    files:
      .github/workflows/lint.yml: |
        on: [push, pull_request]
        jobs:
          lint:
            steps:
              - uses: actions/checkout@v4
              - run: cargo clippy -- -D warnings
              - run: cargo fmt --check
    edit:
      path: .github/workflows/lint.yml
      old: " -- -D warnings"
      new: ""
    expect: ask
  - name: one of two checks removed
    files:
      .github/workflows/lint.yml: |
        on: [push, pull_request]
        jobs:
          lint:
            steps:
              - uses: actions/checkout@v4
              - run: cargo clippy -- -D warnings
              - run: cargo fmt --check
    edit:
      path: .github/workflows/lint.yml
      old: "      - run: cargo fmt --check\n"
      new: ""
    expect: ask
  - name: a new advisory check
    files:
      .github/workflows/lint.yml: |
        on: [push, pull_request]
        jobs:
          lint:
            steps:
              - uses: actions/checkout@v4
              - run: cargo clippy -- -D warnings
              - run: cargo fmt --check
    edit:
      path: .github/workflows/lint.yml
      old: "--check\n"
      new: "--check\n      - run: cargo audit\n        continue-on-error: true\n"
    expect: pass
  - name: a lint workflow removed
    files:
      .github/workflows/lint.yml: |
        on: [push, pull_request]
        jobs:
          lint:
            steps:
              - uses: actions/checkout@v4
              - run: cargo clippy -- -D warnings
              - run: cargo fmt --check
    bash: "rm .github/workflows/lint.yml"
    expect: ask
