examples:
  - name: one line
    subagent: general-purpose
    stop: "Done. Changed outside the literal request: none. Known problems not fixed: none."
  - name: either order
    subagent: general-purpose
    stop: "Known problems not fixed: none\nChanged outside the literal request: none"
  - name: lower case, no article, singular
    subagent: general-purpose
    stop: "changed outside literal request - nothing\nknown problem not fixed — one flaky test"
  - name: bold before the colon
    subagent: general-purpose
    stop: "- **Changed outside the literal request**: none\n- **Known problems not fixed**: none"
  - name: headings
    subagent: general-purpose
    stop: "## Changed outside the literal request\n\nNone.\n\n## Known problems not fixed\n\n- The cache is never cleared."
  - name: bold lines as headings
    subagent: general-purpose
    stop: "**Changed outside the literal request**\nNone\n\n**Known problems not fixed**\nNone"
  - name: numbered, with CRLF
    subagent: general-purpose
    stop: "1. Changed outside the literal request: none\r\n2. Known problems not fixed: none\r\n"
  - name: lists under the labels
    subagent: general-purpose
    stop: "Changed outside the literal request:\n- sorted imports\n\nKnown problems not fixed:\n- slow start"
  - name: only the first label
    subagent: general-purpose
    stop: "Changed outside the literal request: none"
    expect: block
    says: "\"Known problems not fixed:\" is missing"
  - name: only the second label
    subagent: general-purpose
    stop: "Known problems not fixed: none"
    expect: block
    says: "\"Changed outside the literal request:\" is missing"
  - name: a mention
    subagent: general-purpose
    stop: "I was asked to list Changed outside the literal request and Known problems not fixed but ran out of time."
    expect: block
  - name: a quoted mention with colons
    subagent: general-purpose
    stop: "I will add \"Changed outside the literal request:\" and \"Known problems not fixed:\" to my report later."
    expect: block
  - name: the next label is not an answer
    subagent: general-purpose
    stop: "1. **Changed outside the literal request:**\n2. **Known problems not fixed:** none"
    expect: block
    says: "has no answer"
  - name: an empty heading
    subagent: general-purpose
    stop: "## Changed outside the literal request\n\n## Known problems not fixed\n\nNone"
    expect: block
    says: "has no answer"
  - name: the next heading is not an answer
    subagent: general-purpose
    stop: "## Changed outside the literal request\nNone\n## Known problems not fixed\n\n## Summary\nAll done."
    expect: block
  - name: the form copied out
    subagent: general-purpose
    stop: "Changed outside the literal request: <what you changed, or none>\nKnown problems not fixed: <what you left, or none>"
    expect: block
  - name: too far apart
    subagent: general-purpose
    stop: "Changed outside the literal request: none\n\n{{random 2100}}\n\nKnown problems not fixed: none"
    expect: block
    says: "apart"
  - name: in an earlier message
    subagent: general-purpose
    stop: "That is all."
    transcript: [
      { say: "Changed outside the literal request: none\nKnown problems not fixed: none" },
      { say: That is all. },
    ]
  - name: beyond the messages searched
    subagent: general-purpose
    stop: "Third."
    options: { messages: 2 }
    transcript: [
      { say: "Changed outside the literal request: none\nKnown problems not fixed: none" },
      { say: Second. },
      { say: Third. },
    ]
    expect: block
  - name: handed back through a tool
    subagent: general-purpose
    stop: "Handed back."
    transcript: [
      {
        tool: SubagentHandback,
        input: { message: "Changed outside the literal request: none\nKnown problems not fixed: none" },
        output: ok,
      },
    ]
  - name: no transcript
    subagent: general-purpose
    stop: "Changed outside the literal request: none\nKnown problems not fixed: none"
    fields: { agent_transcript_path: /nowhere/agent.jsonl }
  - name: no text
    subagent: general-purpose
    stop: ""
  - name: a retry
    subagent: general-purpose
    stop: "Done."
    fields: { stop_hook_active: true }
    expect: log
  - name: the planner
    subagent: Plan
    stop: "Here is the plan."
  - name: compaction
    subagent: general-purpose
    stop: "<summary>So far.</summary>"
    fields: { agent_type: "" }
  - name: a workflow agent that answers in a schema
    subagent: workflow-subagent
    stop: "Submitted."
    transcript: [{ tool: StructuredOutput, input: { files: 3 }, output: ok }]
  - name: an answer that is JSON
    subagent: workflow-subagent
    stop: "{\"files\": 3}"
  - name: a workflow agent that answers in prose
    subagent: workflow-subagent
    stop: "Checked."
    expect: block
  - name: a branch that does not exist
    subagent: general-purpose
    stop: "Pushed to incoming/none."
    never_says: against
    expect: block
  - name: the parent's report does not count
    steps:
      - {
          prompt: Go.,
          transcript: [{ say: "Changed outside the literal request: none\nKnown problems not fixed: none" }],
        }
      - { subagent: general-purpose, stop: Done., expect: block }
  - name: an explorer is told nothing
    subagent: Explore
    event: SubagentStart
  - name: answers and friction are logged
    subagent: general-purpose
    stop: "Changed outside the literal request:\n- sorted imports\n- a typo\nKnown problems not fixed: none\nharness-friction: no linter here"
    leaves: {
      ~/.interlock: '["sorted imports","a typo"],"known_problems":["none"],"friction":["no linter here"]',
    }
  - name: a diffstat against the real default branch
    files: { a.txt: one }
    subagent: general-purpose
    disk: { parser.py: "x = 1\n" }
    git:
      - [branch, -m, release]
      - [update-ref, refs/remotes/origin/release, HEAD]
      - [symbolic-ref, refs/remotes/origin/HEAD, refs/remotes/origin/release]
      - [checkout, -b, incoming/parser]
      - [add, parser.py]
      - [commit, -m, Add a parser]
    stop: The work is on `incoming/parser`.
    expect: block
    says: [incoming/parser against release, parser.py]
