examples:
  - name: the full text once, then a line with what is open
    steps:
      - { prompt: Fix the importer., expect: advice, says: P0 }
      - transcript:
          - {
              tool: TodoWrite,
              input: { todos: [{ content: Fix the importer, status: in_progress }] },
              output: ok,
            }
        prompt: Update the docs too.
        expect: advice
        says: [1 task open, Fix the importer]
        never_says: P0
  - name: a notification is not a request
    prompt: "<task-notification>\n<status>completed</status>\n</task-notification>"
