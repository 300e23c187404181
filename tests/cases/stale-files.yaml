files: { a.py: x, b.ipynb: "{}" }
examples:
  - name: a larger model holds more
    write: &part { path: "part{{n}}.py", content: x }
    after: ok
    fields: { model: claude-opus-5-6 }
    times: 7
    expect: advice
    leaves: { ~/.interlock: '"threshold":7,"model":"claude-opus-5-6"' }
  - name: the model from the transcript
    transcript: [{ say: Writing., model: claude-fable-5 }]
    write: *part
    after: ok
    fields: { model: null }
    times: 10
    expect: advice
  - name: a subagent has a set of its own, and the low threshold
    steps:
      - { write: { path: "main{{n}}.py", content: x }, after: ok, times: 4 }
      - write: *part
        after: ok
        subagent: general-purpose
        fields: { model: claude-fable-5 }
        times: 5
        expect: advice
        never_says: main1.py
  - name: quiet until the set is below the threshold again
    options: &two { threshold: 2, thresholds: {} }
    steps:
      - { write: *part, after: ok, times: 2, expect: advice }
      - { write: *part, after: ok, times: 3 }
      - { read: "part{{n}}.py", after: x, times: 2 }
      - { write: { path: part3.py, content: y }, after: ok }
      - { write: { path: part1.py, content: y }, after: ok, expect: advice, says: "part3.py: 2 writes" }
  - name: a deleted file no longer counts
    options: *two
    steps:
      - { write: { path: gone.py, content: x }, after: ok }
      - { disk: { gone.py: null }, write: *part, after: ok }
  - name: every editing tool counts, and cat clears nothing
    options: *two
    steps:
      - tool: {
          name: MultiEdit,
          input: { file_path: "{{root}}/a.py", edits: [{ old_string: x, new_string: y }] },
        }
        after: ok
      - { bash: cat a.py, after: y }
      - tool: { name: NotebookEdit, input: { notebook_path: "{{root}}/b.ipynb", new_source: y } }
        after: ok
        expect: advice
  - name: an issue database without its program
    options: *two
    uncommitted: { .ait/ait.db: "" }
    write: *part
    after: ok
    times: 2
    expect: advice
    never_says: Issues
  - name: a long list says how much of it is left out
    options: { threshold: 17, thresholds: {} }
    write: *part
    after: ok
    times: 17
    expect: advice
    says: ["part1.py: written", and 2 more]
