options:
  rules:
    exact-versions:
      command_pattern: npm install \w
      checks:
        - { type: require, pattern: --save-exact, message: Pin the version. }
        - { type: forbid, pattern: --force, message: Resolve the conflict instead. }
examples:
  - name: both checks fail
    bash: cd web && npm install left-pad --force
    expect: block
    says: [Pin the version., Resolve the conflict instead.]
  - name: a neighbour does not satisfy a check
    bash: npm install left-pad; echo --save-exact
    expect: block
  - name: the checks are met
    bash: npm install left-pad --save-exact
  - name: a mention
    bash: git commit -m "Run npm install left-pad"
