env: { CLAUDE_CODE_ENTRYPOINT: cli }
files:
  src/cart.py: "TAX = 20\n"
examples:
  - name: the coordinator edits source
    edit: { path: src/cart.py, old: "20", new: "21" }
    expect: block
    says: [subagent, interlock skip delegate-edits]
  - name: the same through the shell
    bash: echo "TAX = 21" > src/cart.py
    expect: block
  - name: a subagent edits source
    subagent: general-purpose
    edit: { path: src/cart.py, old: "20", new: "21" }
  - name: the coordinator writes its plan
    write: { path: PLAN.md, content: "1. Raise the tax rate.\n" }
