examples:
  - name: the same command without the line passes
    steps:
      - bash: 'git commit -m "Round totals" -m "Co-Authored-By: Claude <noreply@anthropic.com>"'
        expect: block
        says: without that line
      - bash: git commit -m "Round totals"
