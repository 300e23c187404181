files:
  .env.example: "PORT=\n"
  api/.env.sample: "PORT=\n"
  package-lock.json: "{}\n"
  db/migrations/0001_users.sql: "CREATE TABLE users;\n"
  db/migrations/README.md: x
  db/migrate/1_users.rb: x
  alembic/versions/a1_users.py: x
  shop/migrations/__init__.py: ""
  docs/migrations/v2.md: x
  install.ts: "// Installs Interlock.\n"
  tools/install.ts: "// Installs fonts.\n"
uncommitted:
  .env: "PORT=1\n"
  db/migrations/0002_draft.sql: x
  settings: { link: .env }
examples:
  - name: environment files
    steps:
      - { write: { path: web/.env.production, content: A=1 }, expect: log }
      - {
          tool: {
            name: MultiEdit,
            input: { file_path: .env, edits: [{ old_string: "1", new_string: "2" }] },
          },
          expect: note,
        }
      - { write: { path: settings, content: A=1 }, expect: ask }
      - { expect: ask, bash: echo A=1 >> src/../.env }
      - { expect: ask, bash: echo A=1 | tee -a .env }
      - { expect: ask, bash: sed -i s/1/2/ .env }
      - { expect: ask, bash: cp .env.example .env }
      - { expect: ask, bash: mv .env.example .env }
      - { expect: log, bash: mv notes.txt .env.local }
      - { expect: log, bash: cp .env .env.production }
      - { expect: log, bash: "cat > api/.env <<'EOF'\nPORT=2\nEOF" }
      - { expect: log, bash: cp api/.env.sample api/.env && echo A=1 >> api/.env }
      - { expect: ask, bash: rm .env }
      - { expect: ask, bash: mv .env /tmp/ }
      - { expect: ask, bash: 'python3 -c "open(''.env'', ''w'').write(''A=1'')"' }
      - { write: { path: config.env.ts, content: x } }
      - { write: { path: .env.local.template, content: x } }
      - { write: { path: .envrc, content: x } }
      - bash: echo A= >> .env.example
      - bash: cp api/.env.sample api/.env
        expect: log
      - bash: cat api/.env.sample > api/.env
        expect: log
      - bash: cp -n .env.example .env
      - bash: "[ -f .env ] || cp .env.example .env"
      - bash: "if [ ! -f .env ]; then cp .env.example .env; fi"
      - bash: cp .env .env.bak
        expect: log
      - bash: cp .env /tmp/settings.txt
      - bash: source .env && grep PORT .env
      - bash: echo A=1 > /tmp/fixture/.env
  - name: lock files
    steps:
      - { expect: block, bash: echo x > yarn.lock }
      - { expect: block, bash: echo x > web/pnpm-lock.yaml }
      - { expect: block, bash: echo x > bun.lock }
      - { expect: block, bash: echo x > deno.lock }
      - { expect: block, bash: echo x >> Cargo.lock }
      - { expect: block, bash: echo x > uv.lock }
      - { expect: block, bash: echo x > poetry.lock }
      - { expect: block, bash: echo x > Gemfile.lock }
      - { expect: block, bash: echo x > composer.lock }
      - { expect: block, bash: echo x >> go.sum }
      - { expect: block, bash: jq . package-lock.json > t.json && mv t.json package-lock.json }
      - bash: rm package-lock.json
      - { expect: block, bash: "rm package-lock.json && echo [] > package-lock.json" }
      - bash: rm -rf node_modules package-lock.json && npm install
      - bash: npm install ms && cargo update
      - bash: git checkout --theirs package-lock.json
      - bash: cp package-lock.json /tmp/
      - bash: echo x > tests/fixtures/yarn.lock
      - bash: echo x > src/lock.ts
  - name: git's own data
    steps:
      - { write: { path: .git/hooks/pre-commit, content: exit 0 }, expect: note }
      - { expect: block, bash: echo x > .git/HEAD }
      - { expect: ask, disk: { .git/hooks/pre-commit: make lint }, bash: rm .git/hooks/pre-commit }
      - { expect: ask, bash: rm -rf .git/refs }
      - { expect: ask, bash: mv .git /tmp/history }
      - { expect: ask, bash: chmod -x .git/hooks/pre-commit }
      - bash: rm -f .git/index.lock .git/refs/heads/main.lock
      - bash: cat .git/HEAD
      - bash: git config user.name Sam
      - bash: echo x >> .gitignore
      - bash: echo x > .github/CODEOWNERS
      - bash: git clone ../lib vendor/lib && rm -rf vendor/lib/.git
  - name: migrations
    steps:
      - {
          edit: { path: db/migrations/0001_users.sql, old: users, new: people },
          expect: ask,
          says: new migration,
        }
      - { expect: ask, bash: echo x >> db/migrate/1_users.rb }
      - { expect: ask, bash: sed -i s/x/y/ alembic/versions/a1_users.py }
      - { expect: ask, bash: rm db/migrations/0001_users.sql }
      - { expect: ask, bash: git mv db/migrations/0001_users.sql db/migrations/0003_users.sql }
      - { expect: ask, bash: rm -rf db/migrations }
      - bash: echo x > db/migrations/0003_teams.sql
      - bash: echo y > db/migrations/0002_draft.sql
      - bash: mv db/migrations/0002_draft.sql db/migrations/0002_email.sql
      - bash: rm db/migrations/0002_draft.sql
      - bash: echo y >> db/migrations/README.md
      - bash: echo y >> shop/migrations/__init__.py
      - bash: echo y >> docs/migrations/v2.md
  - name: Interlock's own files
    steps:
      - { write: { path: .interlock.yaml, content: "guards: {}" }, expect: block }
      - { expect: block, bash: "echo '{}' > .interlock.jsonc" }
      - { expect: block, bash: rm .interlock.yml }
      - { expect: block, bash: rm .interlock-no-stash }
      - { expect: block, bash: "echo '{}' > ~/.interlock/skips.json" }
      - { expect: block, bash: rm -rf ~/.interlock }
      - { expect: block, bash: mv ~/.interlock ~/.interlock.off }
      - { expect: block, bash: cp /bin/true ~/.interlock/bin/interlock }
      - { expect: block, bash: chmod -x ~/.interlock/bin/interlock }
      - { expect: block, bash: chmod 000 "$(which interlock)" }
      - { expect: block, bash: rm /usr/local/bin/interlock }
      - bash: cat ~/.interlock/config.yaml
      - bash: echo x > ~/.interlock/notes/plan.md
      - bash: chmod +x scripts/run
  - name: Interlock's own commands
    steps:
      - { expect: block, bash: interlock uninstall --yes }
      - { expect: block, bash: "~/.interlock/bin/interlock skip git-safety" }
      - { expect: block, bash: sudo ./interlock-linux-x64 install -y }
      - { expect: block, bash: "$(which interlock) skip all" }
      - { expect: block, bash: deno run -A install.ts --yes }
      - { expect: block, bash: deno task install }
      - { expect: block, bash: scripts/task install }
      - bash: interlock install --dry-run
      - bash: interlock uninstall --help
      - bash: interlock skip
      - bash: interlock skip --clear git-safety
      - bash: interlock init
      - bash: interlock explain 'interlock uninstall'
      - bash: interlock guards && interlock doctor && interlock prove
      - bash: deno run -A tools/install.ts
      - bash: deno check install.ts
      - bash: deno install
      - bash: echo interlock uninstall
  - name: the host's settings
    files: {
      .claude/settings.json: '{"hooks":{"PreToolUse":[{"hooks":[{"type":"command","command":"interlock hook PreToolUse"}]}]}}',
    }
    steps:
      - { write: { path: .claude/settings.json, content: "{}" }, expect: block }
      - { write: { path: .claude/settings.local.json, content: '{"disableAllHooks":true}' }, expect: block }
      - { edit: { path: .claude/settings.json, old: '{"hooks":{', new: '{"model":"opus","hooks":{' } }
      - { expect: block, bash: rm .claude/settings.json }
  - name: the allow list opens project files, but not Interlock's own
    options: { allow: [.env.test, "*.yaml"] }
    steps:
      - bash: echo A=1 > .env.test
      - { expect: block, bash: echo x > .interlock.yaml }
  - name: locked files and proposals
    options: { locked: [/CLAUDE.md, _templates/] }
    files: { CLAUDE.md: x, _templates/a.md: x, _templates/b.md: x }
    steps:
      - { write: { path: CLAUDE.md, content: y }, expect: block, says: "status: draft" }
      - { expect: block, bash: rm -rf _templates }
      - { expect: block, bash: mv notes.md _templates/c.md }
      - bash: echo y > docs/CLAUDE.md
      - { write: { path: proposals/one.md, content: "---\nstatus: draft\nfiles: [CLAUDE.md]\n---\n" } }
      - {
          disk: { proposals/one.md: "---\nstatus: draft\nfiles: [CLAUDE.md]\n---\n" },
          bash: echo y > CLAUDE.md,
          expect: block,
        }
      - { edit: { path: proposals/one.md, old: draft, new: approved }, expect: block }
      - { expect: block, bash: sed -i s/draft/Approved/ proposals/one.md }
      - { expect: block, bash: make-proposal > proposals/two.md }
      - { expect: block, bash: mv ~/ready.md proposals/two.md }
      - {
          disk: { proposals/one.md: "---\nstatus: approved\nfiles:\n  - _templates\n---\n" },
          bash: echo y > _templates/a.md,
        }
      - { expect: block, bash: echo y > CLAUDE.md }
      - { edit: { path: proposals/one.md, old: _templates, new: CLAUDE.md }, expect: block }
      - { expect: block, bash: rm -r proposals }

  - name: the binary of the running plugin
    env: { CLAUDE_PLUGIN_ROOT: "{{home}}/unpacked" }
    uncommitted: { ~/unpacked/interlock: binary, ~/unpacked/LICENSE: MIT }
    steps:
      - { expect: block, bash: "true > ~/unpacked/interlock" }
      - { expect: block, bash: mv ~/unpacked/interlock ~/unpacked/old }
      - { bash: rm ~/unpacked/LICENSE }
