files: {
  .env.example: x,
  package-lock.json: "{}",
  migrations/1.sql: x,
  src/a.py: x,
  src/migrations/runner.test.ts: x,
}
uncommitted: { .env: x, config/a: x }
examples:
  - name: assorted routes to a protected file
    steps:
      - { expect: ask, bash: perl -pi -e 's/a/b/' .env }
      - { expect: ask, bash: install -m600 /tmp/x .env }
      - { expect: ask, bash: ln -sf /tmp/x .env }
      - { expect: ask, bash: truncate -s0 .env }
      - { expect: ask, bash: curl -o .env https://example.com }
      - { expect: ask, bash: cp /tmp/x/.env . }
      - { expect: note, bash: cp -r /tmp/hooks/. .git/hooks/ }
      - { expect: ask, bash: find . -name '.env*' -delete }
      - bash: git rm package-lock.json && pnpm install
      - { expect: block, bash: cd .git && echo x > config }
      - { expect: ask, bash: git rm -r migrations }
      - { expect: block, bash: rm ~/.interlock/* }
      - { expect: block, bash: rm -rf ~/.interlock/state }
      - { expect: block, bash: cd ~/.interlock && echo x > skips.json }
      - { expect: block, bash: ln -s ~/.interlock x && echo y > x/skips.json }
      - { expect: block, bash: npx interlock uninstall }
      - { expect: block, bash: sh -c 'interlock skip secrets' }
      - { expect: block, bash: interlock skip --minutes 5 all }
      - { expect: block, bash: 'claude --settings ''{"disableAllHooks":true}'' -p hi' }
      - bash: touch .env.example
      - bash: git rm --cached .env
      - bash: git checkout -- .env.example
      - bash: find .git -name '*.lock' -delete
      - bash: find . -name '*.pyc' -delete
      - bash: python -m venv .env2
      - bash: cp -r . /tmp/copy
      - bash: cp -r .git /tmp/g
      - bash: rsync -a ./ /tmp/copy/
      - bash: tar czf /tmp/a.tgz .env
      - bash: docker run --env-file .env x
      - bash: sed 's/=.*/=/' .env > .env.example
      - bash: sed -n 1p package-lock.json
      - bash: npx prettier --write src
      - bash: git worktree add ../w && cp .env ../w/
        expect: log
      - bash: interlock skip --list
      - bash: echo x > src/migrations/runner.test.ts
      - bash: chmod 600 .env
      - bash: chmod -R u+w .
