env: { CLAUDE_CODE_ENTRYPOINT: cli }
files:
  src/cart.py: "TAX = 20\n"
  HANDOFF.md: notes
  docs/session-handover-2026-01-05.md: notes
  docs/handoff-protocol.md: rules
examples:
  - { name: "CLAUDE.md", write: { path: "CLAUDE.md", content: x } }
  - { name: "AGENTS.md", write: { path: "AGENTS.md", content: x } }
  - { name: "STATE.json", write: { path: "STATE.json", content: x } }
  - { name: "auth.continue-here.md", write: { path: "auth.continue-here.md", content: x } }
  - { name: ".claude/commands/ship.md", write: { path: ".claude/commands/ship.md", content: x } }
  - { name: ".omc/plans/a.md", write: { path: ".omc/plans/a.md", content: x } }
  - {
      name: ".interlock/notes/2026-01-05/a.md",
      write: { path: ".interlock/notes/2026-01-05/a.md", content: x },
    }
  - { name: "HANDOFF.md", write: { path: "HANDOFF.md", content: x } }
  - {
      name: "docs/session-handover-2026-01-05.md",
      write: { path: "docs/session-handover-2026-01-05.md", content: x },
    }
  - {
      name: "/tmp/interlock-scratch-note.txt",
      write: { path: "/tmp/interlock-scratch-note.txt", content: x },
    }
  - {
      name: "{{home}}/.claude/projects/shop/memory/MEMORY.md",
      write: { path: "{{home}}/.claude/projects/shop/memory/MEMORY.md", content: x },
    }
  - { name: "README.md", write: { path: "README.md", content: x }, expect: block }
  - { name: "src/CLAUDE.md", write: { path: "src/CLAUDE.md", content: x }, expect: block }
  - { name: "src/.claude/a.py", write: { path: "src/.claude/a.py", content: x }, expect: block }
  - {
      name: "docs/handoff-protocol.md",
      write: { path: "docs/handoff-protocol.md", content: x },
      expect: block,
    }
  - { name: ".claude/../src/new.py", write: { path: ".claude/../src/new.py", content: x }, expect: block }
  - { name: "{{home}}/other/a.py", write: { path: "{{home}}/other/a.py", content: x }, expect: block }
  - name: a new hand-over note
    write: { path: handover-auth.md, content: x }
    expect: block
    says: .interlock/notes/20
  - name: the root's file, from a sub-folder
    write: { path: PLAN.md, content: x }
    fields: { cwd: "{{root}}/src" }
  - name: a sub-folder's file, from that sub-folder
    write: { path: src/PLAN.md, content: x }
    fields: { cwd: "{{root}}/src" }
    expect: block
  - name: an allowed name that links to source
    files: { PLAN.md: { link: src/cart.py } }
    write: { path: PLAN.md, content: x }
    expect: block
  - name: an allowed name that links to another
    files: { AGENTS.md: x, CLAUDE.md: { link: AGENTS.md } }
    write: { path: CLAUDE.md, content: x }
    expect: block
    says: is a link
  - name: an allowed folder that is a link
    files: { .omc: { link: src } }
    write: { path: .omc/cart.py, content: x }
    expect: block
  - { name: a configured glob, options: { allow: [docs/] }, write: { path: docs/a.md, content: x } }
  - {
      name: a document in plan mode,
      write: { path: docs/a.md, content: x },
      fields: { permission_mode: plan },
    }
  - name: source in plan mode
    write: { path: src/a.py, content: x }
    fields: { permission_mode: plan }
    expect: block
  - name: a notebook
    tool: { name: NotebookEdit, input: { notebook_path: "{{root}}/a.ipynb", new_source: x } }
    expect: block
  - { name: sed in place, bash: sed -i s/20/21/ src/cart.py, expect: block }
  - { name: a redirect into source, bash: echo x > src/new.py, expect: block }
  - { name: a redirect into a log, bash: git log > history.log 2>/dev/null }
  - {
      name: a headless session,
      env: { CLAUDE_CODE_ENTRYPOINT: sdk-cli },
      write: { path: src/a.py, content: x },
    }
  - { name: the user's own memory file, write: { path: "{{home}}/.claude/CLAUDE.md", content: x } }
  - { name: the project's local memory file, write: { path: CLAUDE.local.md, content: x } }
  - {
      name: another file in the home folder,
      write: { path: "{{home}}/CLAUDE.py", content: x },
      expect: block,
    }
