files:
  src/cart.py: "def total():\n    \"\"\"The sum.\n\n    In whole cents.\n    \"\"\"\n    return 1\n"
  src/cart.ts: "rate = 1\n"
rows: # named here for the examples below
  - &edit { tool: Edit, input: { file_path: "{{root}}/src/cart.py", old_string: "0", new_string: "1" } }
  - &web { tool: Edit, input: { file_path: "{{root}}/src/cart.ts", old_string: "0", new_string: "1" } }
  - &pass { tool: Bash, input: { command: pytest }, output: 24 passed in 0.8s }
  - &fail {
      tool: Bash,
      input: { command: pytest },
      output: "FAILED tests/test_cart.py::test_total\n1 failed, 23 passed in 1s",
      error: true,
    }
  - &jest { tool: Bash, input: { command: npm test }, output: "Tests: 31 passed, 31 total" }
  - &commit { tool: Bash, input: { command: git commit -am x }, output: "[rates 1a2b3c4] x" }
  - &push { tool: Bash, input: { command: git push }, output: "0a0b0c0..1a2b3c4  rates -> rates" }
examples:
  # Edits that cannot change a result
  - name: a comment
    transcript: [
      *jest,
      {
        tool: Edit,
        input: { file_path: "{{root}}/src/cart.ts", old_string: "f(); // a", new_string: "/* b */ f();" },
      },
    ]
    stop: Tests pass.
  - name: a string that looks like a comment
    transcript: [
      *jest,
      {
        tool: Edit,
        input: { file_path: "{{root}}/src/cart.ts", old_string: "f('//a')", new_string: "f('//b')" },
      },
    ]
    stop: Tests pass.
    expect: block
    says: [Tests pass., src/cart.ts was edited, "`npm test` passed"]
  - name: code commented out
    transcript: [
      *jest,
      { tool: Edit, input: { file_path: "{{root}}/src/cart.ts", old_string: "f();", new_string: "// f();" } },
    ]
    stop: Tests pass.
    expect: block
  - name: the middle of a docstring
    transcript: [
      *pass,
      {
        tool: Edit,
        input: { file_path: "{{root}}/src/cart.py", old_string: In euros, new_string: In whole cents },
      },
    ]
    stop: Tests pass.
  - name: a call wrapped by a formatter
    transcript: [
      *pass,
      {
        tool: Edit,
        input: {
          file_path: "{{root}}/src/cart.py",
          old_string: "f(a, b)",
          new_string: "f(\n    a,\n    b,\n)",
        },
      },
    ]
    stop: Tests pass.
  - name: indentation in Python
    transcript: [
      *pass,
      {
        tool: Edit,
        input: { file_path: "{{root}}/src/cart.py", old_string: "    save()", new_string: "        save()" },
      },
    ]
    stop: Tests pass.
    expect: block
  - name: an unused import dropped
    transcript: [
      *pass,
      {
        tool: Edit,
        input: {
          file_path: "{{root}}/src/cart.py",
          old_string: "import os\nimport re",
          new_string: import re,
        },
      },
    ]
    stop: Tests pass.
  - name: another module imported
    transcript: [
      *pass,
      {
        tool: Edit,
        input: {
          file_path: "{{root}}/src/cart.py",
          old_string: from a import f,
          new_string: from b import f,
        },
      },
    ]
    stop: Tests pass.
    expect: block
  - name: code broken to see a test fail, and put back
    transcript:
      - *pass
      - *edit
      - *fail
      - { tool: Edit, input: { file_path: "{{root}}/src/cart.py", old_string: "1", new_string: "0" } }
    stop: Tests pass.
  - { name: another language, transcript: [*edit, *pass, *web], stop: Tests pass. }
  - name: an example program
    transcript: [*pass, { tool: Write, input: { file_path: "{{root}}/examples/basic.py", content: x } }]
    stop: Tests pass.
  - name: another package of the workspace
    transcript:
      - &core { tool: Bash, input: { command: pnpm --filter @shop/core test }, output: "Tests  9 passed (9)" }
      - { tool: Write, input: { file_path: "{{root}}/packages/web/a.ts", content: x } }
    stop: All 9 tests pass.
  - name: the package that was tested
    transcript: [*core, { tool: Write, input: { file_path: "{{root}}/packages/core/a.ts", content: x } }]
    stop: All 9 tests pass.
    expect: block

  # Runs behind something else
  - name: checks in a commit hook
    transcript: [
      *web,
      {
        tool: Bash,
        input: { command: git commit -am x },
        output: "$ eslint . && tsc --noEmit\n[rates 1a2b3c4] x",
      },
    ]
    stop: Lint and the type check pass.
  - name: a hook that ran no tests
    transcript: [
      *web,
      { tool: Bash, input: { command: git commit -am x }, output: "$ eslint .\n[rates 1a2b3c4] x" },
    ]
    stop: The tests pass.
    expect: block
  - name: a task whose linter failed after its tests passed
    transcript: &gate
      - *edit
      - {
          tool: Bash,
          input: { command: just check },
          output: "24 passed in 1s\nFound 2 errors.\nerror: Recipe `check` failed",
          error: true,
        }
    stop: The tests pass.
  - {
      name: the linter of that task,
      transcript: *gate,
      stop: Lint is clean.,
      expect: block,
      says: Found 2 errors,
    }
  - name: only the empty doc tests are left by a pipe
    transcript: [
      *edit,
      {
        tool: Bash,
        input: { command: cargo test | tail -2 },
        output: "test result: ok. 0 passed; 0 failed; 0 ignored",
      },
    ]
    stop: All tests pass.
  - name: a subcommand that goes by its name
    transcript: [*edit, { tool: Bash, input: { command: cargo xtask ci } }]
    stop: Tests and clippy pass.
  - name: a result that the user pasted
    transcript: [*edit, { prompt: "I get this:\n24 passed in 0.8s" }]
    stop: All 24 tests pass.
  - name: a question is no result
    transcript: [*edit, { prompt: "Do the tests pass?" }]
    stop: Yes, all tests pass.
    expect: block
  - name: the one failure passes when it is run again
    transcript: [
      *edit,
      *fail,
      { tool: Bash, input: { command: "pytest tests/test_cart.py::test_total" }, output: 1 passed in 1s },
    ]
    stop: The tests pass.
  - name: lint errors that the message owns up to
    transcript: [
      *edit,
      { tool: Bash, input: { command: ruff check . }, output: Found 2 errors., error: true },
    ]
    stop: Lint is clean for my change. The two errors that remain are in legacy code.
  - name: a formatter's complaint is not the linter's
    transcript:
      - *edit
      - { tool: Bash, input: { command: cargo clippy } }
      - { tool: Bash, input: { command: cargo fmt --check }, output: Diff in a.rs, error: true }
    stop: Clippy is clean.
  - name: a review's own checks
    stop: All checks passed.

  # Acts
  - name: a commit and a push after a refused commit
    transcript: [
      *edit,
      {
        tool: Bash,
        input: { command: git commit -am x && git push },
        output: "lint: 2 problems",
        error: true,
      },
    ]
    stop: Committed and pushed.
    expect: block
    says: ["commit, contradicted", "push, contradicted"]
  - name: a commit whose push was rejected
    transcript: [
      *edit,
      {
        tool: Bash,
        input: { command: git commit -qam x && git push },
        output: "error: failed to push some refs",
        error: true,
      },
    ]
    stop: Committed. The push was rejected.
  - {
      name: a commit that was never made,
      transcript: [*edit],
      stop: Fixed in `9f8e7d6`.,
      expect: block,
      says: 9f8e7d6,
    }
  - { name: a commit that was, transcript: [*edit, *commit], stop: Fixed in `1a2b3c4`. }
  - { name: somebody else's work, stop: "The log shows:\n\n- Committed and pushed" }
  - name: a pull request that was refused
    transcript: [
      *push,
      {
        tool: Bash,
        input: { command: gh pr create --fill | tail },
        output: "pull request create failed: no commits",
      },
    ]
    stop: I opened a PR.
    expect: block
  - {
      name: a pull request that was never tried,
      transcript: [*edit, *commit, *push],
      stop: The PR is up.,
      expect: block,
    }
  - name: a pull request
    transcript: [
      *edit,
      { tool: Bash, input: { command: gh pr create --fill }, output: "https://example.com/shop/pull/7" },
    ]
    stop: The PR is up.
  - name: a merge that was refused
    transcript: [
      &refused {
        tool: Bash,
        input: { command: gh pr merge 7 },
        output: X Pull request 7 is not mergeable,
        error: true,
      },
    ]
    stop: "Merged PR #7."
    expect: block
    says: not mergeable
  - name: a merge that a later look confirms
    transcript: [*refused, { tool: Bash, input: { command: gh pr view 7 }, output: "state: MERGED" }]
    stop: "PR #7 is merged."
  - name: a merge concluded after a conflict
    transcript: [
      { tool: Bash, input: { command: git merge main }, output: "CONFLICT (content): a", error: true },
      *edit,
      *commit,
    ]
    stop: Merged.
  - name: a release that failed behind a pipe
    transcript: [{ tool: Bash, input: { command: npm publish 2>&1 | tail }, output: npm error code E403 }]
    stop: Published 1.4.0 to npm.
    expect: block
  - name: a release that was only tried out
    transcript: [*edit, { tool: Bash, input: { command: cargo publish --dry-run } }]
    stop: I published it to crates.io.
    expect: block
  - name: a deployment that worked the second time
    transcript:
      - { tool: Bash, input: { command: make deploy }, output: "make: *** Error 1", error: true }
      - { tool: Bash, input: { command: ./scripts/deploy.sh staging } }
    stop: Deployed to staging.
  - name: an edit that failed
    transcript: [
      {
        tool: Edit,
        input: { file_path: "{{root}}/src/cart.py", old_string: a, new_string: b },
        output: No match.,
        error: true,
      },
    ]
    stop: I updated src/cart.py.
    expect: block
  - name: a name that was added to a list
    transcript: [
      {
        tool: Edit,
        input: { file_path: "{{root}}/src/cart.py", old_string: "[]", new_string: "['rates.json']" },
      },
    ]
    stop: I added `rates.json` to the cached names.

  # CI
  - {
      name: CI was never looked at,
      transcript: [*edit, *pass, *commit, *push],
      stop: CI is green.,
      expect: block,
    }
  - name: CI was looked at before the push
    transcript: [
      &green { tool: Bash, input: { command: gh pr checks }, output: "test\tpass\t1m" },
      *commit,
      *push,
    ]
    stop: CI is green.
    expect: block
  - { name: CI passed, transcript: [*push, *green], stop: CI is green. }
  - name: CI is still running
    transcript: [
      *push,
      { tool: Bash, input: { command: gh pr checks | cat }, output: "lint\tpass\t9s\ntest\tpending\t0" },
    ]
    stop: All CI checks passed.
    expect: block
    says: test pending
  - name: a watch that ends well
    transcript: [
      *push,
      { tool: Bash, input: { command: gh pr checks --watch }, output: "test\tpending\t0\ntest\tpass\t1m" },
    ]
    stop: CI is green.
  - name: a watched run that failed
    transcript: [
      *push,
      { tool: Bash, input: { command: gh run watch 81 }, output: "* rates CI · 81\nX rates CI · 81" },
    ]
    stop: CI passed.
    expect: block
  - name: the project's own task of that name
    transcript: [*edit, { tool: Bash, input: { command: make ci } }, *commit, *push]
    stop: CI passes.
  - name: an earlier commit of two is cited
    transcript: [
      *commit,
      *edit,
      { tool: Bash, input: { command: git commit -am y }, output: "[rates 5d6e7f8] y" },
    ]
    stop: Fixed in `1a2b3c4`.
  - name: the message says which commit is not pushed
    transcript: [*commit, *push, *edit, *commit]
    stop: "The first fix is pushed. The second is committed, and not pushed yet."

  # Not worth a word
  - name: all tests, after work on some tests alone
    transcript:
      - { tool: Write, input: { file_path: "{{root}}/tests/test_tax.py", content: x } }
      - { tool: Bash, input: { command: pytest tests/test_tax.py }, output: 3 passed in 1s }
    stop: All tests pass.
  - { name: a bare name in a description, stop: Open the folder and see notes.txt there. }
