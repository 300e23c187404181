env: { CLAUDE_CODE_ENTRYPOINT: cli }
examples:
  - name: the coordinator runs the tests
    bash: cd api && python -m pytest -q
    expect: block
    says: subagent
  - name: the coordinator pulls
    bash: git -C api pull
    expect: block
  - name: a subagent runs the tests
    subagent: general-purpose
    bash: cd api && python -m pytest -q
  - name: look-ups
    bash: git status && npm --version && docker ps
  - name: a heavy command as text
    bash: echo git push
