files:
  .claude/agents/linter.md: "---\nname: linter\nmodel: haiku\n---\nLint.\n"
  .claude/agents/architect.md: "---\nname: architect\nmodel: opus\n---\nJudge.\n"
  .claude/agents/helper.md: "---\nname: helper\nmodel: inherit\n---\nHelp.\n"
  .claude/agents/plain.md: "---\nname: plain\n---\nmodel: haiku\n"
examples:
  - { name: the tool's other name, tool: { name: Task, input: { prompt: Go. } }, expect: block }
  - { name: a blank model, tool: { name: Agent, input: { prompt: Go., model: " " } }, expect: block }
  - { name: inherit, tool: { name: Agent, input: { prompt: Go., model: inherit } }, expect: block }
  - { name: another vendor, tool: { name: Agent, input: { prompt: Go., model: gpt-4o } }, expect: block }
  - { name: a longer word, tool: { name: Agent, input: { prompt: Go., model: sonnetish } }, expect: block }
  - {
      name: a model in the prompt only,
      tool: { name: Agent, input: { prompt: "model: haiku" } },
      expect: block,
    }
  - { name: case and spaces, tool: { name: Agent, input: { prompt: Go., model: " Sonnet " } } }
  - { name: a context suffix, tool: { name: Agent, input: { prompt: Go., model: "sonnet[1m]" } } }
  - name: a cloud provider's id
    tool: { name: Agent, input: { prompt: Go., model: "us.anthropic.claude-3-5-haiku-20241022-v1:0" } }
  - name: a frontier model by its full id
    tool: { name: Agent, input: { prompt: Go., model: claude-fable-5 } }
    expect: block
    says: fable-leaf-ok
  - name: either marker clears both tiers
    tool: { name: Agent, input: { prompt: "opus-leaf-ok: one design judgement", model: fable } }
    expect: excused
  - name: the next line is not the reason
    tool: { name: Agent, input: { prompt: "opus-leaf-ok:\nReview the whole design.", model: opus } }
    expect: block
    says: needs a real reason
  - name: a placeholder is not a reason
    tool: { name: Agent, input: { prompt: "opus-leaf-ok: <reason>", model: opus } }
    expect: block
  - name: a marker does not stand in for a model
    tool: { name: Agent, input: { prompt: "opus-leaf-ok: one design judgement" } }
    expect: block
  - { name: the planner, tool: { name: Agent, input: { prompt: Go., subagent_type: Plan } } }
  - name: an exempt type on a frontier model
    tool: { name: Agent, input: { prompt: Go., subagent_type: Explore, model: opus } }
    expect: block
  - { name: a model in the definition, tool: { name: Agent, input: { prompt: Go., subagent_type: linter } } }
  - name: a frontier model in the definition
    tool: { name: Agent, input: { prompt: Go., subagent_type: architect } }
  - name: a model in the user's own definition
    uncommitted: { ~/.claude/agents/mine.md: "---\nname: mine\nmodel: sonnet\n---\n" }
    tool: { name: Agent, input: { prompt: Go., subagent_type: mine } }
  - name: a definition in a settings folder that is given relative to the project
    env: { CLAUDE_CONFIG_DIR: profile }
    uncommitted: { profile/agents/mine.md: "---\nname: mine\nmodel: sonnet\n---\n" }
    tool: { name: Agent, input: { prompt: Go., subagent_type: mine } }
  - name: the call overrides the definition
    tool: { name: Agent, input: { prompt: Go., subagent_type: linter, model: opus } }
    expect: block
  - name: a definition that inherits
    tool: { name: Agent, input: { prompt: Go., subagent_type: helper } }
    expect: block
  - name: a model in the definition's body
    tool: { name: Agent, input: { prompt: Go., subagent_type: plain } }
    expect: block
  - name: no tier is frontier
    options: { frontier: [] }
    tool: { name: Agent, input: { prompt: Go., model: opus } }
  - name: an allowed spawn is logged
    tool: { name: Agent, input: { prompt: Go., subagent_type: scout, model: haiku, isolation: worktree } }
    leaves: { ~/.interlock: '"agent_type":"scout","model":"haiku","worktree":true' }
  - name: tiers of the user's own, in any case
    config: { tiers: [small, Big] }
    options: { frontier: [big] }
    steps:
      - { tool: { name: Agent, input: { prompt: Go., model: big } }, expect: block, never_says: Big for 2 }
      - tool: { name: Agent, input: { prompt: "opus-leaf-ok: one bounded judgement", model: big } }
        expect: excused
      - tool: { name: Agent, input: { prompt: Go., model: small } }
