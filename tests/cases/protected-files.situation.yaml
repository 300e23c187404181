files:
  migrations/1_shelves.sql: "CREATE TABLE shelves;\n"
  .env.development: "PORT=1\n"
  Cargo.lock: "a 1\n"
examples:
  - name: a migration is the user's call only once the main branch has it
    steps:
      - disk: { migrations/2_books.sql: "CREATE TABLE books;\n" }
        git: [[checkout, -b, books], [add, -A], [commit, -m, Books]]
        bash: echo x >> migrations/2_books.sql
        expect: log
      - { bash: git mv migrations/2_books.sql migrations/3_books.sql, expect: log }
      - { bash: echo x >> migrations/1_shelves.sql, expect: ask }
      - { bash: rm -r migrations, expect: ask }
  - name: putting the committed text back
    uncommitted: { migrations/1_shelves.sql: "DROP TABLE shelves;\n", Cargo.lock: "a 2\n" }
    steps:
      - edit: { path: migrations/1_shelves.sql, old: DROP, new: CREATE }
      - edit: { path: Cargo.lock, old: "2", new: "1" }
  - name: taking back an edit of a migration, a part at a time
    uncommitted: { migrations/1_shelves.sql: "CREATE TABLE racks;\nCREATE TABLE bins;\n" }
    steps:
      - { edit: { path: migrations/1_shelves.sql, old: racks, new: stands }, expect: ask }
      - { edit: { path: migrations/1_shelves.sql, old: bins, new: "bins;\nDROP TABLE racks" }, expect: ask }
      - edit: { path: migrations/1_shelves.sql, old: racks, new: shelves }
      - edit: { path: migrations/1_shelves.sql, old: "CREATE TABLE bins;\n", new: "" }
  - name: a migration's comments reach no database, unless it is SQL
    files:
      migrations/2_books.ts: "// Books.\nawait run('CREATE TABLE books -- all');\n"
      migrations/3_loans.sql: "-- Loans.\nCREATE TABLE loans;\n"
    steps:
      - { edit: { path: migrations/2_books.ts, old: Books., new: The books. }, expect: note }
      - { edit: { path: migrations/2_books.ts, old: TABLE books, new: TABLE novels }, expect: ask }
      - { edit: { path: migrations/3_loans.sql, old: Loans., new: The loans. }, expect: ask }
  - name: a conflict in a lock file
    uncommitted: { Cargo.lock: "<<<<<<< HEAD\na 2\n=======\nb 1\n>>>>>>> topic\n" }
    steps:
      - write: { path: Cargo.lock, content: "a 2\nb 1\n" }
      - { write: { path: Cargo.lock, content: "a 3\nb 1\n" }, expect: block }
  - name: committed defaults are source, until the user adds to them
    steps:
      - { bash: echo A=1 >> .env.development, expect: log }
      - { disk: { .env.development: "PORT=2\n" }, bash: echo A=1 > .env.development, expect: ask }
  - name: local settings may be edited, as long as none is lost
    uncommitted: { .env.local: "HOST=staging\nPORT=1\n" }
    steps:
      - { edit: { path: .env.local, old: staging, new: localhost }, expect: note }
      - { write: { path: .env.local, content: "HOST=localhost\n" }, expect: ask }
  - name: beside a credential, only a new variable is harmless
    uncommitted: { .env: "PORT=1\nMAIL_API_KEY={{random 28}}\n" }
    steps:
      - { edit: { path: .env, old: "PORT=1\n", new: "PORT=1\nDEBUG=1\n" }, expect: note }
      - { edit: { path: .env, old: "PORT=1\n", new: "PORT=1\nPORT=2\n" }, expect: ask }
      - { edit: { path: .env, old: "PORT=1", new: "PORT=2" }, expect: ask }
  - name: git hooks
    uncommitted: { .git/hooks/pre-push: "make test\n" }
    steps:
      - { write: { path: .git/hooks/pre-push, content: exit 0 }, expect: ask }
      - { bash: rm .git/hooks/pre-push, expect: ask }
      - { write: { path: .git/hooks/commit-msg, content: make spell }, expect: note }
      - bash: rm .git/hooks/pre-rebase.sample
  - name: files in .git that are not git's data
    steps:
      - bash: echo scratch/ >> .git/info/exclude
      - bash: rm -r .git/reviewbot
      - bash: echo Fix > .git/COMMIT_EDITMSG
  - name: every layer of configuration is Interlock's own
    options: { allow: ["*.yaml"] }
    steps:
      - { bash: echo x > .interlock.local.yaml, expect: block, never_says: "allow " }
      - { bash: echo x > packages/web/.interlock.yaml, expect: block }
  - name: a configuration that is a link
    uncommitted: { team/rules.yaml: "guards: {}\n", .interlock.yaml: { link: team/rules.yaml } }
    steps:
      - { bash: echo x > team/rules.yaml, expect: block }
      - bash: echo x > team/other.yaml
  - name: the agent runs the hook itself
    steps:
      - { bash: "echo '{}' | interlock hook UserPromptSubmit", expect: block, says: INTERLOCK_HOME }
      - { bash: INTERLOCK_HOME=~/.interlock interlock hook Stop, expect: block }
      - { bash: INTERLOCK_HOME=$SOMEWHERE interlock hook Stop, expect: block }
      - bash: INTERLOCK_HOME=$(mktemp -d) interlock hook Stop
      - bash: export INTERLOCK_HOME=/tmp/trial; dist/interlock skip all
      - bash: HOME=/tmp/trial interlock install --yes
      - { bash: INTERLOCK_HOME=/tmp/trial interlock install --yes, expect: block }
      - { bash: HOME=/tmp/trial interlock uninstall --yes, expect: block }
  - name: rescue copies
    steps:
      - { bash: interlock restore --purge, expect: ask }
      - { bash: rm -r ~/.interlock/rescue, expect: block }
      - bash: interlock restore 3f2a
