files:
  app/sync.py: |
    def sync(client):
        try:
            client.push()
        except OSError as error:
            raise SyncFailed(client) from error
examples:
  - name: a script hides an error
    steps:
      - prompt: Fix the sync.
      - disk: &swallowed
          app/sync.py: |
            def sync(client):
                try:
                    client.push()
                except OSError:
                    pass
        stop: Done.
        expect: block
        says: [app/sync.py, swallowed-errors, do not revert]
  - name: a commit hides nothing
    steps:
      - prompt: Fix the sync.
      - disk: *swallowed
        git: [[commit, -am, Fix]]
        stop: Done.
        expect: block
  - name: work from before the turn
    uncommitted: *swallowed
    steps:
      - prompt: Add a note.
      - disk: { NOTES.md: "A note.\n" }
        stop: Done.
  - name: what a branch switch brought in
    steps:
      - disk: *swallowed
        git: [[switch, -c, other], [commit, -am, Other], [switch, main]]
        prompt: Look at the other branch.
      - git: [[switch, other]]
        stop: Done.
