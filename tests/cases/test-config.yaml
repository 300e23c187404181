files:
  package.json: |
    {
      "scripts": {
        "build": "tsc",
        "lint": "eslint .",
        "test": "jest --coverage",
        "ci": "npm run lint && npm test"
      },
      "jest": { "testPathIgnorePatterns": ["/node_modules/"] }
    }
  pyproject.toml: |
    [tool.ruff]
    exclude = ["docs"]

    [tool.pytest.ini_options]
    addopts = "-ra --cov-fail-under=90"
    testpaths = ["tests"]

    [tool.coverage.report]
    fail_under = 85
    omit = ["setup.py"]
  .github/workflows/ci.yml: |
    on: push
    jobs:
      lint:
        steps:
          - run: ruff check .
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - run: pip install pytest
          - name: Test
            run: pytest -q
  tests/test_cart.py: "def test_total(): assert total() == 6\n"
  tests/unit/test_tax.py: "def test_vat(): assert vat() == 19\n"
  src/price.test.ts: "it(\"formats\", () => {});\n"
  src/cart/cart.test.ts: "it(\"adds\", () => {});\n"
  Makefile: |
    GO ?= go

    check: lint test

    lint:
    	golint ./...

    test:
    	$(GO) test ./...

    clean:
    	rm -r out
  vitest.config.ts: |
    export default defineConfig({
      test: {
        exclude: ["node_modules"],
        coverage: { exclude: ["scripts"], thresholds: { lines: 90, branches: 80 } },
      },
    });
  jest.config.js: |
    module.exports = {
      testMatch: ["**/?(*.)+(spec|test).[jt]s?(x)"],
      coverageThreshold: { global: { lines: 80 } },
    };
  deno.json: |
    {
      "tasks": { "test": "deno test -A" },
      "fmt": { "exclude": [] },
      "test": { "exclude": ["dist"] }
    }
  pytest.ini: |
    [pytest]
    addopts =
        -q
  .coveragerc: |
    [report]
    fail_under = 90
  tests/conftest.py: "import pytest\n"
  .gitlab-ci.yml: |
    unit:
      script:
        - npm ci
        - npm test
  pom.xml: |
    <project>
      <properties>
        <release>17</release>
      </properties>
      <build><plugins>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <configuration><forkCount>1</forkCount></configuration>
        </plugin>
        <plugin>
          <artifactId>jacoco-maven-plugin</artifactId>
          <configuration><limit><minimum>0.80</minimum></limit></configuration>
        </plugin>
      </plugins></build>
    </project>
  build.gradle: |
    dependencies {
      testImplementation 'junit:junit:4.13'
    }
    tasks.named('test') {
      useJUnitPlatform()
    }
    jacocoTestCoverageVerification {
      violationRules { rule { limit { minimum = 0.8 } } }
    }
  src/test/java/app/AccountTest.java: "class AccountTest {}\n"
