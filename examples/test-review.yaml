files:
  .claude/agents/test-quality-checker.md: "---\nname: test-quality-checker\nmodel: sonnet\n---\nReview tests.\n"
examples:
  - name: four test files
    write: { path: "tests/test_part{{n}}.py", content: "def test_it(): assert part() == 1\n" }
    after: ok
    times: 4
    expect: advice
    says: [test-quality-checker, tests/test_part1.py, tests/test_part4.py]
  - name: one test file, four times
    write: { path: tests/test_part.py, content: "def test_it(): assert part() == {{n}}\n" }
    after: ok
    times: 4
