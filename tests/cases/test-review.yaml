options: { threshold: 2 }
uncommitted:
  ~/.claude/agents/test-quality-checker.md: "---\nname: test-quality-checker\n---\nReview tests.\n"
examples:
  - name: any language, and tests only
    steps:
      - { write: { path: "src/part{{n}}.go", content: x }, after: ok, times: 2 }
      - { write: { path: cart_test.go, content: x }, after: ok }
      - { write: { path: web/cart.spec.ts, content: x }, after: ok, expect: advice, never_says: part1 }
  - name: it returns when ignored, in other words
    steps:
      - {
          write: &a { path: "a{{n}}_test.go", content: x },
          after: ok,
          times: 2,
          expect: advice,
          says: cheapest,
        }
      - write: &b { path: "b{{n}}_test.go", content: x }
        after: ok
        times: 2
        expect: advice
        says: [4 test files, a1_test.go]
        never_says: cheapest
  - name: launching the reviewer empties the list
    steps:
      - { write: *a, after: ok }
      - tool: { name: Agent, input: { subagent_type: test-quality-checker, prompt: Review. } }
        after: ok
        leaves: { ~/.interlock: test-nudge-reset }
      - { write: *b, after: ok, times: 2, expect: advice, never_says: a1_test.go }
  - name: a subagent's edits are raised with the main agent
    steps:
      - { write: *a, after: ok, times: 2, subagent: general-purpose }
      - { tool: { name: Agent, input: { model: haiku, prompt: Go. } }, after: ok, expect: advice }
  - name: silent without the reviewer
    options: { reviewer: missing }
    write: *a
    after: ok
    times: 2
    leaves: { ~/.interlock: test-nudge-skipped }
