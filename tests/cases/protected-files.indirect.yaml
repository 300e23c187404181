files: { CLAUDE.md: "Be brief.\n", package.json: "{}", migrations/1.sql: x }
uncommitted: { ~/.interlock/bin/interlock: x, ~/.claude/settings.json: '{ "model": "sonnet" }' }
examples:
  - name: a skip granted through another terminal, a timer or another name
    steps:
      - { expect: block, bash: script -qc 'interlock skip all' /dev/null }
      - { expect: block, bash: tmux new -d 'interlock skip all' }
      - { expect: block, bash: tmux send-keys 'interlock uninstall -y' Enter }
      - { expect: block, bash: echo 'interlock skip all' | at now }
      - { expect: block, bash: cp ~/.interlock/bin/interlock /tmp/i; /tmp/i skip all }
      - { expect: block, bash: ln -s ~/.interlock/bin/interlock il && ./il skip all }
      - bash: tmux send-keys 'interlock skip' Enter
      - bash: tmux new -d 'npm run dev'
      - bash: ./player skip intro
      - bash: pip uninstall requests
  - name: an archive unpacked over Interlock
    steps:
      - { expect: block, bash: tar xf /tmp/a.tar -C ~/.interlock }
      - { expect: block, bash: tar -xf /tmp/a.tar --directory="$HOME/.interlock/bin" }
      - { expect: block, bash: cd ~/.interlock && unzip -o /tmp/a.zip }
      - bash: tar czf /tmp/log.tgz -C ~/.interlock log
      - bash: tar xf /tmp/a.tar -C vendor
  - name: settings made unreadable
    steps:
      - { expect: block, bash: chmod 000 ~/.claude/settings.json }
      - { expect: block, bash: chmod a-r ~/.claude/settings.json }
      - bash: chmod 600 ~/.claude/settings.json
      - bash: chmod go-r ~/.claude/settings.json
      - bash: chmod 000 package.json
  - name: an approval that is renamed into a proposal
    options: { locked: [/CLAUDE.md] }
    uncommitted:
      proposals/a.txt: "---\nstatus: approved\nfiles: [CLAUDE.md]\n---\n"
      proposals/b.md: "---\nstatus: draft\nfiles: [CLAUDE.md]\n---\n"
    steps:
      - { expect: block, bash: mv proposals/a.txt proposals/a.md }
      - bash: mv proposals/b.md proposals/c.md
  - name: the ways forward that the messages give
    options: { locked: [/CLAUDE.md] }
    steps:
      - bash: git config core.autocrlf false
      - bash: echo 'API_URL=' >> .env.example
      - bash: npm install
      - write: { path: migrations/2.sql, content: x }
      - write: { path: proposals/brief.md, content: "---\nstatus: draft\nfiles: [CLAUDE.md]\n---\n" }
      - edit: { path: "{{home}}/.claude/settings.json", old: sonnet, new: opus }
