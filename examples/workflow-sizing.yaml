examples:
  - name: a call with no model
    tool:
      name: Workflow
      input:
        script: |
          await agent("Summarise the log");
    expect: block
    says: "line 1, no model"
  - name: a model that is a field of the result
    tool:
      name: Workflow
      input:
        script: |
          await agent("Name the car", { schema: { model: "haiku" } });
    expect: block
  - name: every call sized
    tool:
      name: Workflow
      input:
        script: |
          const small = { model: "haiku" };
          await agent("List files", small);
          await agent("Judge them", { model: "opus" });
    expect: pass
  - name: a call that gives its reason
    tool:
      name: Workflow
      input:
        script: |
          await agent("Judge it"); // workflow-model-ok: must match the session
    expect: excused
