examples:
  - name: the rules at the start
    event: SessionStart
    expect: advice
    says: [path and line, text verify-first]
  - name: one line with a prompt
    prompt: Why does the zebra export fail?
    expect: advice
    says: "VERIFY-FIRST:"
    never_says: zebra
  - name: a notification gets no reminder
    prompt: "<task-notification>\n<status>completed</status>\n</task-notification>"
