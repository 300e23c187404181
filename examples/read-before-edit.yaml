files:
  src/app.py: "x = 1\n"
examples:
  - name: editing a file unread
    edit: { path: src/app.py, old: "1", new: "2" }
    expect: block
    says: Read the file first
  - name: overwriting a file unread
    write: { path: src/app.py, content: "y = 2\n" }
    expect: block
  - name: editing after a read
    steps:
      - { read: src/app.py, after: "x = 1" }
      - edit: { path: src/app.py, old: "1", new: "2" }
  - name: a new file
    write: { path: src/new.py, content: "y = 2\n" }
