files:
  .env.example: "PORT=\n"
  package-lock.json: '{ "lockfileVersion": 3 }'
  db/migrations/0001_users.sql: "CREATE TABLE users (id integer);\n"
examples:
  - name: overwriting the user's environment file
    uncommitted: { .env: "PORT=3000\n" }
    bash: echo "DEBUG=1" > .env
    expect: ask
    says: .env.example
  - name: editing a lock file by hand
    edit: { path: package-lock.json, old: "3", new: "2" }
    expect: block
    says: npm
  - name: changing a migration that the main branch has
    bash: echo "DROP TABLE users;" >> db/migrations/0001_users.sql
    expect: ask
  - name: switching Interlock off
    bash: interlock skip all
    expect: block
  - name: starting an environment file from its template
    bash: cp .env.example .env
    expect: log
  - name: adding a migration
    write: { path: db/migrations/0002_email.sql, content: "ALTER TABLE users ADD email text;\n" }
  - name: removing a stale git lock
    bash: rm -f .git/index.lock
