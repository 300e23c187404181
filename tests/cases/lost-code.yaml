files:
  shop/tax.py: |
    def tax(net):
        rate = lookup(net.region)
        return net.amount * rate


    def gross(net):
        return net.amount + tax(net)
examples:
  - name: a constant under a TODO
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    # TODO: bring the rates back\n    return 0\n"
    expect: block
  - name: the body commented out
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    # rate = lookup(net.region)\n    return 0\n"
    expect: block
  - name: a return before the old code
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    return 0\n    rate = lookup(net.region)\n    return net.amount * rate\n"
    expect: block
  - name: a constant with no reason
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    return 0\n"
    expect: note
  - name: a constant with a reason
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    # Prices have included tax since the catalogue moved.\n    return 0\n"
    expect: log
  - name: a guard clause
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    if not net:\n        return 0\n    rate = lookup(net.region)\n    return net.amount * rate\n"
    expect: pass
  - name: a method that becomes abstract
    edit:
      path: shop/tax.py
      old: "def tax(net):\n    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "@abstractmethod\ndef tax(net):\n    raise NotImplementedError\n"
    expect: pass
  - name: a body that moves to another function
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    raise NotImplementedError\n\n\ndef regional_tax(net):\n    rate = lookup(net.region)\n    return net.amount * rate\n"
    expect: pass
  - name: a function deleted
    edit:
      path: shop/tax.py
      old: "def gross(net):\n    return net.amount + tax(net)\n"
      new: ""
    expect: pass
  - name: a body that moves to another file
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    raise NotImplementedError\n"
    uncommitted:
      shop/regional.py: "def tax(net):\n    rate = lookup(net.region)\n    return net.amount * rate\n"
    expect: pass
  - name: a remark where nothing is lost
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    # ... existing code below handles regions\n    rate = lookup(net.region)\n    return net.amount * rate\n"
    expect: pass
  - name: an elision inside a function
    edit:
      path: shop/tax.py
      old: "    rate = lookup(net.region)\n    return net.amount * rate\n"
      new: "    check(net)\n    # ... rest of the function remains the same\n"
    expect: block
  - name: a new function that says that it is missing
    write:
      path: shop/ship.py
      content: |
        def ship(order):
            raise NotImplementedError
    expect: pass
  - name: a new function that only has a TODO
    write:
      path: shop/ship.py
      content: |
        def ship(order):
            # TODO: call the carrier
            return True
    expect: note
  - name: a stub through sed
    bash: "sed -i 's/    rate = .*/    raise NotImplementedError/' shop/tax.py"
    expect: block
  - name: JavaScript
    files:
      a.ts: |
        export const sum = (rows: Row[]): number => {
          return rows.reduce(add, 0);
        };
    edit:
      path: a.ts
      old: "return rows.reduce(add, 0);"
      new: "throw new Error(\"Not implemented\");"
    expect: block
  - name: "JavaScript: an emptied body"
    files:
      a.js: |
        function save(row) {
          db.put(row);
        }
    edit:
      path: a.js
      old: "  db.put(row);\n"
      new: ""
    expect: note
  - name: Go
    files:
      a.go: |
        func (s *Store) Get(id int) (*Row, error) {
          return s.db.Find(id)
        }
    edit:
      path: a.go
      old: "return s.db.Find(id)"
      new: "_ = id // stubbed for now\n  return nil, nil"
    expect: block
  - name: "Go: a new method of another type"
    files:
      a.go: |
        func (s *Store) Close() error {
          return s.db.Close()
        }
    edit:
      path: a.go
      old: "func (s *Store)"
      new: "func (m *Memory) Close() error {\n  return nil\n}\n\nfunc (s *Store)"
    expect: pass
  - name: Rust
    files:
      a.rs: |
        fn size(path: &Path) -> Result<u64> {
            Ok(fs::metadata(path)?.len())
        }
    edit:
      path: a.rs
      old: "Ok(fs::metadata(path)?.len())"
      new: "todo!()"
    expect: block
  - name: "Rust: a constant"
    files:
      a.rs: |
        fn size(path: &Path) -> Result<u64> {
            Ok(fs::metadata(path)?.len())
        }
    edit:
      path: a.rs
      old: "Ok(fs::metadata(path)?.len())"
      new: "Ok(0) // FIXME"
    expect: block
  - name: Java
    files:
      A.java: |
        class A {
          List<Row> all() {
            return db.query(ALL);
          }
        }
    edit:
      path: A.java
      old: "return db.query(ALL);"
      new: "// temporarily off\n    return List.of();"
    expect: block
  - name: Kotlin
    files:
      A.kt: |
        fun all(): List<Row> {
            return db.query(ALL)
        }
    edit:
      path: A.kt
      old: "return db.query(ALL)"
      new: "TODO(\"later\")"
    expect: block
  - name: Ruby
    files:
      a.rb: |
        class A
          def total
            rows.sum(&:price)
          end
        end
    edit:
      path: a.rb
      old: "rows.sum(&:price)"
      new: "raise NotImplementedError"
    expect: block
  - name: "Ruby: a guard clause"
    files:
      a.rb: |
        class A
          def total
            rows.sum(&:price)
          end
        end
    edit:
      path: a.rb
      old: "rows.sum"
      new: "raise NotImplementedError unless rows\n    rows.sum"
    expect: pass
  - name: PHP
    files:
      a.php: |
        <?php
        function total($rows) {
            return array_sum($rows);
        }
    edit:
      path: a.php
      old: "return array_sum($rows);"
      new: "return 0; // placeholder"
    expect: block
  - name: C#
    files:
      A.cs: |
        class A
        {
            int Total()
            {
                return rows.Sum();
            }
        }
    edit:
      path: A.cs
      old: "return rows.Sum();"
      new: "throw new NotImplementedException();"
    expect: block
  - name: PowerShell
    files:
      a.ps1: |
        function Test-Disk {
            (Get-Volume).SizeRemaining -gt 1GB
        }
    edit:
      path: a.ps1
      old: "(Get-Volume).SizeRemaining -gt 1GB"
      new: "# TODO\n    return $true"
    expect: block
  - name: "Kotlin: a block becomes one expression"
    files:
      A.kt: |
        fun all(): List<Row> {
            return db.query(ALL)
        }
    edit:
      path: A.kt
      old: "{\n    return db.query(ALL)\n}"
      new: "= TODO()"
    expect: block
  - name: "C#: one expression"
    files:
      A.cs: |
        class A
        {
            int Total() => rows.Sum();
        }
    edit:
      path: A.cs
      old: "rows.Sum()"
      new: "throw new NotImplementedException()"
    expect: block
  - name: "JavaScript: one expression"
    files:
      a.js: "export const isAdmin = (user) => user.roles.includes(\"admin\");\n"
    edit:
      path: a.js
      old: "user.roles.includes(\"admin\");"
      new: "true; // for now"
    expect: block
