options:
  rules:
    ts: [{ pattern: 'console\.log\(', message: Use the logger. }]
files:
  src/app.ts: "console.log(1);\nrun();\n"
examples:
  - name: adding a forbidden pattern
    edit: { path: src/app.ts, old: run(), new: console.log(2) }
    expect: block
    says: [Use the logger., "src/app.ts:2"]
  - name: adding it through the shell
    bash: echo 'console.log(2);' >> src/app.ts
    expect: block
  - name: an edit beside an old match
    edit: { path: src/app.ts, old: run(), new: start() }
  - name: a file of another kind
    write: { path: docs/debugging.md, content: Avoid console.log(x). }
