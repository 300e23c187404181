examples:
  - name: after compaction
    config: { guards: { agent-sizing: "on" } }
    event: SessionStart
    fields: { source: compact }
    expect: advice
    says: Name a model
    never_says: Excuses
  - { name: in full, options: { level: full }, event: SessionStart, expect: advice, says: Excuses }
  - name: a subagent gets no rules on delegating
    subagent: general-purpose
    event: SubagentStart
    expect: advice
    says: path and line
    never_says: [Hand noisy work, Name a model]
  - name: a guard that is off is not mentioned
    config: { guards: { agent-sizing: "off" } }
    event: SessionStart
    expect: advice
    never_says: Name a model
  - { name: reminders switched off, options: { each_prompt: false }, prompt: Go. }
