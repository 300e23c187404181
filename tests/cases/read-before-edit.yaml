files:
  src/app.py: "x = 1\n"
  src/other.py: "y = 1\n"
  src/empty.py: ""
  alias.py: { link: src/app.py }
examples:
  - name: another file was read
    steps:
      - { read: src/other.py, after: "y = 1" }
      - &blocked { edit: { path: src/app.py, old: "1", new: "2" }, expect: block }
  - name: the read failed
    steps: [{ read: src/app.py, failed: too large }, *blocked]
  - name: a search is no read
    steps: [{ bash: grep -c x src/app.py, after: "1" }, *blocked]
  - name: another session read it
    steps: [{ read: src/app.py, after: "x = 1", fields: { session_id: other } }, *blocked]
  - name: the record has expired
    options: { keep_hours: 0 }
    steps: [{ read: src/app.py, after: "x = 1" }, *blocked]
  - name: a failed read in the transcript
    transcript: [{ tool: Read, input: { file_path: "{{root}}/src/app.py" }, output: too large, error: true }]
    edit: { path: src/app.py, old: "1", new: "2" }
    expect: block
  - name: a read in the transcript
    transcript: [{ tool: Read, input: { file_path: "{{root}}/src/app.py" }, output: "x = 1" }]
    edit: { path: src/app.py, old: "1", new: "2" }
  - name: two spellings of a path
    steps:
      - { read: alias.py, after: "x = 1" }
      - &passes { edit: { path: src/../src/app.py, old: "1", new: "2" } }
  - name: read with a pager
    steps: [{ bash: "cd src && sed -n 1,20p app.py", after: "x = 1" }, *passes]
  - name: written by the session
    steps:
      - { write: { path: src/new.py, content: "z = 1\n" }, after: done }
      - edit: { path: src/new.py, old: "1", new: "2" }
  - name: written by the session's shell
    steps:
      - bash: echo "z = 1" > src/new.py
      - { disk: { src/new.py: "z = 1\n" }, edit: { path: src/new.py, old: "1", new: "2" } }
  - name: an empty file has nothing to read
    write: { path: src/empty.py, content: "z = 1\n" }
