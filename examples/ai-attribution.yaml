examples:
  - name: an AI as co-author
    bash: 'git commit -m "Fix the total" -m "Co-Authored-By: Claude <noreply@anthropic.com>"'
    expect: block
  - name: a footer in a pull request
    bash: gh pr create --title "Fix the total" --body "Generated with Codex"
    expect: block
  - name: a person called Claude
    bash: 'git commit -m "Fix the total" -m "Co-Authored-By: Claude Martin <claude@example.com>"'
  - name: prose about a tool
    bash: git commit -m "Add a hook for Claude Code"
