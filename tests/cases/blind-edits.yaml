examples:
  - name: twelve by default, then quiet until a read
    steps:
      - &run { write: &write { path: cart.py, content: x }, after: ok, times: 12, expect: advice }
      - { write: *write, after: ok, times: 13, leaves: { ~/.interlock: confidence-fired } }
      - { read: cart.py, after: x }
      - *run
  - name: a failing test run ends the streak too
    options: &two { threshold: 2 }
    steps: [&one { write: *write, after: ok }, { bash: npm test, failed: Exit code 1 }, *one]
  - name: a command that only names a runner does not
    options: *two
    steps: [*one, { bash: echo pytest; cat cart.py, after: x }, { write: *write, after: ok, expect: advice }]
  - name: a subagent has a streak of its own
    options: *two
    steps: [*one, { write: *write, after: ok, subagent: general-purpose }]
