examples:
  - name: an empty arm
    write:
      path: src/store.rs
      content: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            match write(path) {
                Ok(size) => count(size),
                Err(_) => {}
            }
        }
    expect: block
  - name: a unit arm
    write:
      path: src/store.rs
      content: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            match write(path) { Ok(size) => count(size), Err(_e) => () }
        }
    expect: block
  - name: an empty if let
    write:
      path: src/store.rs
      content: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            if let Err(_) = write(path) {}
        }
    expect: block
  - name: a question mark becomes ok()
    files:
      src/store.rs: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            file.sync_all()?;
        }
    edit:
      path: src/store.rs
      old: "?;"
      new: ".ok();"
    expect: block
  - name: context and a question mark become a discard
    files:
      src/store.rs: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            write(path).context("saving")?;
        }
    edit:
      path: src/store.rs
      old: "write(path).context(\"saving\")?"
      new: "let _ = write(path)"
    expect: block
  - name: a returned error becomes success
    files:
      src/store.rs: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            match write(path) {
                Ok(_) => Ok(()),
                Err(e) => Err(e),
            }
        }
    edit:
      path: src/store.rs
      old: "Err(e) => Err(e)"
      new: "Err(_) => Ok(())"
    expect: block
  - name: a discard that was never checked
    write:
      path: src/store.rs
      content: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            let _ = sender.send(1);
        }
    expect: pass
  - name: a discard that still propagates
    files:
      src/store.rs: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            write(path)?;
        }
    edit:
      path: src/store.rs
      old: "write(path)?"
      new: "let _ = write(path)?"
    expect: pass
  - name: a search that misses
    write:
      path: src/store.rs
      content: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            match ids.binary_search(&id) {
                Ok(at) => remove(at),
                Err(_) => {}
            }
        }
    expect: pass
  - name: a variant singled out
    write:
      path: src/store.rs
      content: |
        fn save<'a>(path: &'a Path) -> Result<()> {
            match write(path) {
                Err(Busy) => {}
                other => other?,
            }
        }
    expect: pass
  - name: a test module
    write:
      path: src/store.rs
      content: |
        #[cfg(test)]
        mod tests {
            fn check() {
                match run() { Ok(_) => panic!(), Err(_) => {} }
            }
        }
    expect: pass
