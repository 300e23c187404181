examples:
  - name: a stock phrase is no reason
    write:
      path: a.py
      content: |
        try:
            save()
        except Exception:
            pass  # best effort, ignore errors
    expect: note
  - name: a reason in the handler
    write:
      path: a.ts
      content: |
        try {
          track(event);
        } catch {
          // analytics being down must not break checkout
        }
    expect: log
  - name: a reason above the statement
    write:
      path: a.py
      content: |
        # The banner is decoration, so a terminal that fails to draw it is fine.
        try:
            draw()
        except Exception:
            pass
    expect: log
  - name: a comment above that only says what the code does
    write:
      path: a.py
      content: |
        # Write the ledger back to its database table.
        try:
            save()
        except Exception:
            pass
    expect: block
  - name: a reason in Japanese
    write:
      path: a.py
      content: |
        try:
            beep()
        except Exception:
            pass  # 音が鳴らなくても処理は続ける
    expect: log
  - name: a reason in the linter's directive
    write:
      path: a.go
      content: |
        func F() {
          _ = os.WriteFile(p, b, 0o600) //nolint:errcheck // the cache is rebuilt at start
        }
    expect: log
  - name: a reason given to another rule
    write:
      path: a.go
      content: |
        func F() {
          _ = os.WriteFile(p, b, 0o644) //nolint:gosec // the index holds public data
        }
    expect: note
  - name: a catch-all round an existing call, whatever its comment
    files:
      a.js: |
        function total(id) {
          const rows = db.rows(id);
          return sum(rows);
        }
    edit:
      path: a.js
      old: "const rows = db.rows(id);"
      new: "let rows;\n  try {\n    rows = db.rows(id);\n  } catch {\n    rows = []; // the table is often locked at night\n  }"
    expect: block
    says: "used to report"
  - name: a fixed answer in new code
    files:
      a.js: |
        function total(id) {
          const rows = db.rows(id);
          return sum(rows);
        }
    edit:
      path: a.js
      old: "function total"
      new: "function names(id) {\n  try { return db.rows(id); } catch { return []; }\n}\nfunction total"
    expect: pass
  - name: a retry round an existing call
    files:
      a.py: |
        def get():
            return pull(url)
    edit:
      path: a.py
      old: "    return pull(url)"
      new: "    for _ in range(3):\n        try:\n            return pull(url)\n        except Exception:\n            pass\n    raise Unreachable(url)"
    expect: pass
  - name: a retry that ends in silence
    write:
      path: a.py
      content: |
        def put():
            for _ in range(3):
                try:
                    push(url)
                    return
                except Exception:
                    pass
    expect: block
  - name: a failure that is checked afterwards
    write:
      path: a.py
      content: |
        def f():
            row = None
            try:
                row = pull()
            except Exception:
                pass
            if row is None:
                raise Missing()
    expect: pass
  - name: clean-up on the way out
    write:
      path: A.java
      content: |
        class A {
          void f() {
            try { work(); } finally {
              try { Files.delete(copy); } catch (IOException e) {}
            }
          }
        }
    expect: pass
  - name: a save on the way out is no clean-up
    write:
      path: A.java
      content: |
        class A {
          void f() {
            try { work(); } finally {
              try { store.save(row); } catch (IOException e) {}
            }
          }
        }
    expect: block
  - name: a removal that is the job itself
    write:
      path: a.py
      content: |
        def forget(user):
            try:
                shutil.rmtree(user.folder)
            except OSError:
                pass
    expect: block
  - name: a probe in Go
    write:
      path: a.go
      content: |
        func Warm(dir string) error {
          if _, err := os.Stat(dir); err != nil {
            return nil
          }
          return load(dir)
        }
    expect: pass
  - name: a walk callback in Go
    write:
      path: a.go
      content: |
        func Size(dir string) error {
          return filepath.WalkDir(dir, func(p string, d fs.DirEntry, err error) error {
            if err != nil {
              return nil
            }
            return add(p)
          })
        }
    expect: pass
  - name: a Go function with no error to return
    write:
      path: a.go
      content: |
        func Names() []string {
          rows, err := query()
          if err != nil {
            return nil
          }
          return rows
        }
    expect: note
  - name: a parse that keeps its default
    write:
      path: a.ts
      content: |
        let shown = raw;
        try {
          shown = JSON.parse(raw);
        } catch {}
    expect: pass
  - name: "Kotlin: a result that nobody reads"
    write:
      path: A.kt
      content: |
        fun sync() {
            runCatching { store.save(row) }
        }
    expect: block
  - name: "Kotlin: an empty onFailure"
    write:
      path: A.kt
      content: |
        fun sync() {
            runCatching { store.save(row) }
                .onSuccess { done() }
                .onFailure { }
            next()
        }
    expect: block
  - name: "Kotlin: results that are read"
    write:
      path: A.kt
      content: |
        fun a() = runCatching { store.save(row) }
        fun b() {
            runCatching { store.save(row) }.onFailure { logger.warn(it) }
            val n = runCatching { count() }.getOrNull()
            return withContext(io) {
                runCatching { store.save(row) }
            }
        }
    expect: pass
  - name: "Kotlin: a default round an existing call"
    files:
      A.kt: |
        fun n(): Int {
            return store.count()
        }
    edit:
      path: A.kt
      old: "store.count()"
      new: "runCatching { store.count() }.getOrDefault(0)"
    expect: block
  - name: an empty list for every failure of an existing promise
    files:
      a.js: |
        async function all() {
          return await db.rows();
        }
    edit:
      path: a.js
      old: "db.rows()"
      new: "db.rows().catch(() => [])"
    expect: block
  - name: a catch-all round an existing read
    files:
      a.js: |
        function load(p) {
          return JSON.parse(readFileSync(p));
        }
    edit:
      path: a.js
      old: "return JSON.parse(readFileSync(p));"
      new: "try { return JSON.parse(readFileSync(p)); } catch { return null; }"
    expect: block
  - name: an error that was only ever taken as no value was not reported
    files:
      a.go: "package a\n\nfunc greet() {\n\tname, err := userName()\n\tif err != nil || name == \"\" {\n\t\treturn\n\t}\n\tshow(name)\n}\n"
    write:
      path: a.go
      content: "package a\n\nfunc greet() {\n\tname, _ := userName()\n\tshow(name)\n}\n"
  - name: an error that was logged together with an empty answer was reported
    files:
      a.go: "package a\n\nfunc greet() {\n\tname, err := userName()\n\tif err != nil || name == \"\" {\n\t\tlog.Print(err)\n\t\treturn\n\t}\n\tshow(name)\n}\n"
    write:
      path: a.go
      content: "package a\n\nfunc greet() {\n\tname, _ := userName()\n\tshow(name)\n}\n"
    expect: block
  - name: an error that only kept a value from being shown was not reported
    files:
      a.go: "package a\n\nfunc greet() {\n\tname, err := userName()\n\tif err == nil && name != \"\" {\n\t\tshow(name)\n\t}\n}\n"
    write:
      path: a.go
      content: "package a\n\nfunc greet() {\n\tname, _ := userName()\n\tshow(name)\n}\n"
