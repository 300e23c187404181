env: { CLAUDE_CODE_ENTRYPOINT: cli }
examples:
  - name: compaction opens a new epoch
    steps:
      - &start { event: SessionStart, expect: advice }
      - { tool: &spawn { name: Agent, input: { model: haiku, prompt: Go. } }, expect: advice }
      - { event: SessionStart, fields: { source: compact }, expect: advice }
      - { tool: { name: Workflow, input: { name: saved } }, expect: advice, says: "[brief-" }
  - name: at level full
    options: { level: full }
    steps:
      - { event: SessionStart, expect: advice, says: [output budget, Explore], never_says: child workspace }
      - { tool: *spawn }
  - name: a subagent neither gets the brief nor uses it up
    steps: [*start, { tool: *spawn, subagent: general-purpose }, { tool: *spawn, expect: advice }]
  - name: one retry when the transcript lacks it
    options: { retry_minutes: 0 }
    steps: [*start, { tool: *spawn, expect: advice }, { tool: *spawn, expect: advice }, { tool: *spawn }]
  - name: a DevSwarm primary
    env: { DEVSWARM_REPO_ID: shop }
    steps: [*start, { tool: *spawn, expect: advice, says: child workspace }]
