examples:
  - name: an error parked in the blank identifier
    write:
      path: store/save.go
      content: |
        func Save() error {
          err := write()
          _ = err
        }
    expect: block
  - name: an empty check
    write:
      path: store/save.go
      content: |
        func Save() error {
          if writeErr != nil {
            // cannot happen
          }
        }
    expect: note
  - name: zero values and nil
    write:
      path: store/save.go
      content: |
        func Save() error {
          if err != nil {
            return "", nil
          }
        }
    expect: block
  - name: a discarded commit
    write:
      path: store/save.go
      content: |
        func Save() error {
          _ = tx.Commit()
        }
    expect: block
  - name: a checked call discarded
    files:
      store/save.go: |
        func Save() error {
          if err := sync(file); err != nil {
            return err
          }
        }
    edit:
      path: store/save.go
      old: "if err := sync(file); err != nil {\n    return err\n  }"
      new: "_ = sync(file)"
    expect: block
  - name: a returned error becomes a continue
    files:
      store/save.go: |
        func Save() error {
          if err := sync(file); err != nil {
            return err
          }
        }
    edit:
      path: store/save.go
      old: "return err"
      new: "continue"
    expect: block
  - name: an ignored second result may be no error
    write:
      path: store/save.go
      content: |
        func Port() int {
          port, _ := strconv.Atoi(text)
          return port
        }
    expect: pass
  - name: an ignored second result under strict
    options: { strict: true }
    write:
      path: store/save.go
      content: |
        func Save() error {
          port, _ := strconv.Atoi(text)
        }
    expect: block
  - name: a checked close that is now discarded
    files:
      store/save.go: |
        func Save() error {
          return file.Close()
        }
    edit:
      path: store/save.go
      old: "return file.Close()"
      new: "_ = file.Close()\n  return nil"
    expect: pass
  - name: a returned error discarded
    files:
      store/save.go: |
        func Save() error {
          return sync(file)
        }
    edit:
      path: store/save.go
      old: "return sync(file)"
      new: "_ = sync(file)\n  return nil"
    expect: block
  - name: a function that gained a second result
    files:
      store/key.go: |
        func Key() string {
          return fold(s)
        }
    edit:
      path: store/key.go
      old: "return fold(s)"
      new: "key, _ := fold(s)\n  return key"
    expect: pass
  - name: booleans that are ignored
    write:
      path: store/save.go
      content: |
        func Save() error {
          name, _ := value.(string)
          size, _ := sizes[name]
          for key, _ := range keys() {
          }
        }
    expect: pass
  - name: closing
    write:
      path: store/save.go
      content: |
        func Save() error {
          defer file.Close()
          _ = body.Close()
          defer func() { _ = tx.Rollback() }()
        }
    expect: pass
  - name: one kind singled out
    write:
      path: store/save.go
      content: |
        func Save() error {
          if errors.Is(err, fs.ErrNotExist) {
            return nil
          }
          if err != nil {
            return err
          }
        }
    expect: pass
  - name: a predicate
    write:
      path: store/save.go
      content: |
        func Save() error {
          if err != nil {
            return false
          }
        }
    expect: pass
  - name: a pointer that is not an error
    write:
      path: store/save.go
      content: |
        func Save() error {
          if cached != nil {
            return nil
          }
        }
    expect: pass
  - name: a marker
    write:
      path: store/save.go
      content: |
        func Save() error {
          if err != nil { // swallow-ok: the cache is optional
            return nil
          }
        }
    expect: excused
  - name: a bindata file
    write:
      path: assets/assets_bindata.go
      content: |
        func a() {
          _ = err
        }
    expect: pass
  - name: an ignored result under strict, however it is indented
    options: { strict: true }
    steps:
      - write: { path: store/open.go, content: "func f() {\n file, _ := os.Open(p)\n}\n" }
        expect: block
      - write: { path: store/open.go, content: "func f() {\n v, _ := find(p) // swallow-ok: a boolean\n}\n" }
        expect: excused
