options:
  rules:
    php: [{ pattern: '\bdd\(', message: No debug dumps. }]
    blade.php: [{ pattern: "@php", message: Keep logic out of views. }]
    ".js, *.jsx":
      - { pattern: "^var ", message: Use const. }
      - { pattern: alert, message: Switched off., enabled: false }
    Dockerfile: [{ pattern: ":latest", message: Pin the image. }]
    txt: [{ pattern: "/^(a+)+$/i", message: Never matched in time. }]
    "*": [{ pattern: /fixme/i, message: Open a ticket., max_matches: 2 }]
files:
  two.md: "FIXME a\nFIXME b\nend\n"
  three.md: "FIXME a\nFIXME b\nFIXME c\n"
  a.js: "one();\ntwo();\n"
examples:
  - name: every group that applies, with all messages
    write: { path: home.blade.php, content: "@php dd(1) fixme fixme fixme" }
    expect: block
    says: [No debug dumps., Keep logic out of views., Open a ticket.]
  - name: past the tolerated number, counted over the file
    edit: { path: two.md, old: end, new: Fixme c }
    expect: block
    says: ["two.md:3", "would have 3"]
  - name: a MultiEdit, and an anchor on a later line
    tool:
      name: MultiEdit
      input:
        file_path: "{{root}}/a.js"
        edits: [{ old_string: one, new_string: uno }, { old_string: two(), new_string: var b }]
    expect: block
  - { name: sed, bash: "sed -i 's/two()/var b/' a.js", expect: block }
  - { name: a whole name, write: { path: Dockerfile, content: "FROM node:latest" }, expect: block }
  - name: a runaway pattern is reported with its file and rule
    write: { path: a.txt, content: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!" }
    expect: block
    says: [rule 1 for "txt", config.yaml, was stopped]
  - { name: a compound group leaves the plain one alone, write: { path: a.php, content: "@php" } }
  - { name: an extension is a whole one, write: { path: a.mjs, content: var a } }
  - { name: within the tolerated number, write: { path: new.md, content: fixme fixme } }
  - { name: already past it and adding none, edit: { path: three.md, old: FIXME c, new: FIXME d } }
  - { name: a rule that is switched off, write: { path: b.js, content: alert(1) } }
  - { name: a vendored file, write: { path: vendor/a.js, content: var a } }
  - { name: the configuration itself, write: { path: .interlock.yaml, content: "# fixme fixme fixme" } }
  - { name: no rules, options: { rules: {} }, write: { path: c.ts, content: x } }
