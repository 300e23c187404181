env: { DEVSWARM_REPO_ID: shop }
options: { inbox_paths: [~/inbox/messages.ndjson, ~/store] }
examples:
  - {
      name: "hivecontrol --json workspace --interval 3 monitor",
      bash: "hivecontrol --json workspace --interval 3 monitor",
      expect: block,
    }
  - {
      name: "hivecontrol 'workspace' \"monitor\"",
      bash: "hivecontrol 'workspace' \"monitor\"",
      expect: block,
    }
  - {
      name: "timeout 5 /opt/bin/hivecontrol workspace monitor",
      bash: "timeout 5 /opt/bin/hivecontrol workspace monitor",
      expect: block,
    }
  - {
      name: "bash -c 'hivecontrol workspace monitor'",
      bash: "bash -c 'hivecontrol workspace monitor'",
      expect: block,
    }
  - { name: "cat ~/inbox/messages.ndjson", bash: "cat ~/inbox/messages.ndjson", expect: block }
  - {
      name: "cd ~/inbox && head -n 3 messages.ndjson",
      bash: "cd ~/inbox && head -n 3 messages.ndjson",
      expect: block,
    }
  - { name: "cat < $HOME/inbox/messages.ndjson", bash: "cat < $HOME/inbox/messages.ndjson", expect: block }
  - { name: "strings ~/store/main.db", bash: "strings ~/store/main.db", expect: block }
  - {
      name: "grep -A 2 urgent ~/inbox/messages.ndjson",
      bash: "grep -A 2 urgent ~/inbox/messages.ndjson",
      expect: block,
    }
  - {
      name: "sed -n -e 1p ~/inbox/messages.ndjson",
      bash: "sed -n -e 1p ~/inbox/messages.ndjson",
      expect: block,
    }
  - {
      name: "awk -F , '{print $1}' ~/inbox/messages.ndjson",
      bash: "awk -F , '{print $1}' ~/inbox/messages.ndjson",
      expect: block,
    }
  - { name: "hivecontrol workspace monitor --help", bash: "hivecontrol workspace monitor --help" }
  - { name: "hivecontrol workspace read-messages", bash: "hivecontrol workspace read-messages" }
  - {
      name: "hivecontrol workspace message-parent monitor",
      bash: "hivecontrol workspace message-parent monitor",
    }
  - {
      name: "hivecontrol workspace --json create monitor",
      bash: "hivecontrol workspace --json create monitor",
    }
  - { name: "echo hivecontrol workspace monitor", bash: "echo hivecontrol workspace monitor" }
  - { name: "grep ~/inbox/messages.ndjson notes.md", bash: "grep ~/inbox/messages.ndjson notes.md" }
  - { name: "ls -l ~/store", bash: "ls -l ~/store" }
  - { name: "cat ~/store-old/main.db", bash: "cat ~/store-old/main.db" }
  - { name: outside DevSwarm, env: { DEVSWARM_REPO_ID: "" }, bash: hivecontrol workspace monitor }
  - { name: forced off, options: { devswarm: "off" }, bash: hivecontrol workspace monitor }
  - name: forced on
    env: { DEVSWARM_REPO_ID: "" }
    options: { devswarm: "on" }
    bash: hivecontrol workspace monitor
    expect: block
  - name: a subagent, and no input echoed
    subagent: general-purpose
    bash: hivecontrol workspace monitor --tag zebra
    expect: block
    says: [subagent would drain, message-count]
    never_says: zebra
  - name: draining with a reader configured
    options: { inbox_command: inbox next }
    bash: hivecontrol workspace read-messages
    expect: block
  - name: a descriptor with an inbox
    options: { descriptors: [~/workspaces] }
    uncommitted: { ~/workspaces/a.json: '{"inboxPath": "~/mail.ndjson"}', ~/workspaces/b.json: "{" }
    steps:
      - { bash: hivecontrol workspace read-messages, expect: block }
      - { bash: cat ~/mail.ndjson, expect: block }
  - name: a descriptor without one
    options: { descriptors: [~/workspaces] }
    uncommitted: { ~/workspaces/a.json: '{"id": "a"}' }
    bash: hivecontrol workspace read-messages
  - name: another transport
    options: { send_command: mesh send }
    bash: hivecontrol workspace message-child feature hello
    expect: block
    says: mesh send
