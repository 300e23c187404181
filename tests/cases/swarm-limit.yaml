options: { max_spawns: 2, min_memory_percent: 0 }
examples:
  - name: a spawn that another guard refused is not counted
    config: { guards: { agent-sizing: "on" } }
    steps:
      - { tool: { name: Agent, input: { prompt: No model. } }, times: 3 }
      - { tool: &spawn { name: Task, input: { model: haiku, prompt: Go. } }, times: 3, expect: block }
  - name: its own refusals are not counted
    steps:
      - { tool: *spawn, times: 3, expect: block }
      - { tool: *spawn, expect: block, says: 2 subagents started, never_says: [at most 0, at most -] }
  - name: all sessions share the count
    steps:
      - { tool: *spawn, times: 2 }
      - { tool: *spawn, fields: { session_id: another }, expect: block }
  - name: a refusal is logged
    tool: { name: Agent, input: { model: haiku, prompt: Go., subagent_type: scout } }
    times: 3
    expect: block
    leaves: { ~/.interlock: '"count":2,"tool":"Agent","agent_type":"scout"' }
  - name: a spawn that was only warned about still counts
    options: { mode: warn }
    steps:
      - { tool: *spawn, times: 3, expect: advice }
      - { tool: *spawn, expect: advice, says: 3 subagents started }
  - { name: slots free as the window passes, options: { window_seconds: 0 }, tool: *spawn, times: 4 }
