files:
  _templates/feature.md: "---\ntype: feature\nrequired: [id]\n---\n"
  _templates/Daily Template.md: "---\ntype: daily\ndate: <% today %>\nmood:\ncompleted:\n---\n"
  vault/10_features/search.md: "---\ntype: feature\nid: FR-001\nstatus: planned\n---\nText.\n"
  vault/10_features/old/fr-007-import.md: "No front matter.\n"
  vault/Old Note.md: "Cites FR-404.\n"
examples:
  - { name: no front matter, write: { path: vault/a.md, content: Text. }, expect: block, says: "`type`" }
  - name: a type with no template
    write: { path: vault/a.md, content: "---\ntype: ../README\n---\n" }
    expect: block
    says: [has no template, daily]
  - name: a template without a list requires all its fields
    write: { path: vault/a.md, content: "---\ntype: daily\ndate: 2025-01-01\n---\n" }
    expect: block
    says: "`mood`"
    never_says: "`completed`"
  - name: a required field left empty
    edit: { path: vault/10_features/search.md, old: FR-001, new: '""' }
    expect: block
  - name: in progress without a start
    edit: { path: vault/10_features/search.md, old: planned, new: "in-progress\nstarted:" }
    expect: block
    says: "`started`"
  - name: a new fault in a faulty note
    edit: { path: vault/Old Note.md, old: Cites, new: Cites FR-405 and }
    expect: block
    says: FR-405
    never_says: [FR-404, lower case]
  - { name: a shell write, bash: echo "See FR-009." >> vault/10_features/search.md, expect: block }
  - { name: a bad new name, bash: mv vault/10_features/search.md vault/10_features/a_b.md, expect: block }
  - { name: a copied record, bash: cp vault/10_features/search.md vault/10_features/b.md, expect: block }
  - name: a reference in a nested list
    edit: { path: vault/10_features/search.md, old: Text., new: "- a\n\n    - FR-009" }
    expect: block
  - name: other folders and another prefix
    options: { folder: notes, templates: forms, features: specs, prefix: RFC }
    uncommitted: { notes/forms/memo.md: "", notes/specs/rfc-1.md: "" }
    write: { path: notes/a.md, content: "---\ntype: memo\n---\nRFC-1, RFC-2, FR-9" }
    expect: block
    says: RFC-2
    never_says: [RFC-1, FR-9, has no template]
  - { name: old faults stay, edit: { path: vault/Old Note.md, old: Cites, new: Names } }
  - {
      name: a record is not its own duplicate,
      edit: { path: vault/10_features/search.md, old: Text, new: FR-001 },
    }
  - { name: renaming a record, bash: git mv vault/10_features/search.md vault/10_features/find.md }
  - { name: mending a name, bash: mv "vault/Old Note.md" vault/old-note.md }
  - { name: a record known by its name, edit: { path: vault/10_features/search.md, old: Text, new: FR-007 } }
  - name: a new record that cites itself
    write: { path: vault/10_features/b.md, content: "---\ntype: feature\nid: FR-002\n---\n# FR-002\n" }
  - name: references in code
    edit:
      path: vault/10_features/search.md
      old: Text.
      new: "````\n```\nFR-901\n````\n~~~\nFR-902\n~~~\n\n    FR-903\n\n`FR-904` and NFR-905"
  - name: a note built in two writes
    bash: |
      printf '%s\n' --- 'type: feature' > vault/10_features/b.md
      printf '%s\n' 'id: FR-002' --- >> vault/10_features/b.md
  - { name: a template inside the vault, write: { path: vault/_templates/My Type.md, content: FR-000 } }
  - { name: an attachment, write: { path: vault/attachments/Scan 1.md, content: x } }
  - { name: a file that is no note, write: { path: vault/Board_1.canvas, content: "{}" } }
