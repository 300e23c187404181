files:
  guide.md: "Old \u2014 dash.\nEnd.\n"
examples:
  - name: a new em dash
    edit: { path: guide.md, old: End., new: "Fast \u2014 and safe." }
    expect: block
    says: [an em dash, "guide.md:2"]
  - name: an entity in its place
    write: { path: index.html, content: Fast &mdash; and safe. }
    expect: block
  - name: a dash in a commit message
    bash: "git commit -m 'Fix totals \u2013 again'"
    expect: block
  - name: a hyphen and a minus sign
    edit: { path: guide.md, old: End., new: "Well-known: \u22121." }
  - name: searching for dashes
    bash: "grep -rn '\u2014' ."
  - name: removing them
    bash: "sed -i 's/\u2014/-/g' guide.md"
