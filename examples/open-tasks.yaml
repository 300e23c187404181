examples:
  - name: stopping with a task not begun
    transcript: &open
      - tool: TodoWrite
        input:
          todos:
            - { content: Fix the importer, status: completed }
            - { content: Update the docs, status: pending }
        output: ok
    stop: The importer is fixed.
    expect: block
    says: Update the docs
    never_says: Fix the importer
  - name: ending on a question
    transcript: *open
    stop: The importer is fixed. Should the docs cover the old format too?
  - name: every task is done
    transcript:
      - { tool: TodoWrite, input: { todos: [{ content: Fix the importer, status: completed }] }, output: ok }
    stop: The importer is fixed.
