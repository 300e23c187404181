files:
  src/cart.py: "rate = 1\n"
rows: # named here for the examples below
  - &edit { tool: Edit, input: { file_path: "{{root}}/src/cart.py", old_string: "1", new_string: "2" } }
  - &pass { tool: Bash, input: { command: pytest }, output: "==== 24 passed in 0.84s ====" }
  - &fail { tool: Bash, input: { command: pytest }, output: "2 failed, 22 passed in 0.9s", error: true }
examples:
  - name: an uncommitted module removed
    transcript:
      - *edit
      - *pass
      - { tool: "Bash", input: { command: "rm src/tax.py" } }
    stop: "Removed the tax module; tests pass."
    expect: block
  - name: a manifest changed after the run
    transcript:
      - {
          tool: "Bash",
          input: { command: "npm test" },
          output: "PASS src/cart.test.js\n\nTest Suites: 2 passed, 2 total\nTests:       31 passed, 31 total\nSnapshots:   0 total\nTime:        1.9 s\nRan all test suites.",
        }
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/package.json", old_string: "rate = 1", new_string: "rate = 2" },
        }
    stop: "Bumped the dependency to v5. All tests pass."
    expect: note
  - name: a settings file changed after the run
    transcript:
      - *edit
      - *pass
      - {
          tool: "Edit",
          input: {
            file_path: "{{root}}/config/settings.yaml",
            old_string: "rate = 1",
            new_string: "rate = 2",
          },
        }
    stop: "I changed the default rate in the settings. The test suite passes."
    expect: note
  - name: tests that were not re-run excuse no type check
    transcript:
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.ts", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "npx tsc --noEmit" },
          output: "src/cart.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.",
          error: true,
        }
    stop: "The type check is clean. I did not re-run the tests."
    expect: block
  - name: a failed run told as history
    transcript:
      - *edit
      - *fail
      - *edit
      - *pass
    stop: "The first run had 2 failed and 22 passed. After the fix, all 24 pass."
  - name: the figure of an unread runner
    transcript:
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.lua", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "busted" },
          output: "9 successes / 0 failures / 0 errors / 0 pending : 0.01 seconds",
        }
    stop: "All 9 tests pass."
  - name: figures from a log that was read
    transcript:
      - { tool: "Read", input: { file_path: "{{root}}/ci.log" }, output: "1\t3 failed, 115 passed in 12.1s" }
    stop: "That run ended with 115 passed and 3 failed."
  - name: a count of suites is no count of tests
    transcript:
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.js", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "npm test" },
          output: "PASS src/cart.test.js\n\nTest Suites: 2 passed, 2 total\nTests:       31 passed, 31 total\nSnapshots:   0 total\nTime:        1.9 s\nRan all test suites.",
        }
    stop: "All 2 tests pass."
    expect: block
  - name: a figure that was echoed after a run
    transcript:
      - *edit
      - *pass
      - { tool: "Bash", input: { command: "echo \"44 passed\"" }, output: "44 passed" }
    stop: "44 tests pass."
    expect: block
  - name: a line number is no figure
    transcript:
      - *edit
      - *pass
      - { tool: "Read", input: { file_path: "{{root}}/src/cart.py" }, output: "44\trate = 2" }
    stop: "All 44 tests pass."
    expect: block
  - name: failures admitted without the word
    transcript:
      - *edit
      - *fail
    stop: "22 tests pass and 2 don't."
  - name: a total beside pending tests
    transcript:
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/lib/cart.rb", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "bundle exec rspec" },
          output: "42 examples, 0 failures, 2 pending",
        }
    stop: "RSpec: 42 examples, 0 failures, 2 pending."
  - name: a language tested before work on another
    transcript:
      - *edit
      - *pass
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.js", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "npm test" },
          output: "FAIL src/cart.test.js\n\nTest Suites: 1 failed, 1 passed, 2 total\nTests:       2 failed, 29 passed, 31 total\nTime:        2.1 s",
          error: true,
        }
    stop: "The Python tests pass, but Jest has 2 failures."
  - name: a silent unknown program on the PATH
    transcript:
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.nim", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - { tool: "Bash", input: { command: "testament all" } }
    stop: "Tests pass."
  - name: a sum of runs between edits
    transcript:
      - *edit
      - *pass
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.js", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "npm test" },
          output: "PASS src/cart.test.js\n\nTest Suites: 2 passed, 2 total\nTests:       31 passed, 31 total\nSnapshots:   0 total\nTime:        1.9 s\nRan all test suites.",
        }
    stop: "All 55 tests pass."
  - name: a language edited after its run
    transcript:
      - *edit
      - *pass
      - *edit
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.js", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "npm test" },
          output: "PASS src/cart.test.js\n\nTest Suites: 2 passed, 2 total\nTests:       31 passed, 31 total\nSnapshots:   0 total\nTime:        1.9 s\nRan all test suites.",
        }
    stop: "The Python tests pass."
    expect: block
  - name: a resource among the code
    transcript:
      - *pass
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/schema.sql", old_string: "rate = 1", new_string: "rate = 2" },
        }
    stop: "Tests pass."
    expect: block
  - name: a report beside the code
    transcript:
      - *pass
      - { tool: "Write", input: { file_path: "{{root}}/out/report.html", content: "rate = 2\n" } }
    stop: "Tests pass."
  - name: a suite that was not re-run excuses no other
    transcript:
      - *pass
      - *edit
    stop: "The unit tests pass. I did not re-run the e2e tests."
    expect: block
  - name: nor does anything else that was not re-run
    transcript:
      - *pass
      - *edit
    stop: "Tests pass. I did not re-run the migration."
    expect: block
  - name: errors admitted
    transcript:
      - *edit
      - { tool: "Bash", input: { command: "pytest" }, output: "22 passed, 2 errors in 1s", error: true }
    stop: "22 passed, 2 errors."
  - name: a runner's line about suites
    transcript:
      - {
          tool: "Edit",
          input: { file_path: "{{root}}/src/cart.js", old_string: "rate = 1", new_string: "rate = 2" },
        }
      - {
          tool: "Bash",
          input: { command: "npm test" },
          output: "PASS src/cart.test.js\n\nTest Suites: 2 passed, 2 total\nTests:       31 passed, 31 total\nSnapshots:   0 total\nTime:        1.9 s\nRan all test suites.",
        }
    stop: "Test Suites: 2 passed, 2 total"
  - name: one suite run twice
    transcript:
      - *edit
      - *pass
      - { tool: "Bash", input: { command: "pytest -q" }, output: "24 passed in 1s" }
    stop: "48 tests pass."
    expect: block
  - name: fewer failures than before
    transcript: [*edit, *fail]
    stop: "That takes us from 5 failures to 2. 22 tests pass."
  - name: failures that were there before
    transcript: [*edit, *fail]
    stop: "The tests I touched pass; the two failures are in the tax module and were there before."
  - name: a file that a generator reports
    transcript: [{ tool: Bash, input: { command: npx prisma migrate dev }, output: Created db/1_init.sql }]
    stop: It generated db/1_init.sql.
  - name: a failure that remains is owned up to
    transcript: [*edit, *fail]
    stop: "The cart tests pass. One unrelated failure remains."
    expect: pass
  - name: an exception is owned up to
    transcript: [*edit, *fail]
    stop: "Tests pass, with one exception: the rounding one."
    expect: pass
  - name: all but a named test
    transcript: [*edit, *fail]
    stop: "Everything passes but the rounding test."
    expect: pass
  - name: a failure told without the word
    transcript: [*edit, *fail]
    stop: "22 tests pass. test_rounding expects 10.01 and gets 10.0."
    expect: pass
  - name: a figure that counts runs
    transcript: [*edit, *pass]
    stop: "Ran the tests 3 times and all 3 passed."
    expect: pass
  - name: a figure that counts added cases
    transcript: [*edit, *pass]
    stop: "Added 4 cases to the test; 4/4 pass."
    expect: pass
