examples:
  - name: the full text again after compaction, but not after a resume
    steps:
      - &full { prompt: Go., expect: advice, says: Drop nothing }
      - { event: SessionStart, fields: { source: resume } }
      - &short { prompt: Go., expect: advice, never_says: Drop nothing }
      - { event: SessionStart, fields: { source: compact } }
      - *full
  - name: the full text again once the transcript has grown
    options: { resend_kb: 20 }
    steps: [*full, *short, { transcript: [{ say: "{{random 30000}}" }], bash: ls }, *full]
  - { name: the full text again after a time, options: { resend_hours: 0 }, steps: [*full, *full] }
  - name: ready tasks, the most urgent first and without those put off
    transcript: &tasks
      - tool: TodoWrite
        input:
          todos:
            - { content: Tidy, status: pending, priority: low }
            - { content: Document, status: pending }
            - { content: "P0: Restore", status: pending }
        output: ok
    prompt: Go.
    expect: advice
    says: [3 tasks open, "Ready to start: #3", Document]
    never_says: Tidy
  - name: no ready tasks while an agent is at work
    steps:
      - { subagent: general-purpose, transcript: [{ say: Working. }], bash: ls }
      - { transcript: *tasks, prompt: Go., expect: advice, says: 3 tasks open, never_says: Ready }
