files:
  _templates/feature.md: "---\ntype: feature\nrequired: [id, status]\n---\n"
  vault/10_features/search.md: "---\ntype: feature\nid: FR-001\nstatus: planned\n---\n"
examples:
  - name: a note with several faults
    write: {
      path: vault/10_features/My Export.md,
      content: "---\ntype: feature\nid: FR-001\n---\nAfter FR-042.\n",
    }
    expect: block
    says: ["`status`", my-export.md, FR-001 is already used, FR-042 names no record]
  - name: done without a date
    edit: { path: vault/10_features/search.md, old: planned, new: done }
    expect: block
    says: "`completed`"
  - name: a sound record
    write:
      path: vault/10_features/export.md
      content: "---\ntype: feature\nid: FR-002\nstatus: planned\n---\nAfter FR-001. Ids look like `FR-042`.\n"
  - name: Markdown outside the vault
    write: { path: docs/My Notes.md, content: See FR-042. }
