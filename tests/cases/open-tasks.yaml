examples:
  - name: tasks made one by one
    transcript:
      - &first { tool: TaskCreate, input: { subject: Parse }, output: "Task #1 created successfully: Parse" }
      - &second {
          tool: TaskCreate,
          input: { subject: Render },
          output: "Task #2 created successfully: Render",
        }
      - &finish { tool: TaskUpdate, input: { taskId: "1", status: completed }, output: Updated }
    stop: Stopping here.
    expect: block
    says: ["Ready now: #2", in parallel]
    never_says: Parse
  - name: a deleted task
    transcript: [*first, { tool: TaskUpdate, input: { taskId: "1", status: deleted }, output: Updated }]
    stop: Stopping here.
  - name: an update that failed
    transcript: [
      *first,
      { tool: TaskUpdate, input: { taskId: "1", status: completed }, output: No, error: true },
    ]
    stop: Stopping here.
    expect: block
  - name: a new list replaces the old
    transcript: [*first, { tool: TodoWrite, input: { todos: [] }, output: ok }]
    stop: Stopping here.
  - name: an open blocker
    transcript: [
      *first,
      *second,
      &wait { tool: TaskUpdate, input: { taskId: "2", addBlockedBy: ["1"] }, output: ok },
    ]
    stop: Stopping here.
    expect: block
    says: "Also open: #2"
  - name: a blocker named from the other side
    transcript: [*first, *second, { tool: TaskUpdate, input: { taskId: "1", addBlocks: ["2"] }, output: ok }]
    stop: Stopping here.
    expect: block
    says: "Also open: #2"
  - name: a finished blocker
    transcript: [*first, *second, *wait, *finish]
    stop: Stopping here.
    expect: block
    says: "Ready now: #2"
  - name: an unknown blocker, an owner and low priorities are not ready
    transcript:
      - *second
      - *wait
      - { tool: TaskCreate, input: { subject: "[P2] Tidy" }, output: "Task #3 created successfully" }
      - {
          tool: TaskCreate,
          input: { subject: Polish, metadata: { priority: low } },
          output: "Task #4 created",
        }
      - { tool: TaskCreate, input: { subject: Ship }, output: "Task #5 created successfully" }
      - { tool: TaskUpdate, input: { taskId: "5", owner: worker }, output: ok }
    stop: Stopping here.
    expect: block
    says: [4 tasks still open, Finish them]
    never_says: Ready
  - name: a task more than 512 KB back
    steps:
      - { transcript: [*first], bash: ls }
      - { transcript: [{ say: "{{random 60000}}" }], bash: ls, times: 10 }
      - { stop: Stopping here., expect: block }
  - name: once for each set, up to a limit, until the list is empty
    options: { max_blocks: 2 }
    steps:
      - { prompt: Go., transcript: [*first] }
      - { stop: Stopping here., expect: block }
      - { prompt: Go on. }
      - { stop: Stopping here. }
      - { prompt: Go on., transcript: [*second] }
      - { stop: Stopping here., expect: block }
      - { prompt: Go on., transcript: [*finish] }
      - { stop: Stopping here. }
      - { stop: Stopping here., transcript: [{ tool: TodoWrite, input: { todos: [] }, output: ok }] }
      - { prompt: Go on., transcript: [*first] }
      - { stop: Stopping here., expect: block }
  - { name: a retry, transcript: [*first], stop: Stopping here., fields: { stop_hook_active: true } }
  - { name: a question with choices, transcript: [*first], stop: "Which one?\n\n1. JSON\n2. YAML" }
  - name: a question that the agent answered itself
    transcript: [*first]
    stop: "Why did it fail?\n\nThe pattern `a? b` was wrong."
    expect: block
  - name: an agent at work
    transcript: [*first]
    stop: Waiting.
    fields: { background_tasks: [{ id: a1, type: subagent, status: running }] }
  - name: a recent subagent, where the host does not say
    steps:
      - { subagent: general-purpose, transcript: [{ say: Working. }], bash: ls }
      - { transcript: [*first], stop: Waiting., fields: { background_tasks: null } }
  - name: an active loop
    uncommitted: { .omc/state/ralph-state.json: '{"active": true}' }
    transcript: [*first]
    stop: Stopping here.
  - name: loops that are old, ended or another session's
    uncommitted:
      .omc/state/ralph-state.json: '{"active": true, "last_checked_at": "2020-01-01T00:00:00Z"}'
      .omc/state/team-state.json: '{"active": false}'
      .omc/state/autopilot-state.json: '{"active": true, "session_id": "another"}'
    transcript: [*first]
    stop: Stopping here.
    expect: block
