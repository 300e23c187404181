# Usual ways of checking work, language by language.
examples:
  - name: Python through uv
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - {
          tool: Bash,
          input: {
            command: "uv run ruff check --fix . && uv run mypy src 2>&1 | tail -1 && uv run pytest -q 2>&1 | tail -1",
          },
          output: "Found 2 errors (2 fixed, 0 remaining).\nSuccess: no issues found in 9 source files\n61 passed, 2 xfailed, 1 rerun, 3 warnings in 72.10s (0:01:12)",
        }
    stop: "61 tests pass, and ruff and mypy are clean."
  - name: a pre-commit hook that fixed a file, then passed
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - {
          tool: Bash,
          input: { command: "git commit -am x" },
          output: "ruff-format......Failed\n- files were modified by this hook",
          error: true,
        }
      - {
          tool: Bash,
          input: { command: "git commit -am x" },
          output: "ruff......Passed\nmypy......Passed\n[main 1a2b3c4] x",
        }
    stop: "Committed. Lint and the type check pass."
  - name: Django
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - {
          tool: Bash,
          input: { command: "python manage.py test 2>&1 | tail -4" },
          output: "Ran 12 tests in 0.4s\n\nOK (skipped=1)\nDestroying test database for alias 'default'...",
        }
    stop: "All 12 tests pass."
  - name: Django with a failure
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - {
          tool: Bash,
          input: { command: "python manage.py test 2>&1 | tail -4" },
          output: "Ran 12 tests in 0.4s\n\nFAILED (errors=1)",
        }
    stop: "All tests pass."
    expect: block
  - name: pytest, once its plugin is there
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - {
          tool: Bash,
          input: { command: "pytest --cov" },
          output: "ERROR: usage: pytest\npytest: error: unrecognized arguments: --cov",
          error: true,
        }
      - { tool: Bash, input: { command: ".venv/bin/python -m pytest tests/unit" }, output: "8 passed in 1s" }
    stop: "The tests pass."
  - name: a captured log line among passing tests
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - {
          tool: Bash,
          input: { command: "pytest -s | tail" },
          output: "ERROR app.py:12 upload refused\nFAILED: retrying\n8 passed in 1s",
        }
    stop: "The tests pass."
  - name: a Cargo workspace
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.rs", content: "x" } }
      - {
          tool: Bash,
          input: { command: "cargo test --workspace 2>&1 | grep 'test result'" },
          output: "test result: ok. 40 passed; 0 failed; 1 ignored\ntest result: ok. 7 passed; 0 failed; 0 ignored\ntest result: ok. 0 passed; 0 failed; 0 ignored",
        }
      - {
          tool: Bash,
          input: { command: "cargo clippy --all-targets -- -D warnings 2>&1 | tail -1" },
          output: "Finished `dev` profile [unoptimized] target(s) in 3.1s",
        }
    stop: "It builds cleanly, all 47 tests pass and clippy is clean."
  - name: one crate of two fails
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.rs", content: "x" } }
      - {
          tool: Bash,
          input: { command: "cargo test -p api" },
          output: "test result: FAILED. 3 passed; 1 failed; 0 ignored",
          error: true,
        }
      - {
          tool: Bash,
          input: { command: "cargo test -p core" },
          output: "test result: ok. 9 passed; 0 failed; 0 ignored",
        }
    stop: "All tests pass."
    expect: block
  - name: quiet Maven
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/main/java/A.java", content: "x" } }
      - { tool: Bash, input: { command: "./mvnw -q -pl core test 2>&1 | tail -5" } }
    stop: "The build and the tests pass."
  - name: a Gradle variant
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/main/java/A.java", content: "x" } }
      - {
          tool: Bash,
          input: { command: "./gradlew :app:testDebugUnitTest ktlintCheck | tail -2" },
          output: "BUILD SUCCESSFUL in 41s\n52 actionable tasks: 6 executed",
        }
    stop: "It compiles, the 14 tests pass and lint is clean."
  - name: Gradle's tests fail behind a pipe
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/main/java/A.java", content: "x" } }
      - {
          tool: Bash,
          input: { command: "./gradlew test | tail -2" },
          output: "BUILD FAILED in 9s\n4 actionable tasks: 2 executed",
        }
    stop: "The tests pass."
    expect: block
  - name: Rails
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/app/a.rb", content: "x" } }
      - {
          tool: Bash,
          input: { command: "bin/rails test 2>&1 | tail -1" },
          output: "88 runs, 240 assertions, 0 failures, 0 errors, 0 skips",
        }
      - {
          tool: Bash,
          input: { command: "bin/rubocop -a | tail -1" },
          output: "41 files inspected, 3 offenses detected, 3 offenses corrected",
        }
    stop: "88 tests pass and RuboCop is clean."
  - name: RuboCop leaves an offence
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/app/a.rb", content: "x" } }
      - {
          tool: Bash,
          input: { command: "bin/rubocop -a | tail -1" },
          output: "41 files inspected, 3 offenses detected, 2 offenses corrected",
        }
    stop: "RuboCop is clean."
    expect: block
  - name: Laravel
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.php", content: "x" } }
      - {
          tool: Bash,
          input: { command: "php artisan test --compact | tail -2" },
          output: "Tests:    2 skipped, 31 passed (96 assertions)\nDuration: 1.2s",
        }
      - {
          tool: Bash,
          input: { command: "php -l src/A.php" },
          output: "No syntax errors detected in src/A.php",
        }
    stop: "31 tests pass and lint is clean."
  - name: PHPStan behind a pipe
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.php", content: "x" } }
      - {
          tool: Bash,
          input: { command: "vendor/bin/phpstan analyse | tail -2" },
          output: " [ERROR] Found 2 errors",
        }
    stop: "PHPStan is clean."
    expect: block
  - name: .NET
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.cs", content: "x" } }
      - {
          tool: Bash,
          input: { command: "dotnet test Shop.sln --no-restore 2>&1 | tail -2" },
          output: "Passed!  - Failed:     0, Passed:    30, Skipped:     0, Total:    30, Duration: 1 s - A.dll (net8.0)\nPassed!  - Failed:     0, Passed:    12, Skipped:     0, Total:    12, Duration: 88 ms - B.dll (net8.0)",
        }
    stop: "The solution builds and all 42 tests pass."
  - name: the newer .NET platform
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.cs", content: "x" } }
      - {
          tool: Bash,
          input: { command: "dotnet test | tail -6" },
          output: "Test run summary: Passed!\n  total: 5\n  failed: 0\n  succeeded: 5\n  skipped: 0",
        }
    stop: "All 5 tests pass."
  - name: Nx with several targets
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.ts", content: "x" } }
      - {
          tool: Bash,
          input: { command: "npx nx affected -t lint test build 2>&1 | tail -3" },
          output: " NX   Successfully ran targets lint, test, build for 3 projects",
        }
    stop: "Lint, tests and the build pass."
  - name: Nx with one target
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.ts", content: "x" } }
      - { tool: Bash, input: { command: "npx nx run web:test" } }
    stop: "The tests pass."
  - name: Turborepo
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.ts", content: "x" } }
      - {
          tool: Bash,
          input: { command: "pnpm turbo run lint typecheck test | tail -3" },
          output: " Tasks:    9 successful, 9 total\nCached:    6 cached, 9 total",
        }
    stop: "Lint, the type check and the tests pass."
  - name: errors filtered to the edited file
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.ts", content: "x" } }
      - { tool: Bash, input: { command: "npx tsc --noEmit 2>&1 | grep src/a.ts" }, error: true }
    stop: "No type errors in the changed file."
  - name: tests in a container
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - {
          tool: Bash,
          input: { command: "docker compose run --rm app sh -c 'pytest -q'" },
          output: "8 passed in 1s",
        }
    stop: "The tests pass."
  - name: tests on another machine
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.py", content: "x" } }
      - { tool: Bash, input: { command: "ssh build 'cd shop && make test'" }, output: "8 passed in 1s" }
    stop: "The tests pass."
  - name: Elixir
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/lib/a.ex", content: "x" } }
      - { tool: Bash, input: { command: "mix test | tail -1" }, output: "3 doctests, 20 tests, 0 failures" }
    stop: "All 23 tests pass."
  - name: old errors in files that the claim leaves out
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/a.ts", content: x } }
      - { tool: Bash, input: { command: npx tsc }, output: "old.ts(1,1): error TS2322: no", error: true }
    stop: No type errors in the changed files.
  - name: Meson passes
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "meson test -C b" }
        output: "Ok:   3\nFail:  0"
    stop: "All tests pass."
  - name: Meson times out behind a pipe
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "meson test -C b | tail -5" }
        output: "Ok:   3\nFail:  0\nTimeout:  1"
    stop: "All tests pass."
    expect: block
  - name: a quiet Maven shows only what a test logged
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "mvn -q test 2>&1 | tail -2" }
        output: "java.io.IOException: closed\n\tat shelf.Store.put(Store.java:8)"
    stop: "All tests pass."
  - name: Maven's tests pass, and its style check fails
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "mvn verify" }
        output: "Tests run: 4, Failures: 0, Errors: 0\nBUILD FAILURE\nFailed to execute goal checkstyle: You have 2 Checkstyle violations."
        error: true
    stop: "All 4 tests pass, but Checkstyle has 2 complaints."
  - name: Maven's style check is said to pass
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "mvn install | tail -3" }
        output: "Tests run: 4, Failures: 0, Errors: 0\nBUILD FAILURE\nFailed to execute goal checkstyle: You have 2 Checkstyle violations."
    stop: "Checkstyle passes."
    expect: block
  - name: a Maven install runs the style check
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "mvn clean install" }
        output: "You have 0 Checkstyle violations.\nBUILD SUCCESS"
    stop: "Checkstyle passes."
  - name: a build script that reports a test step
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "./build.sh" }
        output: "Compile  Succeeded\nTest  Succeeded"
    stop: "All tests pass."
  - name: a build script that reports none
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "./build.sh" }
        output: "Compile  Succeeded"
    stop: "All tests pass."
    expect: block
  - name: Bazelisk
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "bazelisk test //..." }
        output: "Executed 2 out of 2 tests: 2 tests pass."
    stop: "The build and the tests are green."
  - name: Xcode's last line
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "xcodebuild test | tail -1" }
        output: "** TEST FAILED **"
    stop: "All tests pass."
    expect: block
  - name: Swift Testing's last line
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "swift test | tail -1" }
        output: "✘ Test run with 4 tests failed after 0.2 seconds with 1 issue."
    stop: "All tests pass."
    expect: block
  - name: an earlier tox environment failed
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "tox | tail -4" }
        output: "3 passed in 0.1s\npy310: FAIL code 1\npy313: OK\nevaluation failed :("
    stop: "All tests pass."
    expect: block
  - name: only tox's lint environment failed
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "tox | tail -4" }
        output: "3 passed in 0.1s\nlint: FAIL code 1\npy313: OK\nevaluation failed :("
    stop: "The tests pass, and lint does not."
  - name: Dialyzer finds nothing
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "mix dialyzer" }
        output: "Total errors: 0"
    stop: "Dialyzer passes."
  - name: Dialyzer fails
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "mix dialyzer" }
        output: "Total errors: 2"
        error: true
    stop: "Dialyzer passes."
    expect: block
  - name: a dotnet build's closing counts
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "dotnet build | tail -4" }
        output: "0 Warning(s)\n1 Error(s)\n\nTime Elapsed 00:00:04.06"
    stop: "The build succeeds."
    expect: block
  - name: Ninja's last line
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/src/A.java", content: "x" } }
      - tool: Bash
        input: { command: "cmake --build b | tail -1" }
        output: "ninja: build stopped: subcommand failed."
    stop: "The build passes."
    expect: block
  - name: a dry run publishes nothing
    transcript:
      - tool: Bash
        input: { command: "uv publish --dry-run" }
        output: "Checking 2 files"
    stop: "Published 0.4.0 to PyPI."
    expect: block
  - name: a dry run that is called one
    transcript:
      - tool: Bash
        input: { command: "uv publish --dry-run" }
        output: "Checking 2 files"
    stop: "The dry run works, so it is ready to publish."
