options: { max_spawns: 3, min_memory_percent: 0 }
examples:
  - name: one spawn too many
    tool: { name: Agent, input: { model: haiku, prompt: "Check package {{n}}." } }
    times: 4
    expect: block
    says: [3 subagents started, A slot frees in]
  - name: as many as the limit
    tool: { name: Agent, input: { model: haiku, prompt: "Check package {{n}}." } }
    times: 3
