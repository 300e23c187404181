examples:
  - name: five files written and none read back
    write: { path: "src/part{{n}}.py", content: "x = 1\n" }
    after: ok
    fields: { model: claude-haiku-4-5 }
    times: 5
    expect: advice
    says: [src/part1.py, src/part5.py, Re-read]
  - name: one of them was read back
    steps:
      - { write: { path: "src/part{{n}}.py", content: "x = 1\n" }, after: ok, times: 4 }
      - { read: src/part1.py, after: x = 1 }
      - { write: { path: src/part5.py, content: "x = 1\n" }, after: ok, fields: { model: claude-haiku-4-5 } }