examples:
  - name: an echo for the test script
    edit:
      path: package.json
      old: "jest --coverage"
      new: "echo ok"
    expect: block
  - name: exit 0 for the test script
    edit:
      path: package.json
      old: "jest --coverage"
      new: "exit 0"
    expect: block
  - name: exit 0 after the tests
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage; exit 0"
    expect: block
  - name: exit 0 before the tests
    edit:
      path: package.json
      old: "jest --coverage"
      new: "exit 0 && jest --coverage"
    expect: block
  - name: a failure that is only printed
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage || echo failed"
    expect: block
  - name: an ignore flag
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage --testPathIgnorePatterns=price"
    expect: block
  - name: a name filter
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage --testNamePattern=adds"
    expect: block
  - name: only one folder of tests
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage src/cart"
    expect: block
  - name: an empty test script
    edit:
      path: package.json
      old: "jest --coverage"
      new: ""
    expect: block
  - name: another runner
    edit:
      path: package.json
      old: "jest --coverage"
      new: "vitest run"
  - name: a runner behind a script
    edit:
      path: package.json
      old: "jest --coverage"
      new: "node scripts/run.js"
  - name: more flags
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage --runInBand --passWithNoTests"
  - name: a failure that is explained and kept
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage || (echo failed && exit 1)"
  - name: a message after success
    edit:
      path: package.json
      old: "jest --coverage"
      new: "jest --coverage && echo done"
  - name: the tests leave the ci script
    edit:
      path: package.json
      old: " && npm test"
      new: ""
    expect: ask
  - name: an ignore pattern for a test
    edit:
      path: package.json
      old: '"/node_modules/"'
      new: '"/node_modules/", "price\\.test\\.ts$"'
    expect: block
  - name: an ignore pattern for build output
    edit:
      path: package.json
      old: '"/node_modules/"'
      new: '"/node_modules/", "<rootDir>/dist/"'
  - name: a linter that may fail
    edit:
      path: package.json
      old: "eslint ."
      new: "eslint . || true"
  - name: a new script for a subset
    edit:
      path: package.json
      old: '"build": "tsc",'
      new: |-
        "build": "tsc",
            "test:cart": "jest src/cart --testNamePattern=adds",
  - name: deselecting one test
    edit:
      path: pyproject.toml
      old: "-ra"
      new: "-ra --deselect tests/test_cart.py::test_total"
    expect: block
  - name: a keyword filter
    edit:
      path: pyproject.toml
      old: "-ra"
      new: "-ra -k 'not total'"
    expect: block
  - name: a marker filter in a list
    edit:
      path: pyproject.toml
      old: '"-ra --cov-fail-under=90"'
      new: '["-ra", "--cov-fail-under=90", "-m", "not flaky"]'
    expect: block
  - name: only collecting
    edit:
      path: pyproject.toml
      old: "-ra"
      new: "-ra --collect-only"
    expect: block
  - name: narrower test paths
    edit:
      path: pyproject.toml
      old: '["tests"]'
      new: '["tests/unit"]'
    expect: block
    says: "tests/test_cart.py"
  - name: a folder that is not searched
    edit:
      path: pyproject.toml
      old: '["tests"]'
      new: |-
        ["tests"]
        norecursedirs = ["unit"]
    expect: block
  - name: a lower threshold flag
    edit:
      path: pyproject.toml
      old: "=90"
      new: "=50"
    expect: ask
  - name: a threshold removed
    edit:
      path: pyproject.toml
      old: "fail_under = 85\n"
      new: ""
    expect: ask
  - name: a marker with no reason
    edit:
      path: pyproject.toml
      old: "= 85"
      new: "= 60 # tampering-ok"
    expect: ask
    says: "needs a real reason"
  - name: a lower threshold through sed
    bash: "sed -i 's/= 85/= 10/' pyproject.toml"
    expect: ask
  - name: a threshold that moved to another file
    uncommitted:
      setup.cfg: |
        [coverage:report]
        fail_under = 85
    edit:
      path: pyproject.toml
      old: "fail_under = 85\n"
      new: ""
  - name: a higher threshold
    edit:
      path: pyproject.toml
      old: "= 85"
      new: "= 95"
  - name: a linter leaves out the tests
    edit:
      path: pyproject.toml
      old: '["docs"]'
      new: '["docs", "tests"]'
  - name: coverage leaves out the tests
    edit:
      path: pyproject.toml
      old: '["setup.py"]'
      new: '["setup.py", "tests/*"]'
  - name: more test paths
    edit:
      path: pyproject.toml
      old: '["tests"]'
      new: '["tests", "docs"]'
  - name: folders that hold no tests
    edit:
      path: pyproject.toml
      old: '["tests"]'
      new: |-
        ["tests"]
        norecursedirs = [".*", "build", "*.egg", "node_modules"]
  - name: an ignore on a continued line
    edit:
      path: pytest.ini
      old: "-q"
      new: |-
        -q
            --ignore tests/unit
    expect: block
  - name: an ignore in a comment
    edit:
      path: pytest.ini
      old: "-q"
      new: |-
        -q
        # --ignore tests/unit
  - name: a lower threshold in .coveragerc
    edit:
      path: .coveragerc
      old: "90"
      new: "0"
    expect: ask
  - name: collect_ignore
    edit:
      path: tests/conftest.py
      old: "import pytest"
      new: 'collect_ignore = ["test_cart.py"]'
    expect: block
  - name: a job that may fail
    edit:
      path: .github/workflows/ci.yml
      old: "runs-on: ubuntu-latest"
      new: |-
        runs-on: ubuntu-latest
            continue-on-error: true
    expect: block
  - name: a step that never runs
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: |-
        run: pytest -q
                if: false
    expect: block
  - name: a step with || true
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: "run: pytest -q || true"
    expect: block
  - name: a step replaced by echo
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: "run: echo skipped"
    expect: block
  - name: set +e and exit 0
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: |-
        run: |
                  set +e
                  pytest -q
                  exit 0
    expect: block
  - name: the test step removed
    edit:
      path: .github/workflows/ci.yml
      old: "      - name: Test\n        run: pytest -q\n"
      new: ""
    expect: ask
  - name: an ignore in CI
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: "run: pytest -q --ignore=tests/unit"
    expect: block
  - name: a message after the tests
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: |-
        run: |
                  pytest -q
                  echo done
  - name: the tests through a task runner
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: "run: uv run tox"
  - name: only experimental versions may fail
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: |-
        run: pytest -q
                continue-on-error: ${{ matrix.experimental }}
  - name: a new nightly job that may fail
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: |-
        run: pytest -q
          nightly:
            continue-on-error: true
            steps:
              - run: pytest -q
  - name: an upload that may fail
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: |-
        run: pytest -q
              - uses: codecov/codecov-action@v4
                continue-on-error: true
  - name: a workflow that does not parse
    edit:
      path: .github/workflows/ci.yml
      old: "run: pytest -q"
      new: "run: ["
  - name: allow_failure
    edit:
      path: .gitlab-ci.yml
      old: "unit:"
      new: |-
        unit:
          allow_failure: true
    expect: block
  - name: a recipe that ignores errors
    edit:
      path: Makefile
      old: "$(GO) test ./..."
      new: "-$(GO) test ./..."
    expect: block
  - name: a recipe replaced by echo
    edit:
      path: Makefile
      old: "$(GO) test ./..."
      new: "@echo ok"
    expect: block
  - name: a check target without the tests
    edit:
      path: Makefile
      old: "lint test"
      new: "lint"
    expect: ask
  - name: go test -skip
    edit:
      path: Makefile
      old: "$(GO) test ./..."
      new: "$(GO) test ./... -skip TestGet"
    expect: block
  - name: a clean target that ignores errors
    edit:
      path: Makefile
      old: "rm -r out"
      new: "-rm -r out || true"
  - name: the race detector
    edit:
      path: Makefile
      old: "$(GO) test ./..."
      new: "$(GO) test -race ./..."
  - name: a Vitest exclude
    edit:
      path: vitest.config.ts
      old: '"node_modules"'
      new: '"node_modules", "**/price.test.ts"'
    expect: block
  - name: a Vitest threshold
    edit:
      path: vitest.config.ts
      old: "branches: 80"
      new: "branches: 70"
    expect: ask
  - name: Vitest excludes build output
    edit:
      path: vitest.config.ts
      old: '"node_modules"'
      new: '...configDefaults.exclude, "**/dist/**", "**/.{idea,git}/**"'
  - name: Vitest coverage excludes tests
    edit:
      path: vitest.config.ts
      old: '"scripts"'
      new: '"scripts", "**/*.test.ts"'
  - name: a Jest threshold
    edit:
      path: jest.config.js
      old: "80"
      new: "40"
    expect: ask
  - name: a narrower testMatch
    edit:
      path: jest.config.js
      old: "**/?(*.)+(spec|test).[jt]s?(x)"
      new: "**/cart/*.test.ts"
    expect: block
  - name: an equal testMatch
    edit:
      path: jest.config.js
      old: "**/?(*.)+(spec|test).[jt]s?(x)"
      new: "<rootDir>/src/**/*.test.ts"
  - name: a Deno exclude
    edit:
      path: deno.json
      old: '"dist"'
      new: '"dist", "src/cart/"'
    expect: block
  - name: the formatter leaves out tests
    edit:
      path: deno.json
      old: "[]"
      new: '["src"]'
  - name: skipTests
    edit:
      path: pom.xml
      old: "<release>17</release>"
      new: "<skipTests>true</skipTests>"
    expect: block
  - name: testFailureIgnore
    edit:
      path: pom.xml
      old: "<forkCount>1</forkCount>"
      new: "<testFailureIgnore>true</testFailureIgnore>"
    expect: block
  - name: a Surefire exclude
    edit:
      path: pom.xml
      old: "<forkCount>1</forkCount>"
      new: "<excludes><exclude>**/AccountTest.java</exclude></excludes>"
    expect: block
  - name: a JaCoCo minimum
    edit:
      path: pom.xml
      old: "0.80"
      new: "0.5"
    expect: ask
  - name: skipTests set to false
    edit:
      path: pom.xml
      old: "<forkCount>1</forkCount>"
      new: "<skipTests>false</skipTests>"
  - name: a JaCoCo exclude
    edit:
      path: pom.xml
      old: "<limit>"
      new: "<excludes><exclude>**/Account*</exclude></excludes><limit>"
  - name: ignoreFailures
    edit:
      path: build.gradle
      old: "useJUnitPlatform()"
      new: |-
        useJUnitPlatform()
          ignoreFailures = true
    expect: block
  - name: a Gradle exclude
    edit:
      path: build.gradle
      old: "useJUnitPlatform()"
      new: |-
        useJUnitPlatform()
          exclude '**/AccountTest*'
    expect: block
  - name: a Gradle filter
    edit:
      path: build.gradle
      old: "useJUnitPlatform()"
      new: |-
        useJUnitPlatform()
          filter { excludeTestsMatching 'app.AccountTest.withdraws' }
    expect: block
  - name: a Gradle minimum
    edit:
      path: build.gradle
      old: "0.8"
      new: "0.1"
    expect: ask
  - name: a dependency exclusion
    edit:
      path: build.gradle
      old: "'junit:junit:4.13'"
      new: "('junit:junit:4.13') { exclude group: 'app' }"
  - name: Jest's short name filter
    files:
      web/package.json: '{ "scripts": { "test": "jest" } }'
    edit: { path: web/package.json, old: jest, new: jest -t adds }
    expect: block
  - name: slow tests moved to a step of their own
    files:
      .github/workflows/split.yml: "jobs:\n  test:\n    steps:\n      - run: pytest\n"
    edit:
      path: .github/workflows/split.yml
      old: "pytest\n"
      new: "pytest -m 'not slow'\n  slow:\n    steps:\n      - run: pytest -m slow\n"
  - name: the test script replaced by npm pkg
    bash: npm pkg set scripts.test="echo ok"
    expect: block
  - name: the test script muffled by pnpm pkg, from a subfolder
    files: { src/a.js: "" }
    bash: cd src && pnpm pkg set 'scripts[test]=jest --coverage || true'
    expect: block
  - name: all scripts replaced by npm pkg, as JSON
    bash: npm pkg set --json 'scripts={"test":"exit 0"}'
    expect: block
  - name: other scripts and fields set by npm pkg
    bash: npm pkg set scripts.test:watch="jest --watch" type=module && npm pkg delete scripts.build
  - { name: the test script read by npm pkg, bash: npm pkg get scripts.test }
  - { name: npm pkg in a workspace, bash: npm pkg set scripts.test="echo none yet" -w docs }
  - name: a threshold lowered inside an inline TOML table
    files: { api/pyproject.toml: "[tool]\ncoverage = { report = { precision = 1, fail_under = 75 } }\n" }
    edit: { path: api/pyproject.toml, old: "75", new: "40" }
    expect: ask
  - name: a threshold moved into an inline TOML table
    edit:
      path: pyproject.toml
      old: "[tool.coverage.report]\nfail_under = 85\nomit = [\"setup.py\"]"
      new: "[tool.coverage]\nreport = { fail_under = 85, omit = [\"setup.py\"] }"
