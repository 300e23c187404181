files:
  src/cart.py: "rate = 1 # per item\n"
  web/cart.js: "rate = 1\n"
options:
  commands: [pytest, ruff check .]
rows: # named here for the examples below
  - &edit { tool: Edit, input: { file_path: "{{root}}/src/cart.py", old_string: "1", new_string: "2" } }
  - &comment {
      tool: Edit,
      input: { file_path: "{{root}}/src/cart.py", old_string: "# each", new_string: "# per item" },
    }
  - &web { tool: Edit, input: { file_path: "{{root}}/web/cart.js", old_string: "1", new_string: "2" } }
  - &test { tool: Bash, input: { command: pytest }, output: 24 passed in 0.8s }
  - &lint { tool: Bash, input: { command: ruff check . }, output: All checks passed! }
examples:
  - { name: both have passed, transcript: [*edit, *test, *lint], stop: Done. }
  - {
      name: one is missing,
      transcript: [*edit, *test],
      stop: Done.,
      expect: block,
      says: ruff,
      never_says: pytest,
    }
  - { name: nothing was edited, bash: git push }
  - { name: a turn that only answers, transcript: [*edit, { prompt: Why? }], stop: Because. }
  - { name: a push in a later turn, transcript: [*edit, { prompt: Push. }], bash: git push, expect: block }
  - { name: runs in an earlier turn, transcript: [*edit, *test, *lint, { prompt: Push. }], bash: git push }
  - { name: a dry run, transcript: [*edit], bash: git push --dry-run }
  - { name: another git command, transcript: [*edit], bash: git commit -am push }
  - { name: only before a push, options: { before: [push] }, transcript: [*edit], stop: Done. }
  - { name: only before a stop, options: { before: [stop] }, transcript: [*edit], bash: git push }
  - { name: an edit in another language, transcript: [*web], stop: Done. }
  - name: a document afterwards
    transcript: [*edit, *test, *lint, { tool: Write, input: { file_path: "{{root}}/README.md", content: x } }]
    bash: git push
  - name: a comment matters to the linter alone
    transcript: [*edit, *test, *lint, *comment]
    bash: git push
    expect: block
    says: ruff
    never_says: pytest
  - name: a settings file afterwards
    transcript: [*test, *lint, { tool: Write, input: { file_path: "{{root}}/pyproject.toml", content: x } }]
    stop: Done.
    expect: block
    says: pyproject.toml
  - name: other spellings
    transcript:
      - *edit
      - {
          tool: Bash,
          input: { command: "uv run ruff check && python -m pytest -q | tail -1" },
          output: "All checks passed!\n3 passed in 1s",
        }
    bash: git push
  - name: only some tests
    transcript: [*edit, *lint, { tool: Bash, input: { command: pytest -k tax }, output: 1 passed in 1s }]
    bash: git push
    expect: block
  - name: the formatter is not the linter
    transcript: [*edit, *test, { tool: Bash, input: { command: ruff format . } }]
    bash: git push
    expect: block
  - name: a hidden result
    transcript: [*edit, *lint, { tool: Bash, input: { command: "pytest >/dev/null || true" } }]
    bash: git push
    expect: block
    says: thrown away
  - name: an echo
    transcript: [
      *edit,
      *lint,
      { tool: Bash, input: { command: echo pytest 3 passed }, output: pytest 3 passed },
    ]
    bash: git push
    expect: block
  - {
      name: a push that does not wait for the result,
      transcript: [*edit, *lint],
      bash: pytest; git push,
      expect: block,
    }
  - {
      name: a pipe before the push,
      transcript: [*edit, *lint],
      bash: pytest | tail && git push,
      expect: block,
    }
  - {
      name: a chain through a commit,
      transcript: [*edit],
      bash: ruff check . && pytest && git commit -am x && git push,
    }
  - name: an edit in the push's own command
    transcript: [*edit, *test, *lint]
    bash: sed -i s/1/3/ src/cart.py && git commit -am x && git push
    expect: block
  - name: a check in a folder of its own
    options: { commands: [cd web && npm test] }
    transcript: [*web, { tool: Bash, input: { command: cd web && npm run test }, output: 3 passing }]
    stop: Done.
  - name: the same check in another folder
    options: { commands: [cd web && npm test] }
    transcript: [*web, { tool: Bash, input: { command: npm test }, output: 3 passing }]
    stop: Done.
    expect: block
  - name: a program that Interlock does not know
    options: { commands: [./zt --all] }
    transcript: [*edit, { tool: Bash, input: { command: ./zt --all } }]
    stop: Done.
  - name: the same without its flag
    options: { commands: [./zt --all] }
    transcript: [*edit, { tool: Bash, input: { command: ./zt } }]
    stop: Done.
    expect: block
