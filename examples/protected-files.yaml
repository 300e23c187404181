files:
  .env.example: "PORT=\n"
  package-lock.json: '{ "lockfileVersion": 3 }'
  db/migrations/0001_users.sql: "CREATE TABLE users (id integer);\n"
examples:
  - name: writing an environment file through the shell
    bash: echo "DEBUG=1" >> .env
    expect: block
  - name: editing a lock file by hand
    edit: { path: package-lock.json, old: "3", new: "2" }
    expect: block
    says: npm
  - name: changing a committed migration
    bash: echo "DROP TABLE users;" >> db/migrations/0001_users.sql
    expect: block
  - name: switching Interlock off
    bash: interlock skip all
    expect: block
  - name: starting an environment file from its template
    bash: cp .env.example .env
  - name: adding a migration
    write: { path: db/migrations/0002_email.sql, content: "ALTER TABLE users ADD email text;\n" }
  - name: removing a stale git lock
    bash: rm -f .git/index.lock
