examples:
  - name: a subagent with no model
    tool: { name: Agent, input: { subagent_type: general-purpose, prompt: Fix the typos in docs/. } }
    expect: block
    says: [names no model, haiku, sonnet]
  - name: a frontier model with no reason
    tool: { name: Agent, input: { model: opus, prompt: List the files that import lodash. } }
    expect: block
    says: opus-leaf-ok
  - name: a small model, by its full id
    tool: { name: Agent, input: { model: claude-haiku-4-5, prompt: Fix the typos in docs/. } }
  - name: a frontier model with a reason
    tool:
      name: Agent
      input: { model: opus, prompt: "Is this lock order safe?\nopus-leaf-ok: one judgement of a subtle race" }
    expect: excused
  - name: the built-in explorer
    tool: { name: Agent, input: { subagent_type: Explore, prompt: Find where orders are priced. } }
