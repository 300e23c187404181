files:
  src/cart.py: "total = 1\n"
  legacy/old.py: "total = 0\n"
uncommitted:
  src/refunds.py: "refund = 1\n"
  node_modules/pad/index.js: "pad\n"
examples:
  - name: deleting a folder in home
    bash: sudo rm -r -f ~/Documents
    expect: ask
    says: outside the project
  - name: deleting a folder that holds uncommitted work
    bash: rm -rf src
    expect: ask
    says: src/refunds.py
  - name: a variable that may be unset
    bash: rm -rf "$BUILD_DIR/"*
    expect: block
  - name: dropping a database on a server
    bash: psql -h db.example.com -c "DROP DATABASE orders"
    expect: ask
  - name: deleting dependencies, and a folder that git can bring back
    bash: rm -rf node_modules legacy
  - name: dropping a local test database
    bash: dropdb shop_test
  - name: searching for the words
    bash: grep -rn "rm -rf /" docs
