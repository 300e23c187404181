env: { CLAUDE_CODE_ENTRYPOINT: cli }
examples:
  - name: the full brief comes with the first spawn only
    steps:
      - { event: SessionStart, expect: advice, says: You coordinate, never_says: output budget }
      - {
          tool: &spawn { name: Agent, input: { model: haiku, prompt: Go. } },
          expect: advice,
          says: output budget,
        }
      - { tool: *spawn }
  - name: no brief is pending
    tool: *spawn
