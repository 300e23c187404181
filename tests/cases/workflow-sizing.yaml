examples:
  - name: an unknown tier
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { model: "gpt" });
    expect: block
    says: "unknown tier \"gpt\""
  - name: a model from the arguments
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { model: args.model });
    expect: block
    says: "cannot be determined"
  - name: a template with a hole
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { model: `${size}-haiku` });
    expect: block
  - name: a variable that is assigned again
    tool:
      name: Workflow
      input:
        script: |
          let model = "haiku";
          model = pick();
          agent("a", { model });
    expect: block
  - name: a parameter that hides a constant
    tool:
      name: Workflow
      input:
        script: |
          const model = "haiku";
          sizes.map((model) => { agent("a", { model }); });
    expect: block
  - name: a spread that may replace the model
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { model: "haiku", ...args });
    expect: block
  - name: a constant with no model
    tool:
      name: Workflow
      input:
        script: |
          const options = { label: "a" };
          agent("a", options);
    expect: block
    says: "no model"
  - name: a constant that refers to itself
    tool:
      name: Workflow
      input:
        script: |
          const a = { ...a };
          agent("a", a);
    expect: block
  - name: one bad branch
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { model: big ? "huge" : "haiku" });
    expect: block
  - name: inside a placeholder
    tool:
      name: Workflow
      input:
        script: |
          log(`Result: ${await agent("a")}`);
    expect: block
  - name: after a regex that holds a quote
    tool:
      name: Workflow
      input:
        script: |
          const text = raw.replace(/"/g, ""); agent(text);
    expect: block
  - name: a model in the prompt
    tool:
      name: Workflow
      input:
        script: |
          agent("use { model: 'haiku' }");
    expect: block
  - name: a marker in a string
    tool:
      name: Workflow
      input:
        script: |
          agent("// workflow-model-ok: not a comment");
    expect: block
  - name: a marker with no reason
    tool:
      name: Workflow
      input:
        script: |
          agent("a"); // workflow-model-ok:
    expect: block
    says: "needs a real reason"
  - name: the list is cut and the total given
    options: { max_listed: 2 }
    tool:
      name: Workflow
      input:
        script: |
          agent("a");
          agent("b");
          agent("c");
    expect: block
    says: ["3 agent calls", "and 1 more"]
  - name: a script file at a relative path
    files:
      flows/run.js: |
        agent("a");
    tool:
      name: Workflow
      input:
        scriptPath: "flows/run.js"
    expect: block
  - name: a quoted key
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { "model": 'fable' });
    expect: pass
  - name: a spread constant
    tool:
      name: Workflow
      input:
        script: |
          const base = { model: "sonnet" }
          agent("a", { ...base, label: "a" })
    expect: pass
  - name: a model after an unknown spread
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { ...args, model: "haiku" });
    expect: pass
  - name: a shorthand constant
    tool:
      name: Workflow
      input:
        script: |
          const model = "haiku";
          agent("a", { model });
    expect: pass
  - name: a table of models
    tool:
      name: Workflow
      input:
        script: |
          const SIZES = Object.freeze({ scan: "haiku" });
          agent("a", { model: SIZES.scan });
    expect: pass
  - name: a choice between tiers
    tool:
      name: Workflow
      input:
        script: |
          agent("a", { model: files.length > 3 ? "sonnet" : "haiku" });
    expect: pass
  - name: commas in the prompt's placeholders
    tool:
      name: Workflow
      input:
        script: |
          agent(`${a, b} and ${list.join(", ")}`, { model: "haiku" });
    expect: pass
  - name: other things called agent
    tool:
      name: Workflow
      input:
        script: |
          team.agent("a");
          team
            .agent("b");
          subagent("c");
    expect: pass
  - name: a marker on a later line of the call
    tool:
      name: Workflow
      input:
        script: |
          agent("a", {
            model: args.model, // workflow-model-ok: the caller chooses
          });
    expect: excused
  - name: a saved workflow
    tool:
      name: Workflow
      input:
        name: "review"
    expect: pass
  - name: a file that is not there
    tool:
      name: Workflow
      input:
        scriptPath: "missing.js"
    expect: pass
