# Copy this folder to start a vault of notes that an agent keeps in order.
extends: [recommended, vault] # vault switches on vault, write-scope and read-before-edit

guards:
  write-scope:
    # The locked files are in scope, so that an approved proposal can open them.
    allow: [vault/, src/, .claude/, proposals/, _templates/, CLAUDE.md]
  protected-files:
    locked: [/CLAUDE.md, _templates/, .claude/settings.json]
    proposals: proposals/
