options:
  rules:
    commits:
      command_pattern: /^git commit/i
      checks:
        - { type: require, pattern: '-m "(feat|fix): ', message: Use a conventional subject. }
        - { type: forbid, pattern: --amend, message: Switched off., enabled: false }
    no-sudo: { command_pattern: ^sudo, checks: [{ type: forbid, pattern: apt, message: Ask first. }] }
    staging:
      command_pattern: \bdeploy\b
      checks: [{ type: require, pattern: STAGE=, message: Name the stage. }]
    dormant: { enabled: false, command_pattern: ls, checks: [{ type: forbid, pattern: ls, message: Never. }] }
    slow: { command_pattern: ^spin, checks: [{ type: forbid, pattern: "/(a+)+$/i", message: Too slow. }] }
examples:
  - { name: a failed requirement, bash: git commit -m stuff, expect: block, says: commits }
  - {
      name: through a wrapper and a shell,
      bash: "timeout 9 bash -c '/usr/bin/git commit -m x'",
      expect: block,
    }
  - { name: with a quoted program, bash: '"git" ''commit'' -m x', expect: block }
  - { name: in a substitution, bash: echo $(git commit -m x), expect: block }
  - { name: selected by its wrapper, bash: sudo apt install jq, expect: block, says: Ask first. }
  - { name: selected by its path, bash: ./scripts/deploy now, expect: block }
  - name: a runaway pattern is reported with its file and rule
    bash: spin aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!
    expect: block
    says: [rule "slow", config.yaml]
  - { name: a check sees the quotes as written, bash: 'git commit --amend -m "fix: totals"' }
  - { name: a check sees the variables, bash: STAGE=test deploy }
  - { name: an unquoted mention, bash: echo deploy }
  - { name: a mention in a heredoc, bash: "cat <<END\ngit commit -m x\nEND" }
  - { name: a rule that is switched off, bash: ls }
  - name: an allowed command is logged with its secrets masked
    bash: gh auth login --with-token ghp_{{random 36}}
    leaves: { ~/.interlock: "--with-token ghp_****" }
  - name: a denied command is logged
    bash: sudo apt update
    expect: block
    leaves: { ~/.interlock: '"decision":"denied"' }
  - name: a longer program name is not selected
    options:
      rules: { pin: { command_pattern: npm i, checks: [{ type: require, pattern: -E, message: Pin it. }] } }
    steps:
      - { expect: block, bash: /usr/bin/npm i left-pad }
      - bash: npm i left-pad -E
      - bash: pnpm i left-pad
  - name: a redirect belongs to the command, and the rest of a pipeline does not
    options:
      rules: {
        loud: { command_pattern: pytest, checks: [{ type: forbid, pattern: "null", message: Read it. }] },
      }
    steps:
      - { expect: block, bash: pytest > /dev/null }
      - bash: pytest | grep null
