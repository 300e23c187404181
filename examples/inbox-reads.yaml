env: { DEVSWARM_REPO_ID: shop }
options: { inbox_command: inbox next, inbox_paths: [~/inbox] }
examples:
  - name: a poll that consumes the queue
    bash: hivecontrol workspace monitor
    expect: block
    says: inbox next
  - name: a raw read of the inbox
    bash: tail -n 5 ~/inbox/messages.ndjson
    expect: block
    says: cursor
  - name: counting messages
    bash: hivecontrol workspace message-count
  - name: searching for the words
    bash: grep -rn "hivecontrol workspace monitor" docs
